package io.github.hwatu.ppong;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.internal.Chain;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a position of 뽕, not yet checked against each other. Immutable: each method returns a changed copy, and
 * throws {@link IllegalArgumentException} for a seat that the table does not have or a number out of range.
 */
public final class PpongSetup {
    private final PpongState state;

    PpongSetup(PpongState state) {
        this.state = state;
    }

    /** Returns an empty table, where seat 0 leads and is to draw. */
    public static PpongSetup of(PpongRules rules) {
        return new PpongSetup(new PpongState(rules));
    }

    /**
     * Returns the position. Every card of the deck must be in one place, each hand must have the size that its claims
     * and the question give it, and each 바가지 must be waiting.
     *
     * @throws IllegalArgumentException with what is wrong
     */
    public PpongPosition toPosition() {
        new PpongPositionCheck(state).run();
        return new PpongPosition(state);
    }

    /** Returns this setup with the seat that took the round's first turn. */
    public PpongSetup withLeader(int seat) {
        return with(next -> next.leader = seat(seat));
    }

    /** Returns this setup with the {@link Round#step()} at which play goes on. */
    public PpongSetup withStep(int step) {
        return with(next -> next.step = Rounds.firstStep(step));
    }

    /** Returns this setup with a seat's hand. */
    public PpongSetup withHand(int seat, List<Card> hand) {
        return withPlayer(seat, player -> player.withHand(hand));
    }

    /** Returns this setup with the cards that a seat has laid down, three for each claim. */
    public PpongSetup withPile(int seat, List<Card> pile) {
        return withPlayer(seat, player -> player.withPile(pile));
    }

    /** Returns this setup with a seat's standing 바가지, and the month that it awaits. */
    public PpongSetup withBagaji(int seat, int month) {
        return withPlayer(seat, player -> player.withBagaji(Checks.within(PpongFaults.THE_BAGAJI_MONTH, month, 1, 12)));
    }

    /**
     * Returns this setup with the turned-up card and then each unclaimed discard, oldest first. While a seat is asked
     * to draw, the last discard is open, and came from the seat before it.
     */
    public PpongSetup withDiscards(List<Card> discards) {
        return with(next -> next.discards = Chain.of(List.copyOf(discards)));
    }

    /** Returns this setup with the stock, top first. */
    public PpongSetup withStock(Deck stock) {
        return new PpongSetup(state.withStock(requireNonNull(stock)));
    }

    /** Returns this setup with the seat to move, and what it is asked. */
    public PpongSetup withQuestion(int seat, PpongQuestion question) {
        return with(next -> {
            next.mover = seat(seat);
            next.question = requireNonNull(question);
            next.ending = null;
        });
    }

    /** Returns this setup as a round that is over. */
    public PpongSetup withEnding(PpongEnding ending) {
        return with(next -> next.end(requireNonNull(ending)));
    }

    /** Returns the rules of the table. */
    public PpongRules rules() {
        return state.rules;
    }

    /** Returns the leader, and the step at which play goes on. */
    public PpongStart start() {
        return new PpongStart(state.leader, state.step);
    }

    /** Returns a seat's hand in card order, which is a secret. */
    public List<Card> hand(int seat) {
        return state.player(seat(seat)).hand();
    }

    /** Returns the cards that a seat has laid down, in card order. */
    public List<Card> pile(int seat) {
        return state.player(seat(seat)).pile();
    }

    /**
     * Returns the month that a seat waits for with its declared bagaji (바가지), which is a secret. It is empty if the
     * seat has none that still stands, or if the month is not known.
     */
    public OptionalInt bagajiMonth(int seat) {
        int month = state.player(seat(seat)).bagaji();
        return month == Player.NO_BAGAJI || month == Player.HIDDEN_BAGAJI ? OptionalInt.empty() : OptionalInt.of(month);
    }

    /** Returns the turned-up card and then each unclaimed discard, oldest first. */
    public List<Card> discards() {
        return state.discards.toList();
    }

    /** Returns the stock, top first, which is a secret. */
    public Deck stock() {
        return state.stock();
    }

    /** Returns the seat to move, or {@link Round#NO_SEAT} for a round that is over. */
    public int seatToMove() {
        return state.mover;
    }

    /** Returns what the seat to move is asked; empty for a round that is over. */
    public Optional<PpongQuestion> question() {
        return Optional.ofNullable(state.question);
    }

    /** Returns what ended the round, if it is over. */
    public Optional<PpongEnding> ending() {
        return Optional.ofNullable(state.ending);
    }

    private PpongSetup withPlayer(int seat, UnaryOperator<Player> change) {
        return with(next -> next.set(seat(seat), change.apply(next.player(seat))));
    }

    private PpongSetup with(Consumer<PpongState> change) {
        PpongState next = new PpongState(state);
        change.accept(next);
        return new PpongSetup(next);
    }

    private int seat(int seat) {
        return Checks.seat(seat, state.players.size());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PpongSetup that && state.parts().equals(that.state.parts());
    }

    @Override
    public int hashCode() {
        return state.parts().hashCode();
    }

    /** Returns a description that names no hidden card. */
    @Override
    public String toString() {
        return state.describe("PpongSetup");
    }
}
