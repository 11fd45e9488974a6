package io.github.hwatu.ppong;

import io.github.hwatu.card.Card;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What everybody at a table of 뽕 can see. A round, a view and a position are each one of these, so one method can draw
 * any of them.
 *
 * <p>Each method that takes a seat throws {@link IllegalArgumentException} if the table has no such seat.
 */
public abstract class PpongTable {
    final PpongState state;

    PpongTable(PpongState state) {
        this.state = state;
    }

    /** Returns the rules of the table. */
    public final PpongRules rules() {
        return state.rules;
    }

    /** Returns the seat that takes the first turn. */
    public final int leader() {
        return state.leader;
    }

    /** Returns the number that a client sends back with its move; see {@link Round#step()}. */
    public final int step() {
        return state.step;
    }

    /** Returns whether the round has ended. */
    public final boolean isOver() {
        return state.ending != null;
    }

    /** Returns the seat that play waits for, or {@link Round#NO_SEAT} once the round is over. */
    public final int seatToMove() {
        return state.mover;
    }

    /** Returns what the seat to move is asked; empty once the round is over. */
    public final Optional<PpongQuestion> question() {
        return Optional.ofNullable(state.question);
    }

    /** Returns the result, once the round is over. */
    public Optional<PpongResult> result() {
        return state.result();
    }

    /** Returns the turned-up card and then each discard that nobody has claimed, oldest first. */
    public final List<Card> discards() {
        return state.discards.toList();
    }

    /** Returns the discard that may be claimed now. It is open whether or not anybody is able to claim it. */
    public final Optional<Card> openDiscard() {
        return state.openDiscard();
    }

    /**
     * Returns the order for claims that a host takes as simultaneous: those with a declared 바가지, then the rest, each
     * from the seat after the discarder. It lists every seat but the discarder, able to claim or not, and none if no
     * discard is open.
     */
    public final List<Integer> claimOrder() {
        int others = openDiscard().isPresent() ? state.players.size() - 1 : 0;
        List<Integer> seats = new ArrayList<>(Lists.tabulate(others, i -> (state.mover + i) % state.players.size()));
        seats.sort(Comparator.comparing(seat -> !hasBagaji(seat)));
        return List.copyOf(seats);
    }

    /** Returns the number of cards in the stock. */
    public int stockSize() {
        return state.stockSize();
    }

    /** Returns the number of cards in the seat's hand. */
    public int handSize(int seat) {
        return player(seat).hand().size();
    }

    /** Returns the cards that the seat has laid down, three for each claim, in card order. */
    public final List<Card> pile(int seat) {
        return player(seat).pile();
    }

    /** Returns whether the seat has a 바가지 standing. None stands once the round is over. */
    public final boolean hasBagaji(int seat) {
        return player(seat).hasBagaji();
    }

    final Player player(int seat) {
        return state.player(seat(seat));
    }

    final int seat(int seat) {
        return Checks.seat(seat, state.players.size());
    }

    final OptionalInt awaitedBy(int seat) {
        return hasBagaji(seat) ? OptionalInt.of(player(seat).bagaji()) : OptionalInt.empty();
    }
}
