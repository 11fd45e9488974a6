package io.github.hwatu.room;

import java.util.Arrays;
import java.util.Optional;

/**
 * The versions of a journal, and every way in which they differ. An input is replayed under the version that wrote it,
 * so a stored room means what it meant then. A new room is of the {@link #CURRENT} version.
 */
enum JournalVersion {
    /** Release 1.1.0 wrote it. */
    V1(1),
    /** Release 1.2.0 wrote it. */
    V2(2),
    V3(3);

    static final JournalVersion CURRENT = V3;

    /** It is above the number of any seat, and far enough above to be told from one at a glance. */
    private static final long FIRST_ID = 101;

    /**
     * Starts each input after version 1. It stands nowhere else, so an input is found even where it follows half a
     * line.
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

    /** The version of a new input to a room of this version. A room keeps its version, unless that is 1. */
    JournalVersion ofNewInput() {
        return this == V1 ? V2 : this;
    }

    /** The version of a stored input to a room of this version. Only an input of version 1 has no mark. */
    JournalVersion ofStoredInput(String line) {
        if (line.indexOf(MARK) == 0) {
            return ofNewInput();
        }
        if (this != V1) {
            throw Script.misfit();
        }
        return V1;
    }

    /** What the line of an input starts with. */
    String mark() {
        return this == V1 ? "" : String.valueOf(MARK);
    }

    /** The id of a room's first occupant. Before version 3, a seat's number could be taken for another seat's id. */
    long firstId() {
        return storesTheFirstId() ? FIRST_ID : 1;
    }

    /** The line of the version has no check. Without this one, damage to it would give everybody another id. */
    boolean storesTheFirstId() {
        return this != V1 && this != V2;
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
