package io.github.hwatu.ppong;

import io.github.hwatu.game.Result;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** How a round of 뽕 ended, and each seat's score. It names no card. Immutable. */
public final class PpongResult implements Result {
    private final PpongEnding ending;
    private final List<PpongScore> scores;
    private final int nextLeader;

    PpongResult(PpongEnding ending, List<PpongScore> scores, int leader, NextLeader rule) {
        this.ending = ending;
        this.scores = scores;
        this.nextLeader = switch (rule) {
            case LOWEST -> firstWithTheLeast(leader, PpongScore::points);
            case HIGHEST -> firstWithTheLeast(leader, score -> -score.points());
            case NEXT -> (leader + 1) % scores.size();
        };
    }

    /** On a tie it is the first of them in order of play from the leader. */
    private int firstWithTheLeast(int leader, ToIntFunction<PpongScore> figure) {
        return Collections.min(
                Lists.tabulate(scores.size(), i -> (leader + i) % scores.size()),
                Comparator.comparingInt(seat -> figure.applyAsInt(scores.get(seat))));
    }

    @Override
    public PpongResultKind kind() {
        return scores.stream().anyMatch(score -> score.reason() == PpongReason.FAILED_STOP)
                ? PpongResultKind.FAILED_STOP
                : ending.kind;
    }

    /** Returns the seat that went out or called 스톱; empty where the stock ran out. */
    public OptionalInt endedBy() {
        return Rounds.optionalSeat(ending.seat);
    }

    /** Returns the seat on which a 바가지 fell, if one did. */
    public OptionalInt discarder() {
        return Rounds.optionalSeat(ending.discarder);
    }

    /** Returns each seat's score, with its reason. */
    public List<PpongScore> scores() {
        return scores;
    }

    /** Returns the points of each seat's score. Low is good. */
    @Override
    public List<Long> figures() {
        return Lists.map(scores, score -> (long) score.points());
    }

    /**
     * Returns the seat that {@code next-leader} names, as standard the lowest score; on a tie, the first of them in
     * order of play from the leader.
     */
    @Override
    public int nextLeader() {
        return nextLeader;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PpongResult that
                && ending.equals(that.ending)
                && scores.equals(that.scores)
                && nextLeader == that.nextLeader;
    }

    @Override
    public int hashCode() {
        return Objects.hash(ending, scores);
    }

    /** Returns the kind and the figures, as a record has them: {@code combination 4 31 -45 28}. */
    @Override
    public String toString() {
        return kind().id() + " " + Text.spaced(figures());
    }
}
