package io.github.hwatu.card;

import io.github.hwatu.internal.FaultMessage;

/**
 * The one exception for text that can't be read: a card, a move, a rule, a record or a score sheet. The message gives
 * the line where there is one, the cause, and the likely fix.
 */
public class HwatuFormatException extends HwatuException {
    private static final long serialVersionUID = 2L;

    /** Makes the exception for text that has no lines, with the code {@code unreadable}. */
    public HwatuFormatException(String reason) {
        this(0, reason);
    }

    /**
     * Makes the exception for a line, counted from 1, with the code {@code unreadable} and one sentence for both
     * languages.
     */
    public HwatuFormatException(long line, String reason) {
        this("unreadable", line, reason, reason);
    }

    /** Makes the exception for a line, counted from 1; or with a line of 0, for text that has no lines. */
    public HwatuFormatException(String code, long line, String reason, String koreanReason) {
        super(code, line, reason, koreanReason);
    }

    HwatuFormatException(FaultMessage reason) {
        this(reason.code(), 0, reason.english(), reason.korean());
    }

    HwatuFormatException onLine(long number) {
        return new HwatuFormatException(code(), number, reason(), koreanReason());
    }
}
