package io.github.hwatu.card;

/**
 * The one exception for text that can't be read: a card, a move, a rule, a record or a score sheet.
 *
 * <p>The message gives the line where there is one, the cause, and the likely fix. It quotes only a short, escaped
 * piece of the input, so it is safe to log and to send back to whoever sent the text.
 */
public class HwatuFormatException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** The line, or 0. */
    private final long line;

    /** The message without its line. */
    private final String reason;

    /** Makes the exception for text that has no lines. */
    public HwatuFormatException(String reason) {
        this(0, reason);
    }

    /** Makes the exception for a line, counted from 1. */
    public HwatuFormatException(long line, String reason) {
        super(line == 0 ? reason : "line " + line + ": " + reason);
        this.line = line;
        this.reason = reason;
    }

    /** Returns the line, counted from 1; 0 where the text has no lines, as with a single move. */
    public final long line() {
        return line;
    }

    /** Returns the cause and the likely fix, without the line. */
    public final String reason() {
        return reason;
    }
}
