package io.github.hwatu.text;

import io.github.hwatu.card.Warning;
import io.github.hwatu.check.Checks;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A record's {@code result} or {@code coins} line that differs from the replay. The record opens all the same.
 * Immutable.
 */
public final class WrongResult {
    private final long line;
    private final String stated;
    private final @Nullable String replayed;

    WrongResult(long line, String stated, @Nullable String replayed) {
        this.line = line;
        this.stated = stated;
        this.replayed = replayed;
    }

    /** Returns the line of the text that has the result, counted from 1. */
    public long line() {
        return line;
    }

    /** Returns the result as the record has it, such as {@code stop -120 120} or {@code coins -500 475}. */
    public String stated() {
        return stated;
    }

    /** Returns the result that the moves give; empty if they don't end the round. */
    public Optional<String> replayed() {
        return Optional.ofNullable(replayed);
    }

    Warning asWarning() {
        return Checks.warning(
                line,
                RecordFaults.WRONG_RESULT.of(
                        stated,
                        replayed == null
                                ? RecordFaults.THE_MOVES_DO_NOT_END
                                : RecordFaults.THE_MOVES_GIVE.with(replayed)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WrongResult that
                && line == that.line
                && stated.equals(that.stated)
                && Objects.equals(replayed, that.replayed);
    }

    @Override
    public int hashCode() {
        return Objects.hash(line, stated, replayed);
    }

    @Override
    public String toString() {
        return asWarning().toString();
    }
}
