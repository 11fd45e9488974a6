package io.github.hwatu.game;

import io.github.hwatu.card.HwatuException;

/**
 * Thrown by {@code apply} for a move that {@code check} refuses. The round stays as it was. The exception has the code
 * of the {@link Violation}.
 */
public final class IllegalMoveException extends HwatuException {
    private static final long serialVersionUID = 2L;

    private final transient Violation violation;

    /** Makes the exception for a refusal. */
    public IllegalMoveException(Violation violation) {
        super(violation.code().id(), 0, violation.message(), violation.koreanMessage());
        this.violation = violation;
    }

    /** Returns the refusal. It does not survive Java serialization. */
    public Violation violation() {
        return violation;
    }
}
