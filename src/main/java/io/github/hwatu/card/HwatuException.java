package io.github.hwatu.card;

/**
 * A mistake that a person can make: in a card, a move, a rule, a bill, a record or a score sheet. It has a code to
 * branch on, the line where there is one, and a sentence in English and in Korean. {@code getMessage()} is the English.
 *
 * <p>The sentences quote only a short, escaped piece of the input, so they are safe to log and to send back to whoever
 * sent it. Their wording may change between releases, and the codes never do. The manual lists every code.
 */
public class HwatuException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** The stable name of the kind of mistake. */
    private final String code;

    /** The line, or 0. */
    private final long line;

    /** The English message without its line. */
    private final String reason;

    /** The Korean message without its line. */
    private final String koreanReason;

    /** Makes the exception for a line, counted from 1; or with a line of 0, for input that has no lines. */
    public HwatuException(String code, long line, String reason, String koreanReason) {
        super(line == 0 ? reason : "line " + line + ": " + reason);
        this.code = code;
        this.line = line;
        this.reason = reason;
        this.koreanReason = koreanReason;
    }

    /** Returns the kind of mistake, such as {@code card-unknown}. More codes may come. */
    public final String code() {
        return code;
    }

    /** Returns the line, counted from 1; 0 where the input has no lines, as with a single move. */
    public final long line() {
        return line;
    }

    /** Returns the cause and the likely fix in English, without the line. */
    public final String reason() {
        return reason;
    }

    /** Returns the cause and the likely fix in Korean, without the line. */
    public final String koreanReason() {
        return koreanReason;
    }

    /** Returns what {@code getMessage()} says, in Korean. */
    public final String koreanMessage() {
        return line == 0 ? koreanReason : line + "번째 줄: " + koreanReason;
    }
}
