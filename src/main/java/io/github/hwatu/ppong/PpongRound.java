package io.github.hwatu.ppong;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.game.Violation;
import io.github.hwatu.game.support.EventCore;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.game.support.OwnDeal;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.game.support.Series;
import io.github.hwatu.game.support.Timeline;
import io.github.hwatu.internal.Chain;
import io.github.hwatu.internal.NotInEquals;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A round of 뽕 at one moment, with every hidden card. Immutable: {@link #apply} returns a new round.
 *
 * <p>Several seats may have legal moves at once, and the first claim applied closes the discard. Whether another seat
 * has a legal move is a secret: wait the same time after every discard before you let the next player draw.
 *
 * <p>Legal moves come in a fixed order: {@code draw}; discards in card order, each followed by its declaration; then
 * {@code ppong}, {@code withdraw}, {@code show} and {@code stop}.
 */
@NotInEquals("Rounds are compared by their starts and their moves")
public final class PpongRound extends PpongTable implements Round<PpongMove> {
    private static final Timeline<PpongRound, PpongEvent> TIMELINE =
            new Timeline<>(PpongRound::before, PpongRound::events, PpongEvent::forSeat, PpongEvent::forSpectator);

    /**
     * A long round would be large if it kept its state after every move. So it keeps the state only once in this many
     * moves, and plays the moves between again when it needs them.
     */
    private static final int MOVES_TO_A_CHECKPOINT = 16;

    /** The last checkpoint before this round; null before the first move. */
    private final @Nullable PpongRound checkpoint;

    private final @Nullable PpongState beforeLastMove;
    private final Chain<SeatMove<PpongMove>> moves;

    private PpongRound(PpongState start) {
        super(start);
        this.checkpoint = null;
        this.beforeLastMove = null;
        this.moves = Chain.empty();
    }

    private PpongRound(PpongRound before, SeatMove<PpongMove> move) {
        super(PpongReferee.after(before.state, move.seat(), move.move(), PpongReferee.Listener.NOBODY));
        this.checkpoint = before.moveCount() % MOVES_TO_A_CHECKPOINT == 0 ? before : before.checkpoint;
        this.beforeLastMove = before.state;
        this.moves = before.moves.plus(move);
    }

    /**
     * Deals a round that seat 0 leads.
     *
     * @throws IllegalArgumentException unless the deck has exactly the cards of {@code rules.deck()}
     */
    public static PpongRound deal(PpongRules rules, Deck deck) {
        return deal(rules, deck, PpongStart.standard());
    }

    /**
     * Deals a round with this start.
     *
     * @throws IllegalArgumentException if the deck is not the table's, or the leader is no seat
     */
    public static PpongRound deal(PpongRules rules, Deck deck, PpongStart start) {
        Rounds.requireWholeDeck(deck.toList(), rules.deck());
        int leader = Checks.leader(start.leader(), rules.players());
        return new PpongRound(
                PpongReferee.deal(rules, deck, leader, Rounds.firstStep(start.step()), PpongReferee.Listener.NOBODY));
    }

    /**
     * Starts a round from a deal that the host has made itself. From here on it is as if {@link #deal} had dealt it.
     * With two decks, each card is there twice.
     *
     * @param hands each seat's hand, from seat 0 on, whoever leads
     * @param upturned the card that is turned up to start the discards
     * @param stock all the other cards, top first
     * @throws IllegalArgumentException with the cause and the place: the wrong number of hands, a hand of the wrong
     *     size, a card that is dealt too often or is missing, a joker, or a leader who is no seat. The message may name
     *     hidden cards, so it is for the host
     */
    public static PpongRound dealt(
            PpongRules rules, List<List<Card>> hands, Card upturned, Deck stock, PpongStart start) {
        Deck deck = new OwnDeal(rules, hands, rules.handSize())
                .then(OwnDeal.UPTURNED, List.of(upturned), 1)
                .over(stock);
        return deal(rules, deck, start);
    }

    /** Returns a round that starts from a position. Its history and {@link #moveCount()} begin there. */
    public static PpongRound from(PpongPosition position) {
        return new PpongRound(position.state);
    }

    /**
     * Returns the seat's hand in card order, which is a secret.
     *
     * @throws IllegalArgumentException if the table has no such seat
     */
    public List<Card> hand(int seat) {
        return player(seat).hand();
    }

    /** Returns the stock, top first, which is a secret. */
    public Deck stock() {
        return state.stock();
    }

    /**
     * Returns the deck that was dealt, with each hand in card order; empty for a round that started from a position. It
     * is a secret until the round is over.
     */
    public Optional<Deck> dealtDeck() {
        if (!wasDealt()) {
            return Optional.empty();
        }
        List<Card> cards = new ArrayList<>(state.deck.toList());
        int size = rules().handSize();
        for (int seat = 0; seat < rules().players(); seat++) {
            Collections.sort(cards.subList(seat * size, (seat + 1) * size));
        }
        return Optional.of(Deck.of(cards));
    }

    /** A position's deck is only its stock. */
    private boolean wasDealt() {
        return state.deck.size() == rules().deck().size();
    }

    /** Returns how this round started. */
    public PpongStart start() {
        return new PpongStart(leader(), at(0).step());
    }

    /** Returns the start of the round that follows, with all that carries over; empty until this one is over. */
    public Optional<PpongStart> nextStart() {
        return result().map(result -> new PpongStart(result.nextLeader(), Series.stepAfter(this)));
    }

    /** Returns all that play from here depends on, without the history. */
    public PpongPosition position() {
        return new PpongPosition(state.withStock(state.stock()));
    }

    @Override
    public int moveCount() {
        return moves.size();
    }

    @Override
    public List<PpongMove> legalMoves(int seat) {
        return PpongLegal.moves(state, seat);
    }

    @Override
    public PpongMove parseMove(String text) {
        return PpongMove.parse(text);
    }

    @Override
    public Optional<Violation> check(int seat, PpongMove move) {
        return Rounds.refusal(PpongLegal.refusal(state, seat, move), seat, move);
    }

    @Override
    public PpongRound apply(int seat, PpongMove move) {
        Rounds.requireLegal(check(seat, move));
        return new PpongRound(this, SeatMove.of(seat, move));
    }

    @Override
    public PpongRound apply(int seat, PpongMove move, int step) {
        Rounds.requireLegal(check(seat, move, step));
        return apply(seat, move);
    }

    @Override
    public PpongRound apply(int seat, String move) {
        return apply(seat, parseMove(move));
    }

    @Override
    public PpongRound apply(int seat, String move, int step) {
        return apply(seat, parseMove(move), step);
    }

    /**
     * Returns {@code draw}, or a discard of the card just drawn, which leaves the hand and any 바가지 as they were. After
     * a claim, or where a position does not tell which card was drawn, it discards the last in card order. It never
     * claims, declares, shows or stops.
     */
    @Override
    public Optional<PpongMove> defaultMove() {
        return question()
                .map(asked -> asked == PpongQuestion.DRAW ? PpongMove.draw() : PpongMove.discard(cardToLetGo()));
    }

    private Card cardToLetGo() {
        List<Card> hand = hand(state.mover);
        return state.question == PpongQuestion.DISCARD && state.top > 0
                ? state.deck.get(state.top - 1)
                : hand.get(hand.size() - 1);
    }

    @Override
    public PpongRound applyDefault() {
        return apply(state.mover, Rounds.defaultMove(this));
    }

    @Override
    public PpongView viewFor(int seat) {
        return new PpongView(this, seat(seat));
    }

    @Override
    public PpongView spectatorView() {
        return new PpongView(this, NO_SEAT);
    }

    @Override
    public List<PpongEvent> events() {
        List<PpongEvent> events = new ArrayList<>();
        PpongReferee.Listener log =
                (kind, seat, cards) -> events.add(new PpongEvent(core(kind, seat, cards), null, null));
        if (beforeLastMove != null) {
            SeatMove<PpongMove> last = moves.last().get();
            PpongReferee.after(beforeLastMove, last.seat(), last.move(), log);
        } else if (wasDealt()) {
            PpongReferee.deal(rules(), state.deck, leader(), step(), log);
        }
        events.add(result().map(result -> new PpongEvent(
                        core(PpongEventKind.ENDED, result.endedBy().orElse(NO_SEAT), List.of()), null, result))
                .orElseGet(() ->
                        new PpongEvent(core(PpongEventKind.ASKED, state.mover, List.of()), state.question, null)));
        return List.copyOf(events);
    }

    @Override
    public List<PpongEvent> eventsFor(int seat) {
        return TIMELINE.eventsFor(this, seat);
    }

    @Override
    public List<PpongEvent> spectatorEvents() {
        return TIMELINE.spectatorEvents(this);
    }

    @Override
    public List<PpongEvent> eventsSince(int moveCount) {
        return TIMELINE.eventsSince(this, moveCount);
    }

    @Override
    public List<PpongEvent> eventsForSince(int seat, int moveCount) {
        return TIMELINE.eventsForSince(this, seat, moveCount);
    }

    @Override
    public List<PpongEvent> spectatorEventsSince(int moveCount) {
        return TIMELINE.spectatorEventsSince(this, moveCount);
    }

    @Override
    public List<SeatMove<PpongMove>> history() {
        return moves.toList();
    }

    @Override
    public PpongRound at(int moveCount) {
        Checks.within(GameFaults.THE_MOVE_COUNT, moveCount, 0, moveCount());
        PpongRound later = this;
        PpongRound round = this;
        while (round.moveCount() > moveCount) {
            later = round;
            round = requireNonNull(round.checkpoint);
        }
        for (SeatMove<PpongMove> move : later.history().subList(round.moveCount(), moveCount)) {
            round = new PpongRound(round, move);
        }
        return round;
    }

    private EventCore<PpongEventKind, List<Card>> core(PpongEventKind kind, int seat, List<Card> cards) {
        return new EventCore<>(kind, moveCount(), seat, List.copyOf(cards), cards.size());
    }

    private PpongRound before() {
        return at(moveCount() - 1);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PpongRound that
                && history().equals(that.history())
                && wasDealt() == that.wasDealt()
                && at(0).state.parts().equals(that.at(0).state.parts());
    }

    @Override
    public int hashCode() {
        return state.parts().hashCode();
    }

    /** Returns a description that names no card. */
    @Override
    public String toString() {
        return Rounds.describe("PpongRound", this, start().toString());
    }
}
