package io.github.hwatu.gostop.score;

import io.github.hwatu.card.CardSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One item of a {@link Score}. */
public final class ScoreLine {
    private final ScoreItem item;
    private final int points;
    private final int count;
    private final CardSet cards;

    ScoreLine(ScoreItem item, int points, int count, CardSet cards) {
        this.item = item;
        this.points = points;
        this.count = count;
        this.cards = cards;
    }

    /** Returns what the line is for. */
    public ScoreItem item() {
        return item;
    }

    /** Returns the points of this line. */
    public int points() {
        return points;
    }

    /** Returns how many cards make the line, or for 피 their worth; 0 for a line that no cards make. */
    public int count() {
        return count;
    }

    /** Returns the cards of this line; none where the win was not given as cards. */
    public CardSet cards() {
        return cards;
    }

    ScoreLine withoutCards() {
        return new ScoreLine(item, points, count, CardSet.empty());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ScoreLine that
                && item == that.item
                && points == that.points
                && count == that.count
                && cards.equals(that.cards);
    }

    @Override
    public int hashCode() {
        return Objects.hash(item, points, count, cards);
    }

    @Override
    public String toString() {
        return item.id() + " " + points;
    }
}
