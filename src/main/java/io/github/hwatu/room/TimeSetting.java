package io.github.hwatu.room;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Kind;
import io.github.hwatu.internal.Phrase;
import java.time.Duration;

/**
 * The durations that a room's settings have, each with its key in the journal and its standard length in milliseconds.
 */
enum TimeSetting implements Kind {
    OPENING(RoomFaults.THE_OPENING, 5_000),
    TIME_TO_ANSWER(RoomFaults.THE_TIME_TO_ANSWER, 10_000),
    TIME_TO_CLAIM(RoomFaults.THE_TIME_TO_CLAIM, 2_000),
    STAND_IN_DELAY(RoomFaults.THE_STAND_IN_DELAY, 1_000),
    GRACE(RoomFaults.THE_GRACE, 5_000);

    private static final Duration LONGEST = Duration.ofDays(365);

    @SuppressWarnings("ImmutableEnumChecker") // A phrase is immutable.
    private final Phrase name;

    final long standard;

    TimeSetting(Phrase name, long standard) {
        this.name = name;
        this.standard = standard;
    }

    /** Returns the milliseconds of a duration that this setting may have. */
    long millis(Duration length) {
        long fewest = this == TIME_TO_ANSWER ? 1 : 0;
        Checks.require(
                length.compareTo(Duration.ofMillis(fewest)) >= 0
                        && length.compareTo(LONGEST) <= 0
                        && length.equals(Duration.ofMillis(length.toMillis())),
                () -> RoomFaults.DURATION_MISFIT.of(name, fewest));
        return length.toMillis();
    }
}
