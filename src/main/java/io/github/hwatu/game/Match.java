package io.github.hwatu.game;

import io.github.hwatu.card.HwatuFormatException;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;

/**
 * Round after round at one table. It carries the leader, the step and the totals from each round to the next. It is
 * immutable, and holds every hidden card.
 *
 * @param <M> the game's move
 */
public interface Match<M extends Move> {
    /** Returns the rules of every round. */
    Rules rules();

    /** Returns the latest round, in play or over; empty before the first deal. */
    Optional<? extends Round<M>> round();

    /** Returns every round dealt so far, oldest first, redeals and the one in play included. */
    List<? extends Round<M>> rounds();

    /** Returns whether a round may be dealt now: none is in play, and no agreed number of rounds has been reached. */
    boolean canDeal();

    /** Returns the leader of the round in play, or else of the round to be dealt next. */
    int leader();

    /** Returns each seat's {@link Result#figures() figures}, added up over the rounds that are over. */
    List<Long> totals();

    /**
     * Deals the next round, shuffled so that nobody can predict it.
     *
     * @throws IllegalStateException unless {@link #canDeal()}
     */
    Match<M> deal(SecureRandom random);

    /**
     * Deals the next round from a seed, which can be guessed: not for stakes.
     *
     * @throws IllegalStateException unless {@link #canDeal()}
     */
    Match<M> deal(long seed);

    /**
     * Returns the match after a move in the latest round.
     *
     * @throws IllegalMoveException if that round refuses the move
     * @throws IllegalStateException before the first deal
     */
    Match<M> apply(int seat, M move);

    /** As {@link #apply(int, Move)}, but refuses the move if the step that the client saw is stale. */
    Match<M> apply(int seat, M move, int step);

    /**
     * Returns why the latest round refuses the seat's move, given as text; empty if it accepts it.
     *
     * @throws HwatuFormatException if the text is no move
     * @throws IllegalStateException before the first deal
     */
    default Optional<Violation> check(int seat, String move) {
        return latest().check(seat, move);
    }

    /** As {@link #check(int, String)}, but first refuses the move if the step that the client saw is stale. */
    default Optional<Violation> check(int seat, String move, int step) {
        return latest().check(seat, move, step);
    }

    /**
     * As {@link #apply(int, Move)}, from the move's text. It needs no knowledge of the game, so it suits a
     * {@code Match<?>}.
     *
     * @throws HwatuFormatException if the text is no move
     */
    default Match<M> apply(int seat, String move) {
        return apply(seat, latest().parseMove(move));
    }

    /** As {@link #apply(int, Move, int)}, from the move's text. */
    default Match<M> apply(int seat, String move, int step) {
        return apply(seat, latest().parseMove(move), step);
    }

    /** The round to move in. */
    private Round<M> latest() {
        return round().orElseThrow(() -> new IllegalStateException("no round has been dealt yet"));
    }
}
