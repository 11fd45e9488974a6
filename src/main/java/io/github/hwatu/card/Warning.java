package io.github.hwatu.card;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A doubt about input that was read all the same. It names the line, and says how that line was taken, so show it to
 * the person who typed it before any money moves. Immutable.
 *
 * <p>Its sentences are as safe to print as those of a {@link HwatuException}, and its code never changes either.
 */
public final class Warning {
    private final String code;
    private final long line;
    private final String message;
    private final String koreanMessage;

    private Warning(String code, long line, String message, String koreanMessage) {
        this.code = requireNonNull(code);
        this.line = line;
        this.message = requireNonNull(message);
        this.koreanMessage = requireNonNull(koreanMessage);
    }

    /** Returns a warning about a line, counted from 1; or with a line of 0, about input that has no lines. */
    public static Warning of(String code, long line, String message, String koreanMessage) {
        return new Warning(code, line, message, koreanMessage);
    }

    /** Returns this warning about another line. */
    public Warning withLine(long number) {
        return new Warning(code, number, message, koreanMessage);
    }

    /** Returns the kind of doubt, such as {@code line-left-out}. More codes may come. */
    public String code() {
        return code;
    }

    /** Returns the line, counted from 1; 0 where the input has no lines. */
    public long line() {
        return line;
    }

    /** Returns the doubt and how the input was taken, in English, without the line. */
    public String message() {
        return message;
    }

    /** Returns the same in Korean. */
    public String koreanMessage() {
        return koreanMessage;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Warning that
                && code.equals(that.code)
                && line == that.line
                && message.equals(that.message)
                && koreanMessage.equals(that.koreanMessage);
    }

    @Override
    public int hashCode() {
        return Objects.hash(code, line, message);
    }

    /** Returns the line, if there is one, and the English. */
    @Override
    public String toString() {
        return line == 0 ? message : "line " + line + ": " + message;
    }
}
