package io.github.hwatu.game;

import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Description;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.internal.Phrase;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** How a match of any game starts, apart from its rules. {@code Games.match} takes it. Immutable. */
public final class MatchStart {
    private static final int NO_LENGTH = 0;
    private static final MatchStart STANDARD = new MatchStart(0, NO_LENGTH);
    private static final Phrase THE_LENGTH = new Phrase("the number of rounds", "칠 판의 수");

    private final int leader;
    private final int length;

    private MatchStart(int leader, int length) {
        this.leader = leader;
        this.length = length;
    }

    /** Returns the start in which seat 0 leads, and the match is as long as its game usually is. */
    public static MatchStart standard() {
        return STANDARD;
    }

    /**
     * Returns this start with the seat that leads the first round. The match checks that the table has it.
     *
     * @throws IllegalArgumentException if the seat is negative
     */
    public MatchStart withLeader(int seat) {
        return new MatchStart(Checks.notNegative(Faults.THE_LEADER, seat), length);
    }

    /**
     * Returns this start with an agreed number of rounds, which only 뽕 has.
     *
     * @throws IllegalArgumentException unless there is at least one round
     */
    public MatchStart withLength(int rounds) {
        return new MatchStart(leader, Checks.within(THE_LENGTH, rounds, 1, Integer.MAX_VALUE));
    }

    /** Returns the seat that leads the first round. */
    public int leader() {
        return leader;
    }

    /** Returns the agreed number of rounds, if one was given. */
    public OptionalInt length() {
        return length == NO_LENGTH ? OptionalInt.empty() : OptionalInt.of(length);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MatchStart that && leader == that.leader && length == that.length;
    }

    @Override
    public int hashCode() {
        return Objects.hash(leader, length);
    }

    @Override
    public String toString() {
        return new Description("MatchStart")
                .add("leader " + leader)
                .count(length, "rounds")
                .toString();
    }
}
