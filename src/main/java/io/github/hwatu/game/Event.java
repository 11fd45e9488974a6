package io.github.hwatu.game;

/**
 * Something that happened in a round. A host's copy may name secret cards; {@link #forSeat} and {@link #forSpectator}
 * leave those out. {@code toString} names only what a spectator may see.
 *
 * <p>An event that names secret cards remembers whether one of those two methods cut it for a viewer, or it was read
 * from JSON. Otherwise it is the host's copy, which is refused when it is written as JSON. That makes no difference to
 * {@code equals}.
 */
public interface Event {
    /** Returns what happened. */
    Kind kind();

    /** Returns the {@link Round#moveCount()} just after the move that caused it; 0 for the deal. */
    int moveCount();

    /**
     * Returns this event as the seat may see it. A seat that is not at the table sees what a spectator does, and cards
     * that an earlier cut left out don't come back.
     */
    Event forSeat(int seat);

    /** Returns this event as anybody may see it. */
    Event forSpectator();
}
