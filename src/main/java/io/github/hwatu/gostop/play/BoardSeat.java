package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.common;
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.toSet;
import static io.github.hwatu.card.mask.Masks.union;

import io.github.hwatu.card.CardKind;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Score;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * One seat's pile as it is laid out on a {@link Board}: in four rows, with 국진 in the row where it counts. Immutable.
 */
public final class BoardSeat {
    private final long pile;
    private final Score score;
    private final NextPoint nextPoint;

    BoardSeat(CardSet pile, Score score, NextPoint nextPoint) {
        this.pile = Masks.of(pile);
        this.score = score;
        this.nextPoint = nextPoint;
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
        return worthAsPi(pi());
    }

    static int worthAsPi(CardSet row) {
        return Masks.piWorth(Masks.of(row)) + 2 * Masks.count(Masks.of(row), Masks.GUKJIN);
    }

    /**
     * Returns how far a row is from its next point under the table's scoring: the fewest further 광, 열끗 or 띠, or the
     * least further worth of 피, with which that row adds to the pile's points. 쌍피 and jokers are in the row of 피.
     *
     * <p>It is empty if the row can score no more, because it is full or the cards that it needs lie in other piles. 피
     * can be won from another pile, so it is never lost. The turns that are left play no part.
     *
     * <p>Sets such as godori (고도리), hongdan (홍단) and the table's own don't count here, since they need particular
     * cards; the hints track those. Gukjin (국진) counts where it lies. Under the rule {@code gukjin best} it moves by
     * itself to where it scores more, so a pile with gukjin and seven 피 is one 피 from a point.
     */
    public OptionalInt toNextPoint(CardKind row) {
        return nextPoint.distance(toSet(pile), row);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BoardSeat that
                && pile == that.pile
                && score.equals(that.score)
                && nextPoint.equals(that.nextPoint);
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
