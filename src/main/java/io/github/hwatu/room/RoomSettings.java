package io.github.hwatu.room;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.MatchStart;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Description;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.table.HouseTerms;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How a {@link Room} runs, apart from the rules of its game: its durations, its terms of payment and its start.
 * Immutable.
 *
 * <p>Each method that takes a duration throws {@link IllegalArgumentException} unless it is whole milliseconds, not
 * negative, and at most 365 days.
 */
public final class RoomSettings {
    /** JavaScript reads such a limit exactly. */
    private static final long MOST_FOR_A_LIMIT = 1_000_000_000_000_000L;

    private static final long MOST_COINS_A_POINT = 1_000_000_000L;

    private static final RoomSettings STANDARD = new RoomSettings(
            Lists.map(List.of(TimeSetting.values()), time -> time.standard),
            Map.of(),
            false,
            HouseTerms.of(Stakes.of(1)).withWinnerCap(true),
            MatchStart.standard());

    /** The milliseconds of each {@link TimeSetting}. */
    private final List<Long> times;

    /** The milliseconds for each question that has a time of its own. */
    private final Map<Kind, Long> timesFor;

    private final boolean collectsClaims;
    private final HouseTerms terms;
    private final MatchStart start;

    private RoomSettings(
            List<Long> times, Map<Kind, Long> timesFor, boolean collectsClaims, HouseTerms terms, MatchStart start) {
        this.times = times;
        this.timesFor = timesFor;
        this.collectsClaims = collectsClaims;
        this.terms = terms;
        this.start = requireNonNull(start);
    }

    /**
     * Returns the standard settings. A point is worth one coin, the winner's cap is on, there is no commission, and a
     * player has 10 seconds to answer.
     */
    public static RoomSettings standard() {
        return STANDARD;
    }

    /** Returns these settings with the length of the {@linkplain Pause#OPENING opening}. */
    public RoomSettings withOpening(Duration length) {
        return with(TimeSetting.OPENING, length);
    }

    /** Returns these settings with the time that a player has for a question, which is a millisecond at least. */
    public RoomSettings withTimeToAnswer(Duration time) {
        return with(TimeSetting.TIME_TO_ANSWER, time);
    }

    /**
     * Returns these settings with a time of its own for one kind of question.
     *
     * @param question a {@code GoStopQuestion}, a {@code PpongQuestion}, or {@code GoStopMoveKind.JOIN} for whether to
     *     join in gwangpalgi
     * @throws IllegalArgumentException for any other kind, and for a chongtong, whose time is the opening
     */
    public RoomSettings withTimeToAnswer(Kind question, Duration time) {
        List<Kind> timed = RoomParts.allTimedQuestions();
        Checks.require(
                timed.contains(question),
                () -> RoomFaults.QUESTION_WITHOUT_TIME.of(
                        question.id(), String.join(", ", Lists.map(timed, Kind::id))));
        Map<Kind, Long> more = new LinkedHashMap<>(timesFor);
        more.put(question, TimeSetting.TIME_TO_ANSWER.millis(time));
        return new RoomSettings(times, more, collectsClaims, terms, start);
    }

    /** Returns these settings with the length of the {@linkplain Pause#CLAIMS pause} after each discard in ppong. */
    public RoomSettings withTimeToClaim(Duration time) {
        return with(TimeSetting.TIME_TO_CLAIM, time);
    }

    /** Returns these settings with the time after which the stand-in answers for a seat that is away or is a bot's. */
    public RoomSettings withStandInDelay(Duration delay) {
        return with(TimeSetting.STAND_IN_DELAY, delay);
    }

    /**
     * Returns these settings with the grace: how long after a deadline the host's call may come before the room takes
     * it for an outage, and how far the host's clock may go back before the room takes it for a new clock.
     */
    public RoomSettings withGrace(Duration grace) {
        return with(TimeSetting.GRACE, grace);
    }

    /**
     * Returns these settings with how the claims of ppong are decided. If they are collected, the first in the game's
     * order wins when the pause ends. Otherwise the first to arrive wins at once.
     */
    public RoomSettings withCollectedClaims(boolean collected) {
        return new RoomSettings(times, timesFor, collected, terms, start);
    }

    /**
     * Returns these settings with the stakes, which a room of ppong can't have.
     *
     * @throws IllegalArgumentException if a point is worth more than 10<sup>9</sup> coins, or the limit is above
     *     10<sup>15</sup>
     */
    public RoomSettings withStakes(Stakes table) {
        RoomFaults.within(RoomFaults.THE_COINS_A_POINT, table.coinsPerPoint(), 0, MOST_COINS_A_POINT);
        RoomFaults.within(RoomFaults.THE_LIMIT, table.limit().orElse(0), 0, MOST_FOR_A_LIMIT);
        return with(terms.withStakes(table));
    }

    /** Returns these settings with the {@linkplain HouseTerms#withWinnerCap winner's cap} on or off. */
    public RoomSettings withWinnerCap(boolean on) {
        return with(terms.withWinnerCap(on));
    }

    /**
     * Returns these settings with a commission on each seat's winnings in a round.
     *
     * @param basisPoints hundredths of a percent, so 500 is 5%
     * @throws IllegalArgumentException unless it is from 0 to 5,000
     */
    public RoomSettings withCommission(int basisPoints) {
        return with(terms.withCommission(basisPoints));
    }

    private RoomSettings with(HouseTerms other) {
        return new RoomSettings(times, timesFor, collectsClaims, other, start);
    }

    /** Returns these settings with the first leader and, for ppong, the number of rounds. */
    public RoomSettings withStart(MatchStart first) {
        return new RoomSettings(times, timesFor, collectsClaims, terms, first);
    }

    RoomSettings with(TimeSetting time, Duration length) {
        return new RoomSettings(
                Lists.replace(times, time.ordinal(), time.millis(length)), timesFor, collectsClaims, terms, start);
    }

    long millis(TimeSetting time) {
        return times.get(time.ordinal());
    }

    /** The milliseconds for each question that has a time of its own, in a fixed order. */
    Map<Kind, Long> timesFor() {
        Map<Kind, Long> ordered = new TreeMap<>(Comparator.comparing(Kind::id));
        ordered.putAll(timesFor);
        return ordered;
    }

    /** Returns the length of the opening: 5 seconds as standard. */
    public Duration opening() {
        return Duration.ofMillis(millis(TimeSetting.OPENING));
    }

    /** Returns the time that a player has for a question: 10 seconds as standard. */
    public Duration timeToAnswer() {
        return Duration.ofMillis(millis(TimeSetting.TIME_TO_ANSWER));
    }

    /** Returns the time that a player has for this kind of question: its own, or else {@link #timeToAnswer()}. */
    public Duration timeToAnswer(Kind question) {
        return Duration.ofMillis(timesFor.getOrDefault(question, millis(TimeSetting.TIME_TO_ANSWER)));
    }

    /** Returns the length of the pause after a discard in ppong: 2 seconds as standard. */
    public Duration timeToClaim() {
        return Duration.ofMillis(millis(TimeSetting.TIME_TO_CLAIM));
    }

    /** Returns the time after which the stand-in answers: 1 second as standard. */
    public Duration standInDelay() {
        return Duration.ofMillis(millis(TimeSetting.STAND_IN_DELAY));
    }

    /** Returns the {@linkplain #withGrace grace}: 5 seconds as standard. */
    public Duration grace() {
        return Duration.ofMillis(millis(TimeSetting.GRACE));
    }

    /**
     * Returns whether claims are collected until the pause ends, and then decided by the round's {@code claimOrder()}.
     * As standard they are not.
     */
    public boolean collectsClaims() {
        return collectsClaims;
    }

    /** Returns the stakes: a coin a point and no limit as standard, so that the totals are points. */
    public Stakes stakes() {
        return terms.stakes();
    }

    /**
     * Returns the terms on which each round is paid. As standard the winner's cap is on, and there is no commission.
     */
    public HouseTerms terms() {
        return terms;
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
        return List.of(times, timesFor, collectsClaims, terms, start);
    }

    @Override
    public String toString() {
        return new Description("RoomSettings")
                .add("opening " + millis(TimeSetting.OPENING) + " ms")
                .add(millis(TimeSetting.TIME_TO_ANSWER) + " ms to answer")
                .addIf(!timesFor.isEmpty(), "but " + timesFor())
                .add(millis(TimeSetting.TIME_TO_CLAIM) + " ms to claim")
                .add("stand-in after " + millis(TimeSetting.STAND_IN_DELAY) + " ms")
                .add("grace " + millis(TimeSetting.GRACE) + " ms")
                .addIf(collectsClaims, "claims collected")
                .add(terms.toString())
                .add(start.toString())
                .toString();
    }
}
