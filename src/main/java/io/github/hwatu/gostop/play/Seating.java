package io.github.hwatu.gostop.play;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of 광팔기 before the round: who has joined, who has folded, and who sells. */
final class Seating {
    static final int PLACES = 3;

    final GwangpalgiRules rules;
    final GoStopStart start;
    private final Deck deck;

    /** A second shuffle of the deck, which puts the stock in order once the players are known. */
    final Deck order;

    /** The leader, then those who joined. */
    final List<Integer> playing;

    /** How many seats have had their say, the leader included. */
    private final int answered;

    /** The table as it is dealt, where only the leader is in. */
    Seating(GwangpalgiRules rules, GoStopStart start, Deck deck, Deck order) {
        this.rules = rules;
        this.start = start;
        this.deck = deck;
        this.order = order;
        this.playing = List.of(start.leader());
        this.answered = 1;
    }

    private Seating(Seating before, List<Integer> playing) {
        this.rules = before.rules;
        this.start = before.start;
        this.deck = before.deck;
        this.order = before.order;
        this.playing = playing;
        this.answered = before.answered + 1;
    }

    int leader() {
        return playing.get(0);
    }

    boolean isDone() {
        return playing.size() == PLACES;
    }

    int seatAsked() {
        return (leader() + answered) % rules.players();
    }

    /** Why the seat that is asked may not fold; null if it may. */
    @Nullable
    ViolationCode foldRefusal() {
        if (rules.players() - answered <= PLACES - playing.size()) {
            return ViolationCode.MUST_JOIN;
        }
        return start.folded().contains(seatAsked()) ? ViolationCode.FOLDED_BEFORE : null;
    }

    boolean mayFold() {
        return foldRefusal() == null;
    }

    /** The answers that a seat may give, until three are in. */
    List<GoStopMove> moves(int seat) {
        if (seat != seatAsked()) {
            return List.of();
        }
        return mayFold() ? List.of(GoStopMove.join(), GoStopMove.fold()) : List.of(GoStopMove.join());
    }

    /** How many seats have joined or folded. */
    int answers() {
        return answered - 1;
    }

    /** The table's seat for a seat of the ordinary round. */
    int tableSeat(int playSeat) {
        return playSeat == Round.NO_SEAT ? Round.NO_SEAT : playing.get(playSeat);
    }

    /** The start of the ordinary round. */
    GoStopStart playStart() {
        return start.withLeader(0).withFolded(List.of()).at(start.step() + answers());
    }

    Seating answer(boolean joins) {
        return new Seating(this, joins ? Lists.plus(playing, seatAsked()) : playing);
    }

    List<Integer> folded() {
        return Lists.filter(seatsFromLeader(0, answered), seat -> !playing.contains(seat));
    }

    /** Those who were not asked, once three are in. */
    List<Integer> sellers() {
        return isDone() ? seatsFromLeader(answered, rules.players()) : List.of();
    }

    private List<Integer> seatsFromLeader(int from, int to) {
        return Lists.tabulate(to - from, i -> (leader() + from + i) % rules.players());
    }

    CardSet hand(int seat) {
        int size = rules.goStop().handSize();
        return CardSet.copyOf(deck.toList().subList(seat * size, (seat + 1) * size));
    }

    CardSet floor() {
        int from = rules.players() * rules.goStop().handSize();
        return CardSet.copyOf(deck.toList().subList(from, from + rules.goStop().floorSize()));
    }

    /** The cards that a seat sells. */
    CardSet sold(int seat) {
        return sellers().contains(seat) ? hand(seat).intersection(rules.sellable()) : CardSet.empty();
    }

    List<Integer> soldCounts() {
        return Lists.tabulate(rules.players(), seat -> sold(seat).size());
    }

    /** The ordinary round: the three hands, the floor, and every other card as the second shuffle has it. */
    GoStopRound startRound() {
        List<Card> cards = new ArrayList<>();
        playing.forEach(seat -> hand(seat).forEach(cards::add));
        floor().forEach(cards::add);
        CardSet dealt = CardSet.copyOf(cards);
        order.toList().stream().filter(card -> !dealt.contains(card)).forEach(cards::add);
        return GoStopRound.deal(rules.goStop(), Deck.of(cards), playStart().drawingNothing(rules.goStop()));
    }

    /** The deck with each hand and the floor in card order. The rest is too, since the second shuffle orders it. */
    Deck sortedDeck() {
        List<Card> cards = new ArrayList<>();
        for (int seat = 0; seat < rules.players(); seat++) {
            hand(seat).forEach(cards::add);
        }
        floor().forEach(cards::add);
        deck.toSet().minus(CardSet.copyOf(cards)).forEach(cards::add);
        return Deck.of(cards);
    }
}
