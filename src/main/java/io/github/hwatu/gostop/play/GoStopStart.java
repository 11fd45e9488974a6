package io.github.hwatu.gostop.play;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Card;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.internal.Description;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Sha256;
import io.github.hwatu.internal.Text;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How a round of 맞고, 고스톱 or 광팔기 starts, apart from its rules and its cards. A round that is over gives the start of the
 * next, with all that carries over. The deal checks a start against the rules. Immutable.
 */
public final class GoStopStart {
    private static final GoStopStart STANDARD = new GoStopStart(0, 0, 0, 0, null, false, List.of());

    private final int leader;
    private final int nagari;
    private final int pushes;
    private final int step;
    private final @Nullable Mission mission;

    /** Whether the round is to have no mission, though the rules would draw one. */
    private final boolean hasNoMission;

    private final List<Integer> folded;

    private GoStopStart(
            int leader,
            int nagari,
            int pushes,
            int step,
            @Nullable Mission mission,
            boolean hasNoMission,
            List<Integer> folded) {
        this.leader = leader;
        this.nagari = nagari;
        this.pushes = pushes;
        this.step = step;
        this.mission = mission;
        this.hasNoMission = hasNoMission;
        this.folded = folded;
    }

    /** Returns the start of a first round: seat 0 leads, at step 0, with nothing carried and no mission given. */
    public static GoStopStart standard() {
        return STANDARD;
    }

    /** What a round with this result carries to the next, in that round's own seats. */
    static GoStopStart after(GoStopResult result, int step) {
        return new GoStopStart(
                result.nextLeader(), result.nextNagari(), result.nextPushes(), step, null, false, List.of());
    }

    /**
     * Returns this start with the seat that takes the first turn.
     *
     * @throws IllegalArgumentException if the seat is negative
     */
    public GoStopStart withLeader(int seat) {
        return new GoStopStart(
                Checks.notNegative(Faults.THE_LEADER, seat), nagari, pushes, step, mission, hasNoMission, folded);
    }

    /**
     * Returns this start after so many rounds of 나가리 in a row.
     *
     * @throws IllegalArgumentException if the count is negative
     */
    public GoStopStart withNagari(int count) {
        return new GoStopStart(
                leader,
                Checks.notNegative(GameFaults.THE_NAGARI_COUNT, count),
                pushes,
                step,
                mission,
                hasNoMission,
                folded);
    }

    /**
     * Returns this start with so many pushes (밀기) standing. The rule {@code push-limit} must allow them.
     *
     * @throws IllegalArgumentException if the count is negative
     */
    public GoStopStart withPushes(int count) {
        return new GoStopStart(
                leader, nagari, Checks.notNegative(GameFaults.THE_PUSHES, count), step, mission, hasNoMission, folded);
    }

    /** Returns this start with a mission. Any round may have one, whatever the rule {@code missions} is. */
    public GoStopStart withMission(Mission given) {
        return new GoStopStart(leader, nagari, pushes, step, requireNonNull(given), false, folded);
    }

    /** Returns this start for a round with no mission, where the rule {@code missions} would draw one. */
    public GoStopStart withoutMission() {
        return new GoStopStart(leader, nagari, pushes, step, null, true, folded);
    }

    /**
     * Returns this start with the seats that folded in the round before, for 광팔기 under the rule {@code yeonsa}.
     *
     * @throws IllegalArgumentException if a seat comes twice
     */
    public GoStopStart withFolded(List<Integer> seats) {
        Checks.require(
                new HashSet<>(seats).size() == seats.size(),
                () -> PlayFaults.SEAT_NAMED_TWICE.of(Text.quote(Text.spaced(seats))));
        return new GoStopStart(leader, nagari, pushes, step, mission, hasNoMission, Lists.sorted(seats));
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

    /** Returns how many pushes stand. */
    public int pushes() {
        return pushes;
    }

    /** Returns the mission, if one is given. */
    public Optional<Mission> mission() {
        return Optional.ofNullable(mission);
    }

    /** Returns the seats that may not fold, since they folded in the round before, lowest first. */
    public List<Integer> folded() {
        return folded;
    }

    /** Returns the step at which the round starts. */
    public int step() {
        return step;
    }

    /** This start at a step that play has reached, which may be past the last at which a round can be dealt. */
    GoStopStart at(int reached) {
        return new GoStopStart(leader, nagari, pushes, reached, mission, hasNoMission, folded);
    }

    /**
     * This start with its mission settled. One is drawn if the rules have missions, and the start neither gives one nor
     * rules one out.
     */
    GoStopStart drawing(GoStopRules rules, Supplier<Mission> draw) {
        return rules.missions() && mission == null && !hasNoMission ? withMission(draw.get()) : drawn();
    }

    /** After the deal no mission is drawn, so this forgets whether the lack of one was asked for. */
    GoStopStart drawn() {
        return hasNoMission ? new GoStopStart(leader, nagari, pushes, step, null, false, folded) : this;
    }

    /** The start from which these rules deal a round with exactly this one's mission, or with none. */
    GoStopStart drawingNothing(GoStopRules rules) {
        return rules.missions() && mission == null ? withoutMission() : this;
    }

    /** The mission that follows from some cards and the step. They must tell nothing of the hands or the stock. */
    Mission missionFrom(Iterable<Card> cards) {
        byte[] hash = new Sha256()
                .add("hwatu mission " + Text.spaced(cards) + " " + step)
                .finish();
        return Mission.draw(ByteBuffer.wrap(hash).getLong());
    }

    /** Refuses a start that a round of two or three can't have under these rules. */
    void requireFits(GoStopRules rules) {
        requireFits(rules, rules.players(), false);
    }

    void requireFits(GoStopRules rules, int seats, boolean yeonsa) {
        Checks.leader(leader, seats);
        Rounds.requirePushesWithin(pushes, rules.pushLimit());
        if (!folded.isEmpty()) {
            Checks.require(yeonsa, () -> PlayFaults.FOLDED_WITHOUT_YEONSA.of());
            folded.forEach(seat -> Checks.seat(seat, seats));
            Checks.require(!folded.contains(leader), () -> PlayFaults.LEADER_FOLDED.of(leader));
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoStopStart that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    private List<?> parts() {
        return Arrays.asList(leader, nagari, pushes, step, mission, hasNoMission, folded);
    }

    @Override
    public String toString() {
        return new Description("GoStopStart")
                .add("leader " + leader)
                .count(nagari, "nagari")
                .count(pushes, "push")
                .addIf(mission != null, "mission " + mission)
                .addIf(hasNoMission, "no mission")
                .addIf(!folded.isEmpty(), "folded " + folded)
                .add("step " + step)
                .toString();
    }
}
