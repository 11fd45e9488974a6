package io.github.hwatu.text;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.game.Violation;

/** A record that can be read, but has a move that the rules refuse. */
public final class ReplayException extends HwatuFormatException {
    private static final long serialVersionUID = 2L;

    private final transient Violation violation;

    ReplayException(long line, Violation violation) {
        super(violation.code().id(), line, violation.message(), violation.koreanMessage());
        this.violation = violation;
    }

    /** Returns the refusal, with the seat and the move. It does not survive Java serialization. */
    public Violation violation() {
        return violation;
    }
}
