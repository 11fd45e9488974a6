package io.github.hwatu.gostop.score;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.rules.OwnSet;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One item of a {@link Score}. */
public final class ScoreLine {
    private final ScoreItem item;
    private final int points;
    private final int count;
    private final CardSet cards;
    private final @Nullable OwnSet set;

    ScoreLine(ScoreItem item, int points, int count, CardSet cards) {
        this.item = item;
        this.points = points;
        this.count = count;
        this.cards = cards;
        this.set = null;
    }

    ScoreLine(OwnSet set) {
        this.item = ScoreItem.OWN_SET;
        this.points = set.points();
        this.count = set.cards().size();
        this.cards = set.cards();
        this.set = set;
    }

    /** Returns the item's id, such as {@code godori}; for one of the table's own sets, its name. */
    public String id() {
        return set == null ? item.id() : set.name();
    }

    /** Returns the table's own set that the line is for, if it is for one. */
    public Optional<OwnSet> ownSet() {
        return Optional.ofNullable(set);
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

    /** Returns the cards of this line; none where the win was not given as cards, but for an own set's. */
    public CardSet cards() {
        return cards;
    }

    ScoreLine withoutCards() {
        return set != null ? this : new ScoreLine(item, points, count, CardSet.empty());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ScoreLine that
                && item == that.item
                && points == that.points
                && count == that.count
                && cards.equals(that.cards)
                && Objects.equals(set, that.set);
    }

    @Override
    public int hashCode() {
        return Objects.hash(item, points, count, cards);
    }

    @Override
    public String toString() {
        return id() + " " + points;
    }
}
