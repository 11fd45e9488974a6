package io.github.hwatu.game;

/**
 * Something that happened in a round. A host's copy may name secret cards; {@link #forSeat} and {@link #forSpectator}
 * leave those out. {@code toString} names only what a spectator may see.
 */
public interface Event {
    /** Returns what happened. */
    Kind kind();

    /** Returns the {@link Round#moveCount()} just after the move that caused it; 0 for the deal. */
    int moveCount();

    /** Returns this event as the seat may see it. */
    Event forSeat(int seat);

    /** Returns this event as anybody may see it. */
    Event forSpectator();
}
