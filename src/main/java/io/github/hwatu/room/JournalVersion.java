package io.github.hwatu.room;

import java.util.Arrays;
import java.util.Optional;

/**
 * The versions of a journal, and every way in which they differ. An input is replayed under the version that wrote it,
 * so a stored room means what it meant then. New inputs are always of the {@link #CURRENT} version.
 */
enum JournalVersion {
    /** Release 1.1.0 wrote it. */
    V1(1),
    V2(2);

    static final JournalVersion CURRENT = V2;

    /**
     * Starts each input of version 2. It stands nowhere else, so an input is found even where it follows half a line.
     */
    static final char MARK = '+';

    final int number;

    JournalVersion(int number) {
        this.number = number;
    }

    /** The version that a heading names; empty if it is from a later release. */
    static Optional<JournalVersion> numbered(int number) {
        return Arrays.stream(values())
                .filter(version -> version.number == number)
                .findFirst();
    }

    /** The version of an input's line. A journal of version 1 may go on with inputs of version 2. */
    static JournalVersion ofInput(String line) {
        return line.indexOf(MARK) == 0 ? V2 : V1;
    }

    /** What the line of an input starts with. */
    String mark() {
        return this == V1 ? "" : String.valueOf(MARK);
    }

    boolean mayFollow(JournalVersion earlier) {
        return number >= earlier.number;
    }

    /** Whether a heading has this setting. Version 1 had no grace. */
    boolean stores(TimeSetting setting) {
        return this != V1 || setting != TimeSetting.GRACE;
    }

    /** Whether a heading has the occupants' ids, names and bookings, the rounds that don't count, and a held clock. */
    boolean storesOccupants() {
        return this != V1;
    }

    /** Whether a payer who falls short pays the others in the order of their seats, and not in proportion. */
    boolean paysInSeatOrder() {
        return this == V1;
    }

    /** Whether a round may be dealt to a person who is away. */
    boolean dealsToThoseAway() {
        return this == V1;
    }

    /** Whether a call that changes nothing is an input all the same. */
    boolean keepsIdleCalls() {
        return this == V1;
    }

    /** Whether a seat may leave any number of times between two deals. */
    boolean allowsEndlessLeaving() {
        return this == V1;
    }

    /** Whether one late call does all that is overdue, each thing at its own deadline, and not just one step. */
    boolean catchesUp() {
        return this == V1;
    }

    /** Whether the time that is left stops where the deadline would pass the largest {@code long}. */
    boolean cutsTheTimeLeftShort() {
        return this == V1;
    }
}
