package io.github.hwatu.game;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A refusal of a move. It depends only on what the sender may see, so it is safe to send back to them. It repeats their
 * move, which may name a card in their hand, so it is not for the other players.
 */
public final class Violation {
    private final ViolationCode code;
    private final int seat;
    private final Move move;

    private Violation(ViolationCode code, int seat, Move move) {
        this.code = requireNonNull(code);
        this.seat = seat;
        this.move = requireNonNull(move);
    }

    /** Returns the refusal of this seat's move, for this cause. */
    public static Violation of(ViolationCode code, int seat, Move move) {
        return new Violation(code, seat, move);
    }

    /** Returns the cause, to branch on. */
    public ViolationCode code() {
        return code;
    }

    /** Returns the seat that sent the move. */
    public int seat() {
        return seat;
    }

    /** Returns the move that was refused. */
    public Move move() {
        return move;
    }

    /** Returns the refusal as an English sentence, whose wording may change. */
    public String message() {
        return "Seat " + seat + " may not \"" + move + "\": " + code.english + ".";
    }

    /** Returns the refusal as a Korean sentence, whose wording may change. */
    public String koreanMessage() {
        return seat + "번의 \"" + move + "\": " + code.korean + ".";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Violation that && code == that.code && seat == that.seat && move.equals(that.move);
    }

    @Override
    public int hashCode() {
        return Objects.hash(code, seat, move);
    }

    /** Returns the {@link #message()}. */
    @Override
    public String toString() {
        return message();
    }
}
