package io.github.hwatu.game;

/** Thrown by {@code apply} for a move that {@code check} refuses. The round stays as it was. */
public final class IllegalMoveException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final transient Violation violation;

    /** Makes the exception for a refusal. */
    public IllegalMoveException(Violation violation) {
        super(violation.message());
        this.violation = violation;
    }

    /** Returns the refusal. It does not survive Java serialization. */
    public Violation violation() {
        return violation;
    }
}
