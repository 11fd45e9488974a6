package io.github.hwatu.gostop.play;

import static java.lang.Long.bitCount;

import io.github.hwatu.card.mask.Masks;

/**
 * The counts of one seat, which change only now and then.
 *
 * @param bombs those that the bill counts
 * @param shown the cards shown by 흔들기 or 총통
 * @param bonus the points of opening bonus earned from each opponent
 */
record Marks(int flips, int bombs, int ppeoks, int pointsAtGo, int bonus, long shown) {
    static final Marks NONE = new Marks(0, 0, 0, 0, 0, 0);

    Marks withFlips(int count) {
        return new Marks(count, bombs, ppeoks, pointsAtGo, bonus, shown);
    }

    Marks withBombs(int count) {
        return new Marks(flips, count, ppeoks, pointsAtGo, bonus, shown);
    }

    Marks withPpeoks(int count) {
        return new Marks(flips, bombs, count, pointsAtGo, bonus, shown);
    }

    Marks withPointsAtGo(int points) {
        return new Marks(flips, bombs, ppeoks, points, bonus, shown);
    }

    Marks withBonus(int points) {
        return new Marks(flips, bombs, ppeoks, pointsAtGo, points, shown);
    }

    Marks withShown(long cards) {
        return new Marks(flips, bombs, ppeoks, pointsAtGo, bonus, cards);
    }

    int shownMonths() {
        return bitCount(Masks.monthsOf(shown)) / 4;
    }
}
