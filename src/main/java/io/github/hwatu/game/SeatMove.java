package io.github.hwatu.game;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * A move that was made, and the seat that made it.
 *
 * @param <M> the game's move
 */
public final class SeatMove<M extends Move> {
    private final int seat;
    private final M move;

    private SeatMove(int seat, M move) {
        this.seat = seat;
        this.move = requireNonNull(move);
    }

    /** Returns the pair of this seat and move. */
    public static <M extends Move> SeatMove<M> of(int seat, M move) {
        return new SeatMove<>(seat, move);
    }

    /** Returns the seat. */
    public int seat() {
        return seat;
    }

    /** Returns the move. */
    public M move() {
        return move;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SeatMove<?> that && seat == that.seat && move.equals(that.move);
    }

    @Override
    public int hashCode() {
        return 31 * seat + move.hashCode();
    }

    /** Returns the line that a record has for it, such as {@code 0 play 1G}. */
    @Override
    public String toString() {
        return seat + " " + move;
    }
}
