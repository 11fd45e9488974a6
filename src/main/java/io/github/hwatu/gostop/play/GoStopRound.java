package io.github.hwatu.gostop.play;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.game.Violation;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.ScoreCalculator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A round of 맞고 or 고스톱 at one moment, with every hidden card. Immutable: {@link #apply} returns a new round.
 *
 * <p>Legal moves come in a fixed order. On a turn: plays, jokers, shakes, bombs, each in card order, then the flip.
 * Otherwise: {@code chongtong} before {@code playon}, takes in card order, and {@code go} before {@code stop}.
 */
public final class GoStopRound extends GoStopTable implements Round<GoStopMove> {
    private final @Nullable GoStopRound previous;
    private final @Nullable GoStopMove lastMove;
    private final int moveCount;

    private GoStopRound(State state, @Nullable GoStopRound previous, @Nullable GoStopMove lastMove, int moveCount) {
        super(state);
        this.previous = previous;
        this.lastMove = lastMove;
        this.moveCount = moveCount;
    }

    /**
     * Deals a round that seat 0 leads, with no 나가리 before it. It may be over at once, as a redeal.
     *
     * @throws IllegalArgumentException unless the deck has exactly the cards of {@code rules.deck()}
     */
    public static GoStopRound deal(GoStopRules rules, Deck deck) {
        return deal(rules, deck, 0, 0, 0);
    }

    /**
     * Deals a round with this leader, after so many rounds of 나가리 in a row.
     *
     * @throws IllegalArgumentException if the deck is not the table's, the leader is no seat, or the count is negative
     */
    public static GoStopRound deal(GoStopRules rules, Deck deck, int leader, int nagari) {
        return deal(rules, deck, leader, nagari, 0);
    }

    /**
     * As {@link #deal(GoStopRules, Deck, int, int)}, starting at a {@link #step()} other than 0. It is for a host that
     * runs round after round without a {@link GoStopMatch}, so that a message for one round can't land in the next.
     */
    public static GoStopRound deal(GoStopRules rules, Deck deck, int leader, int nagari, int step) {
        Deck whole = rules.deck();
        if (deck.size() != whole.size() || !deck.toSet().equals(whole.toSet())) {
            Rounds.requireWholeDeck(deck.toList(), whole);
        }
        Terms terms = new Terms(ScoreCalculator.of(rules), leader, nagari, Rounds.firstStep(step), deck);
        return new GoStopRound(Dealer.deal(terms, Observer.NONE), null, null, 0);
    }

    /** Returns a round that starts from a position. Its history and {@link #moveCount()} begin there. */
    public static GoStopRound from(GoStopPosition position) {
        return new GoStopRound(position.state, null, null, 0);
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
     * Returns the deck that was dealt, with each hand and the floor in card order; empty for a round that started
     * from a position. It is a secret until the round is over.
     */
    public Optional<Deck> dealtDeck() {
        if (!wasDealt()) {
            return Optional.empty();
        }
        List<Card> cards = new ArrayList<>(state.terms.deck().toList());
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
        return state.terms.deck().size() == rules().deck().size();
    }

    /** Returns all that play from here depends on, without the history. */
    public GoStopPosition position() {
        return new GoStopPosition(state.restarted(step(), state.stock()));
    }

    @Override
    public int step() {
        return state.terms.firstStep() + moveCount;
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
     * shake that names a matching floor card where there is no choice. For a legal move it allocates nothing.
     */
    @Override
    public Optional<Violation> check(int seat, GoStopMove move) {
        ViolationCode refusal = Legal.refusal(state, seat, move);
        return refusal == null ? Optional.empty() : Optional.of(Violation.of(refusal, seat, move));
    }

    @Override
    public GoStopRound apply(int seat, GoStopMove move) {
        Rounds.requireLegal(check(seat, move));
        GoStopMove stored =
                move.named != 0 && !Legal.hasChoice(move.cards, state.floor) ? move.withoutFloorCard() : move;
        return new GoStopRound(Referee.after(state, stored, Observer.NONE), this, stored, moveCount + 1);
    }

    @Override
    public GoStopRound apply(int seat, GoStopMove move, int step) {
        Rounds.requireLegal(check(seat, move, step));
        return apply(seat, move);
    }

    /**
     * Returns {@code stop} for 고 or 스톱, and otherwise the first legal move: it wins a 총통, takes the better kind of
     * card, and never shakes or bombs.
     */
    @Override
    public Optional<GoStopMove> defaultMove() {
        return question()
                .map(asked -> asked == GoStopQuestion.GO_OR_STOP
                        ? GoStopMove.stop()
                        : legalMoves(state.seat).get(0));
    }

    @Override
    public GoStopRound applyDefault() {
        return apply(state.seat, Rounds.defaultMove(this));
    }

    @Override
    public GoStopView viewFor(int seat) {
        return new GoStopView(this, seat(seat));
    }

    @Override
    public GoStopView spectatorView() {
        return new GoStopView(this, NO_SEAT);
    }

    @Override
    public List<GoStopEvent> events() {
        EventLog log = new EventLog(moveCount);
        if (previous != null) {
            return log.finish(Referee.after(previous.state, lastMove(), log));
        }
        return log.finish(wasDealt() ? Dealer.deal(state.terms, log) : state);
    }

    @Override
    public List<GoStopEvent> eventsFor(int seat) {
        return eventsForSince(seat, moveCount - 1);
    }

    @Override
    public List<GoStopEvent> spectatorEvents() {
        return spectatorEventsSince(moveCount - 1);
    }

    @Override
    public List<GoStopEvent> eventsSince(int moveCount) {
        return Rounds.since(this, moveCount, GoStopRound::before, GoStopRound::events);
    }

    @Override
    public List<GoStopEvent> eventsForSince(int seat, int moveCount) {
        int viewer = seat(seat);
        return Rounds.map(eventsSince(moveCount), event -> event.forSeat(viewer));
    }

    @Override
    public List<GoStopEvent> spectatorEventsSince(int moveCount) {
        return Rounds.map(eventsSince(moveCount), GoStopEvent::forSpectator);
    }

    @Override
    public List<SeatMove<GoStopMove>> history() {
        return Rounds.since(
                this,
                0,
                GoStopRound::before,
                round -> List.of(SeatMove.of(round.before().state.seat, round.lastMove())));
    }

    @Override
    public GoStopRound at(int moveCount) {
        return Rounds.at(this, moveCount, GoStopRound::before);
    }

    GoStopMove lastMove() {
        return requireNonNull(lastMove);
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
        return Rounds.describe("GoStopRound", this);
    }
}
