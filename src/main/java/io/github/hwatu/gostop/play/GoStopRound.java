package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.NONE;
import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.game.Violation;
import io.github.hwatu.game.support.OwnDeal;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.game.support.Series;
import io.github.hwatu.game.support.Timeline;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.NotInEquals;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A round of 맞고 or 고스톱 at one moment, with every hidden card. Immutable: {@link #apply} returns a new round.
 *
 * <p>Legal moves come in a fixed order. On a turn: plays, jokers, shakes, bombs, each in card order, then the flip,
 * then 쇼당. Otherwise: {@code chongtong} before {@code playon}, takes in card order, 국진 as a 열끗 before 국진 as 피,
 * {@code go} before {@code push} before {@code stop}, and {@code accept} before {@code refuse}.
 */
@NotInEquals("Rounds are compared by their starts and their moves")
public final class GoStopRound extends GoStopTable implements Round<GoStopMove> {
    private static final Timeline<GoStopRound, GoStopEvent> TIMELINE =
            new Timeline<>(GoStopRound::before, GoStopRound::events, GoStopEvent::forSeat, GoStopEvent::forSpectator);

    private final @Nullable GoStopRound previous;
    private final @Nullable GoStopMove lastMove;
    private final int lastSeat;
    private final int moveCount;

    private GoStopRound(
            State state, @Nullable GoStopRound previous, int lastSeat, @Nullable GoStopMove lastMove, int moveCount) {
        super(state);
        this.previous = previous;
        this.lastMove = lastMove;
        this.lastSeat = lastSeat;
        this.moveCount = moveCount;
    }

    /**
     * Deals a round that seat 0 leads, with no 나가리 before it. It may be over at once, as a redeal.
     *
     * @throws IllegalArgumentException unless the deck has exactly the cards of {@code rules.deck()}
     */
    public static GoStopRound deal(GoStopRules rules, Deck deck) {
        return deal(rules, deck, GoStopStart.standard());
    }

    /**
     * Deals a round with this start. It may be over at once, as a redeal. Under the rule
     * {@link GoStopRules#missions()}, a start with no mission gets one from a hash of the floor as dealt and the step,
     * which everybody sees anyway.
     *
     * @throws IllegalArgumentException if the deck is not the table's, or the start does not fit the rules
     */
    public static GoStopRound deal(GoStopRules rules, Deck deck, GoStopStart start) {
        Deck whole = rules.deck();
        if (deck.size() != whole.size() || !deck.toSet().equals(whole.toSet())) {
            Rounds.requireWholeDeck(deck.toList(), whole);
        }
        Rounds.firstStep(start.step());
        GoStopStart drawn = start.drawing(rules, () -> start.missionFrom(floorOf(rules, deck)));
        return new GoStopRound(
                Dealer.deal(new RoundConstants(rules, drawn, deck), Observer.NOBODY), null, NO_SEAT, null, 0);
    }

    /**
     * Starts a round from a deal that the host has made itself. From here on it is as if {@link #deal} had dealt it:
     * its events begin with the deal, and it may be over at once, as a redeal.
     *
     * @param hands each seat's hand, from seat 0 on, whoever leads
     * @param floor the cards first dealt face up, with any jokers still among them. The round gives those to the
     *     leader, and replaces them from the stock
     * @param stock all the other cards, top first
     * @param start who leads, and all that is carried from the round before. Under the rule {@code missions} the round
     *     draws a mission, unless the start has the host's own or is {@link GoStopStart#withoutMission()}
     * @throws IllegalArgumentException with the cause and the place: the wrong number of hands, a hand or a floor of
     *     the wrong size, a card that is dealt twice or is missing, other jokers than the rules have, or a start that
     *     does not fit the rules. The message may name hidden cards, so it is for the host
     */
    public static GoStopRound dealt(
            GoStopRules rules, List<CardSet> hands, CardSet floor, Deck stock, GoStopStart start) {
        Deck deck = new OwnDeal(rules, Lists.map(hands, CardSet::toList), rules.handSize())
                .then(OwnDeal.FLOOR, floor.toList(), rules.floorSize())
                .over(stock);
        return deal(rules, deck, start);
    }

    private static CardSet floorOf(GoStopRules rules, Deck deck) {
        int hands = rules.players() * rules.handSize();
        return CardSet.copyOf(deck.toList().subList(hands, hands + rules.floorSize()));
    }

    /** Returns a round that starts from a position. Its history and {@link #moveCount()} begin there. */
    public static GoStopRound from(GoStopPosition position) {
        return new GoStopRound(position.state, null, NO_SEAT, null, 0);
    }

    /**
     * Returns the seat's hand, which is a secret.
     *
     * @throws IllegalArgumentException if the table has no such seat
     */
    public CardSet hand(int seat) {
        return Masks.toSet(state.hand(seat(seat)));
    }

    /** Returns the stock, top first, which is a secret. */
    public Deck stock() {
        return state.stock();
    }

    /**
     * Returns the deck that was dealt, with each hand and the floor in card order; empty for a round that started from
     * a position. It is a secret until the round is over.
     */
    public Optional<Deck> dealtDeck() {
        if (!wasDealt()) {
            return Optional.empty();
        }
        List<Card> cards = new ArrayList<>(state.constants.deck.toList());
        int size = rules().handSize();
        int hands = state.players() * size;
        for (int from = 0; from < hands; from += size) {
            Collections.sort(cards.subList(from, from + size));
        }
        Collections.sort(cards.subList(hands, hands + rules().floorSize()));
        return Optional.of(Deck.of(cards));
    }

    /** A position's deck is only its stock. */
    private boolean wasDealt() {
        return state.constants.deck.size() == rules().deck().size();
    }

    /** Returns how this round started. */
    public GoStopStart start() {
        return state.start().drawingNothing(rules());
    }

    /** Returns the start of the round that follows, with all that carries over; empty until this one is over. */
    public Optional<GoStopStart> nextStart() {
        return result().map(result -> GoStopStart.after(result, Series.stepAfter(this)));
    }

    /** Returns all that play from here depends on, without the history. */
    public GoStopPosition position() {
        return new GoStopPosition(state.restarted(step(), state.stock()));
    }

    @Override
    public int step() {
        return state.start().step() + moveCount;
    }

    @Override
    public int moveCount() {
        return moveCount;
    }

    @Override
    public List<GoStopMove> legalMoves(int seat) {
        return Legal.moves(state, seat);
    }

    @Override
    public GoStopMove parseMove(String text) {
        return GoStopMove.parse(text);
    }

    /**
     * Returns why the seat may not make the move; empty if it may. It accepts the {@link #legalMoves}, and a play or
     * shake that names a matching floor card where there is no choice, and a forfeit where the rules have that. For a
     * legal move it allocates nothing.
     */
    @Override
    public Optional<Violation> check(int seat, GoStopMove move) {
        return Rounds.refusal(Legal.refusal(state, seat, move), seat, move);
    }

    @Override
    public GoStopRound apply(int seat, GoStopMove move) {
        Rounds.requireLegal(check(seat, move));
        GoStopMove stored =
                move.named != NONE && !Legal.hasChoice(move.cards, state.floor) ? move.withoutFloorCard() : move;
        return new GoStopRound(Referee.after(state, seat, stored, Observer.NOBODY), this, seat, stored, moveCount + 1);
    }

    @Override
    public GoStopRound apply(int seat, GoStopMove move, int step) {
        Rounds.requireLegal(check(seat, move, step));
        return apply(seat, move);
    }

    @Override
    public GoStopRound apply(int seat, String move) {
        return apply(seat, parseMove(move));
    }

    @Override
    public GoStopRound apply(int seat, String move, int step) {
        return apply(seat, parseMove(move), step);
    }

    /**
     * Returns {@code stop} for 고 or 스톱, 국진 as 피 unless a 열끗 scores more, and otherwise the first legal move: it wins a
     * 총통, accepts a 쇼당, takes the better kind of card, and never shakes or bombs.
     */
    @Override
    public Optional<GoStopMove> defaultMove() {
        return question().map(asked -> switch (asked) {
            case GO_OR_STOP -> GoStopMove.stop();
            case GUKJIN -> GoStopMove.gukjin(Gukjin.defaultAnswer(state));
            case CHONGTONG, TURN, TAKE, SHODANG -> legalMoves(state.mover).get(0);
        });
    }

    @Override
    public GoStopRound applyDefault() {
        return apply(state.mover, Rounds.defaultMove(this));
    }

    @Override
    public GoStopView viewFor(int seat) {
        return new GoStopView(this, seat(seat), moveCount);
    }

    @Override
    public GoStopView spectatorView() {
        return new GoStopView(this, NO_SEAT, moveCount);
    }

    @Override
    public List<GoStopEvent> events() {
        EventLog log = new EventLog(moveCount);
        if (previous != null) {
            return log.finish(Referee.after(previous.state, lastSeat, requireNonNull(lastMove), log));
        }
        return log.finish(wasDealt() ? Dealer.deal(state.constants, log) : state);
    }

    @Override
    public List<GoStopEvent> eventsFor(int seat) {
        return TIMELINE.eventsFor(this, seat);
    }

    @Override
    public List<GoStopEvent> spectatorEvents() {
        return TIMELINE.spectatorEvents(this);
    }

    @Override
    public List<GoStopEvent> eventsSince(int moveCount) {
        return TIMELINE.eventsSince(this, moveCount);
    }

    @Override
    public List<GoStopEvent> eventsForSince(int seat, int moveCount) {
        return TIMELINE.eventsForSince(this, seat, moveCount);
    }

    @Override
    public List<GoStopEvent> spectatorEventsSince(int moveCount) {
        return TIMELINE.spectatorEventsSince(this, moveCount);
    }

    @Override
    public List<SeatMove<GoStopMove>> history() {
        return TIMELINE.history(this, GoStopRound::lastMove);
    }

    @Override
    public GoStopRound at(int moveCount) {
        return TIMELINE.at(this, moveCount);
    }

    SeatMove<GoStopMove> lastMove() {
        return SeatMove.of(lastSeat, requireNonNull(lastMove));
    }

    private GoStopRound before() {
        return requireNonNull(previous);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoStopRound that
                && history().equals(that.history())
                && dealtDeck().equals(that.dealtDeck())
                && at(0).state.parts().equals(that.at(0).state.parts());
    }

    @Override
    public int hashCode() {
        return state.parts().hashCode();
    }

    /** Returns a description that names no card. */
    @Override
    public String toString() {
        return Rounds.describe("GoStopRound", this, start().toString());
    }
}
