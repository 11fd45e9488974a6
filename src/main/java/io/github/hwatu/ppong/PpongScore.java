package io.github.hwatu.ppong;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One seat's score for a round of 뽕, and its reason. Low is good. Immutable. */
public final class PpongScore {
    private final PpongReason reason;
    private final int base;
    private final int penalty;
    private final @Nullable Combination combination;

    PpongScore(PpongReason reason, int base, int penalty, @Nullable Combination combination) {
        this.reason = reason;
        this.base = base;
        this.penalty = penalty;
        this.combination = combination;
    }

    /** Returns the score, any penalty included. */
    public int points() {
        return base + penalty;
    }

    /** Returns why the seat scores that. */
    public PpongReason reason() {
        return reason;
    }

    /** Returns the part of the points that is for a 바가지 or a failed 스톱; else 0. */
    public int penalty() {
        return penalty;
    }

    /** Returns the combination that the seat showed, if it showed one. */
    public Optional<Combination> combination() {
        return Optional.ofNullable(combination);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PpongScore that
                && reason == that.reason
                && base == that.base
                && penalty == that.penalty
                && combination == that.combination;
    }

    @Override
    public int hashCode() {
        return Objects.hash(reason, base, penalty);
    }

    @Override
    public String toString() {
        return points() + " (" + (combination == null ? reason.id() : combination.id()) + ")";
    }
}
