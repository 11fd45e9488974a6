package io.github.hwatu.gostop.play;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.rules.GwangPayers;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The part of 광팔기 before the round: who has joined, who has folded, and who sells.
 *
 * @param order a second shuffle of the deck, which puts the stock in order once the players are known
 * @param playing the leader, then those who joined
 * @param answered how many seats have had their say, the leader included
 */
record Seating(
        GwangpalgiRules rules, Deck deck, Deck order, int nagari, int firstStep, List<Integer> playing, int answered) {
    private static final int PLACES = 3;

    int leader() {
        return playing.get(0);
    }

    boolean isDone() {
        return playing.size() == PLACES;
    }

    int seatAsked() {
        return (leader() + answered) % rules.players();
    }

    boolean mayFold() {
        return rules.players() - answered > PLACES - playing.size();
    }

    Seating answer(boolean joins) {
        List<Integer> joined = new ArrayList<>(playing);
        if (joins) {
            joined.add(seatAsked());
        }
        return new Seating(rules, deck, order, nagari, firstStep, List.copyOf(joined), answered + 1);
    }

    List<Integer> folded() {
        return seatsFromLeader(0, answered).stream()
                .filter(seat -> !playing.contains(seat))
                .collect(Collectors.toList());
    }

    /** Those who were not asked, once three are in. */
    List<Integer> sellers() {
        return isDone() ? seatsFromLeader(answered, rules.players()) : List.of();
    }

    private List<Integer> seatsFromLeader(int from, int to) {
        return Rounds.bySeat(to - from, i -> (leader() + from + i) % rules.players());
    }

    CardSet hand(int seat) {
        int size = rules.goStop().handSize();
        return CardSet.copyOf(deck.toList().subList(seat * size, (seat + 1) * size));
    }

    CardSet floor() {
        int from = rules.players() * rules.goStop().handSize();
        return CardSet.copyOf(deck.toList().subList(from, from + rules.goStop().floorSize()));
    }

    /** The 광 and jokers that a seat sells. */
    CardSet sold(int seat) {
        return sellers().contains(seat)
                ? Masks.toSet(Masks.of(hand(seat)) & (Masks.GWANG | Masks.JOKERS))
                : CardSet.empty();
    }

    List<Integer> soldCounts() {
        return Rounds.bySeat(rules.players(), seat -> sold(seat).size());
    }

    List<Integer> payers() {
        return rules.gwangPayers() == GwangPayers.ALL ? playing : playing.subList(1, PLACES);
    }

    /** The ordinary round: the three hands, the floor, and every other card as the second shuffle has it. */
    GoStopRound startRound() {
        List<Card> cards = new ArrayList<>();
        playing.forEach(seat -> hand(seat).forEach(cards::add));
        floor().forEach(cards::add);
        CardSet dealt = CardSet.copyOf(cards);
        order.toList().stream().filter(card -> !dealt.contains(card)).forEach(cards::add);
        return GoStopRound.deal(rules.goStop(), Deck.of(cards), 0, nagari, firstStep + answered - 1);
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
