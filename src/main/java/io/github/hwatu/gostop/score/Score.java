package io.github.hwatu.gostop.score;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.NotInEquals;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A pile's points, line by line. */
public final class Score {
    @NotInEquals
    private final int points;

    private final @Nullable GukjinPlacement gukjin;
    private final Supplier<List<ScoreLine>> lines;

    /** The lines are made when somebody asks: a bot wants only the points. */
    Score(int points, @Nullable GukjinPlacement gukjin, Supplier<List<ScoreLine>> lines) {
        this.points = points;
        this.gukjin = gukjin;
        this.lines = lines;
    }

    static Score flat(ScoreItem item, int points) {
        return new Score(points, null, () -> List.of(new ScoreLine(item, points, 0, CardSet.empty())));
    }

    /** Returns the sum of the lines. */
    public int points() {
        return points;
    }

    /**
     * Returns the lines of the score in the order of {@link ScoreItem}, except that {@code LINE} comes last. A kind of
     * card that scores nothing has no line.
     */
    public List<ScoreLine> lines() {
        return lines.get();
    }

    /** Returns where 국진 was counted; empty if the pile does not have it. */
    public Optional<GukjinPlacement> gukjin() {
        return Optional.ofNullable(gukjin);
    }

    /** In a forfeit, points below the line count as the line. */
    Score liftedTo(int line) {
        return points >= line
                ? this
                : new Score(
                        line,
                        gukjin,
                        () -> Lists.plus(lines(), new ScoreLine(ScoreItem.LINE, line - points, 0, CardSet.empty())));
    }

    Score withoutCards() {
        return new Score(points, gukjin, () -> Lists.map(lines(), ScoreLine::withoutCards));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Score that && gukjin == that.gukjin && lines().equals(that.lines());
    }

    @Override
    public int hashCode() {
        return Objects.hash(gukjin, lines());
    }

    @Override
    public String toString() {
        return points + " " + lines();
    }
}
