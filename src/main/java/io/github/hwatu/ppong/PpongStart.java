package io.github.hwatu.ppong;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.internal.Faults;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a round of 뽕 starts, apart from its rules and its cards. A round that is over gives the start of the next.
 * Immutable.
 */
public final class PpongStart {
    private static final PpongStart STANDARD = new PpongStart(0, 0);

    private final int leader;
    private final int step;

    PpongStart(int leader, int step) {
        this.leader = leader;
        this.step = step;
    }

    /** Returns the start of a first round: seat 0 leads, at step 0. */
    public static PpongStart standard() {
        return STANDARD;
    }

    /**
     * Returns this start with the seat that takes the first turn. The deal checks that the table has it.
     *
     * @throws IllegalArgumentException if the seat is negative
     */
    public PpongStart withLeader(int seat) {
        return new PpongStart(Checks.notNegative(Faults.THE_LEADER, seat), step);
    }

    /**
     * Returns this start at a {@link Round#step()}. It is for a host that runs round after round without a match, so
     * that a message for one round can't land in the next.
     *
     * @throws IllegalArgumentException unless the step is from 0 to 2,000,000,000
     */
    public PpongStart withStep(int first) {
        return new PpongStart(leader, Rounds.firstStep(first));
    }

    /** Returns the seat that takes the first turn. */
    public int leader() {
        return leader;
    }

    /** Returns the step at which the round starts. */
    public int step() {
        return step;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PpongStart that && leader == that.leader && step == that.step;
    }

    @Override
    public int hashCode() {
        return Objects.hash(leader, step);
    }

    @Override
    public String toString() {
        return "PpongStart[leader " + leader + ", step " + step + "]";
    }
}
