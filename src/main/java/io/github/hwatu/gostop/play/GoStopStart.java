package io.github.hwatu.gostop.play;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.game.support.Series;
import io.github.hwatu.internal.Description;
import io.github.hwatu.internal.Faults;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a round of 맞고, 고스톱 or 광팔기 starts, apart from its rules and its cards. A round that is over gives the start of
 * the next, with all that carries over. Immutable.
 */
public final class GoStopStart {
    private static final GoStopStart STANDARD = new GoStopStart(0, 0, 0);

    private final int leader;
    private final int nagari;
    private final int step;

    GoStopStart(int leader, int nagari, int step) {
        this.leader = leader;
        this.nagari = nagari;
        this.step = step;
    }

    /** Returns the start of a first round: seat 0 leads, at step 0, with no 나가리 before. */
    public static GoStopStart standard() {
        return STANDARD;
    }

    /**
     * Returns this start with the seat that takes the first turn. The deal checks that the table has it.
     *
     * @throws IllegalArgumentException if the seat is negative
     */
    public GoStopStart withLeader(int seat) {
        return new GoStopStart(Checks.notNegative(Faults.THE_LEADER, seat), nagari, step);
    }

    /**
     * Returns this start after so many rounds of 나가리 in a row.
     *
     * @throws IllegalArgumentException if the count is negative
     */
    public GoStopStart withNagari(int count) {
        return new GoStopStart(leader, Checks.notNegative(GameFaults.THE_NAGARI_COUNT, count), step);
    }

    /**
     * Returns this start at a {@link Round#step()}. It is for a host that runs round after round without a match, so
     * that a message for one round can't land in the next.
     *
     * @throws IllegalArgumentException unless the step is from 0 to 2,000,000,000
     */
    public GoStopStart withStep(int first) {
        return at(Rounds.firstStep(first));
    }

    /** Returns the seat that takes the first turn. */
    public int leader() {
        return leader;
    }

    /** Returns how many rounds in a row just before this one were 나가리. */
    public int nagari() {
        return nagari;
    }

    /** Returns the step at which the round starts. */
    public int step() {
        return step;
    }

    /** This start at a step that play has reached, which may be past the last at which a round can be dealt. */
    GoStopStart at(int reached) {
        return new GoStopStart(leader, nagari, reached);
    }

    /** Refuses this start unless it carries from the round before what the expected one does. */
    void requireCarriesAs(GoStopStart expected) {
        Series.requireSame(PlayFaults.NAGARI_COUNT, nagari, expected.nagari);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoStopStart that && leader == that.leader && nagari == that.nagari && step == that.step;
    }

    @Override
    public int hashCode() {
        return Objects.hash(leader, nagari, step);
    }

    @Override
    public String toString() {
        return new Description("GoStopStart")
                .add("leader " + leader)
                .count(nagari, "nagari")
                .add("step " + step)
                .toString();
    }
}
