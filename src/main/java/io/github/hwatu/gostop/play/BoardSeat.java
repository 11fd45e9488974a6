package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.common;
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.toSet;
import static io.github.hwatu.card.mask.Masks.union;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Score;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One seat's pile as it is laid out on a {@link Board}: in four rows, with 국진 in the row where it counts. Immutable.
 */
public final class BoardSeat {
    private final long pile;
    private final Score score;

    BoardSeat(CardSet pile, Score score) {
        this.pile = Masks.of(pile);
        this.score = score;
    }

    private long gukjinAsPi() {
        return score.gukjin().orElse(null) == GukjinPlacement.SSANGPI ? Masks.GUKJIN : Masks.NONE;
    }

    /** Returns the points line by line. */
    public Score score() {
        return score;
    }

    /** Returns the 광. */
    public CardSet gwang() {
        return toSet(common(pile, Masks.GWANG));
    }

    /** Returns the 열끗. */
    public CardSet yeolkkeut() {
        return toSet(minus(common(pile, Masks.YEOLKKEUT), gukjinAsPi()));
    }

    /** Returns the 띠. */
    public CardSet tti() {
        return toSet(common(pile, Masks.TTI));
    }

    /** Returns the 피, with the jokers. */
    public CardSet pi() {
        return toSet(union(common(pile, Masks.PI), gukjinAsPi()));
    }

    /** Returns what those 피 are worth. */
    public int piWorth() {
        return Masks.piWorth(pile) + 2 * Masks.count(gukjinAsPi());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BoardSeat that && pile == that.pile && score.equals(that.score);
    }

    @Override
    public int hashCode() {
        return Objects.hash(pile, score);
    }

    @Override
    public String toString() {
        return score + " (" + toSet(pile) + ")";
    }
}
