package io.github.hwatu.room;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.game.MatchStart;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Description;
import io.github.hwatu.internal.Lists;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a {@link Room} runs, apart from the rules of its game: its durations, its stakes and its start. Immutable.
 *
 * <p>Each method that takes a duration throws {@link IllegalArgumentException} unless it is whole milliseconds, not negative,
 * and at most 365 days.
 */
public final class RoomSettings {
    /** The most for a purse or a limit. JavaScript reads it exactly, and the purses of a whole table together. */
    static final long MOST_COINS = 1_000_000_000_000_000L;

    private static final long MOST_COINS_A_POINT = 1_000_000_000L;
    private static final RoomSettings STANDARD = new RoomSettings(
            Lists.map(List.of(Wait.values()), wait -> wait.standard), false, Stakes.of(1), MatchStart.standard());

    /** The milliseconds of each {@link Wait}. */
    private final List<Long> waits;

    private final boolean collectsClaims;
    private final Stakes stakes;
    private final MatchStart start;

    private RoomSettings(List<Long> waits, boolean collectsClaims, Stakes stakes, MatchStart start) {
        this.waits = waits;
        this.collectsClaims = collectsClaims;
        this.stakes = stakes;
        this.start = requireNonNull(start);
    }

    /** Returns the standard settings, which each accessor names. */
    public static RoomSettings standard() {
        return STANDARD;
    }

    /** Returns these settings with the length of the {@linkplain Pause#OPENING opening}. */
    public RoomSettings withOpening(Duration length) {
        return with(Wait.OPENING, length);
    }

    /** Returns these settings with the time that a player has for a question, which is a millisecond at least. */
    public RoomSettings withTimeToAnswer(Duration time) {
        return with(Wait.TIME_TO_ANSWER, time);
    }

    /** Returns these settings with the length of the {@linkplain Pause#CLAIMS pause} after each discard in ppong. */
    public RoomSettings withTimeToClaim(Duration time) {
        return with(Wait.TIME_TO_CLAIM, time);
    }

    /** Returns these settings with the time after which the stand-in answers for a seat that is away or is a bot's. */
    public RoomSettings withStandInDelay(Duration delay) {
        return with(Wait.STAND_IN_DELAY, delay);
    }

    /**
     * Returns these settings with the grace: how long after a deadline the host's call may come before the room takes it for an
     * outage, and how far the host's clock may go back before the room takes it for a new clock.
     */
    public RoomSettings withGrace(Duration grace) {
        return with(Wait.GRACE, grace);
    }

    /** Returns these settings with the claims of ppong collected until the pause ends, or else with the first applied at once. */
    public RoomSettings withCollectedClaims(boolean collected) {
        return new RoomSettings(waits, collected, stakes, start);
    }

    /**
     * Returns these settings with the stakes, which a room of ppong can't have.
     *
     * @throws IllegalArgumentException if a point is worth more than 10<sup>9</sup> coins, or the limit is above 10<sup>15</sup>
     */
    public RoomSettings withStakes(Stakes table) {
        RoomFaults.within(RoomFaults.THE_COINS_A_POINT, table.coinsPerPoint(), 0, MOST_COINS_A_POINT);
        RoomFaults.within(RoomFaults.THE_LIMIT, table.limit().orElse(0), 0, MOST_COINS);
        return new RoomSettings(waits, collectsClaims, table, start);
    }

    /** Returns these settings with the first leader and, for ppong, the number of rounds. */
    public RoomSettings withStart(MatchStart first) {
        return new RoomSettings(waits, collectsClaims, stakes, first);
    }

    RoomSettings with(Wait wait, Duration length) {
        return new RoomSettings(
                Lists.replace(waits, wait.ordinal(), wait.millis(length)), collectsClaims, stakes, start);
    }

    long millis(Wait wait) {
        return waits.get(wait.ordinal());
    }

    /** Returns the length of the opening: 5 seconds as standard. */
    public Duration opening() {
        return Duration.ofMillis(millis(Wait.OPENING));
    }

    /** Returns the time that a player has for a question: 10 seconds as standard. */
    public Duration timeToAnswer() {
        return Duration.ofMillis(millis(Wait.TIME_TO_ANSWER));
    }

    /** Returns the length of the pause after a discard in ppong: 2 seconds as standard. */
    public Duration timeToClaim() {
        return Duration.ofMillis(millis(Wait.TIME_TO_CLAIM));
    }

    /** Returns the time after which the stand-in answers: 1 second as standard. */
    public Duration standInDelay() {
        return Duration.ofMillis(millis(Wait.STAND_IN_DELAY));
    }

    /** Returns the {@linkplain #withGrace grace}: 5 seconds as standard. */
    public Duration grace() {
        return Duration.ofMillis(millis(Wait.GRACE));
    }

    /** Returns whether claims are collected, for {@code claimOrder()} to decide as the pause ends. As standard they are not. */
    public boolean collectsClaims() {
        return collectsClaims;
    }

    /** Returns the stakes: a coin a point and no limit as standard, so that the totals are points. */
    public Stakes stakes() {
        return stakes;
    }

    /** Returns the start. As standard seat 0 leads, and a room of ppong plays ten rounds. */
    public MatchStart start() {
        return start;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RoomSettings that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    private List<?> parts() {
        return List.of(waits, collectsClaims, stakes, start);
    }

    @Override
    public String toString() {
        return new Description("RoomSettings")
                .add("opening " + millis(Wait.OPENING) + " ms")
                .add(millis(Wait.TIME_TO_ANSWER) + " ms to answer")
                .add(millis(Wait.TIME_TO_CLAIM) + " ms to claim")
                .add("stand-in after " + millis(Wait.STAND_IN_DELAY) + " ms")
                .add("grace " + millis(Wait.GRACE) + " ms")
                .addIf(collectsClaims, "claims collected")
                .add(stakes.toString())
                .add(start.toString())
                .toString();
    }
}
