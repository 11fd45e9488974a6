package io.github.hwatu.game;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What one player, or a spectator, may know of a round. It holds no secret and no reference to the round, so all of it
 * is safe to send to that person.
 *
 * @param <M> the game's move
 */
public interface View<M extends Move> {
    /** Returns the seat whose view this is; empty for a spectator. */
    OptionalInt viewer();

    /** Returns the rules of the table. */
    Rules rules();

    /** Returns the {@link Round#step()}, which a client sends back with its move. */
    int step();

    /** Returns the {@link Round#moveCount()}, from which a client that reconnects asks for events. */
    int moveCount();

    /**
     * Returns the seat that play waits for, or {@link Round#NO_SEAT} once the round is over and in a view of the
     * opening.
     */
    int seatToMove();

    /** Returns the viewer's legal moves; none for a spectator. */
    List<M> legalMoves();

    /** Returns whether the round has ended. */
    boolean isOver();

    /** Returns the result, once the round is over. */
    Optional<? extends Result> result();
}
