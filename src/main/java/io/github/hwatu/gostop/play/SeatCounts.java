package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.countMonths;
import static io.github.hwatu.card.mask.Masks.toSet;

import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.internal.Description;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The counts of one seat, which change only now and then. */
final class SeatCounts {
    static final SeatCounts NONE = new SeatCounts(0, 0, 0, 0, 0, 0);

    /** The flip-only turns that are left. */
    final int flips;

    /** The 폭탄 that the bill counts. */
    final int bombs;

    final int ppeoks;
    final int pointsAtGo;

    /** The points of opening bonus earned from each opponent. */
    final int bonus;

    /** The cards shown by 흔들기 or 총통. */
    final long shown;

    private SeatCounts(int flips, int bombs, int ppeoks, int pointsAtGo, int bonus, long shown) {
        this.flips = flips;
        this.bombs = bombs;
        this.ppeoks = ppeoks;
        this.pointsAtGo = pointsAtGo;
        this.bonus = bonus;
        this.shown = shown;
    }

    SeatCounts withFlips(int count) {
        return new SeatCounts(count, bombs, ppeoks, pointsAtGo, bonus, shown);
    }

    SeatCounts withBombs(int count) {
        return new SeatCounts(flips, count, ppeoks, pointsAtGo, bonus, shown);
    }

    SeatCounts withPpeoks(int count) {
        return new SeatCounts(flips, bombs, count, pointsAtGo, bonus, shown);
    }

    SeatCounts withPointsAtGo(int points) {
        return new SeatCounts(flips, bombs, ppeoks, points, bonus, shown);
    }

    SeatCounts withBonus(int points) {
        return new SeatCounts(flips, bombs, ppeoks, pointsAtGo, points, shown);
    }

    SeatCounts withShown(long cards) {
        return new SeatCounts(flips, bombs, ppeoks, pointsAtGo, bonus, cards);
    }

    int shownMonths() {
        return countMonths(shown);
    }

    Description describe(int seat) {
        return new Description("Seat" + seat)
                .count(flips, "flip-only")
                .count(bombs, "bomb")
                .count(ppeoks, "ppeok")
                .count(pointsAtGo, "points at go")
                .count(bonus, "bonus")
                .addIf(shown != Masks.NONE, "shown " + toSet(shown));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SeatCounts that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    private List<?> parts() {
        return List.of(flips, bombs, ppeoks, pointsAtGo, bonus, shown);
    }
}
