package io.github.hwatu.gostop.score;

import static io.github.hwatu.card.mask.Masks.GUKJIN;
import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.count;

import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.rules.GukjinRule;
import java.util.Arrays;

/**
 * A pile's points with 국진 where the rules put it. It looks up what {@link Points} gives for each count, since the
 * branches of working it out can't be predicted.
 */
final class BestPoints {
    /** Above any worth of 피. */
    private static final int PI_SLOTS = 64;

    /** Above any number of 광 or 열끗. */
    private static final int CARD_SLOTS = 10;

    /** By the rule for 국진. No other setting changes these. */
    private static final byte[][] YEOLKKEUT_AND_PI =
            Arrays.stream(GukjinRule.values()).map(BestPoints::yeolkkeutAndPi).toArray(byte[][]::new);

    private final Points points;
    private final byte[] gwang = new byte[2 * CARD_SLOTS];
    private final byte[] underTheRule;

    BestPoints(Points points, GukjinRule rule) {
        this.points = points;
        this.underTheRule = YEOLKKEUT_AND_PI[rule.ordinal()];
        for (int slot = 2 * Points.GWANG_TO_SCORE; slot / 2 <= count(Masks.GWANG); slot++) {
            gwang[slot] = (byte) points.forGwang(slot / 2, slot % 2 == 1);
        }
    }

    private static byte[] yeolkkeutAndPi(GukjinRule rule) {
        byte[] best = new byte[2 * CARD_SLOTS * PI_SLOTS];
        for (int slot = 0; slot < 2 * CARD_SLOTS; slot++) {
            for (Tally gukjin : Tally.options(slot % 2 == 1 ? GUKJIN : NONE, rule, null)) {
                int yeolkkeut = slot / 2 - count(gukjin.piCards());
                for (int pi = 0; pi < PI_SLOTS; pi++) {
                    int at = slot * PI_SLOTS + pi;
                    best[at] =
                            (byte) Math.max(best[at], Points.forYeolkkeut(yeolkkeut) + Points.forPi(pi + gukjin.pi()));
                }
            }
        }
        return best;
    }

    int of(long pile) {
        return of(pile, underTheRule);
    }

    /** With 국진 where another rule puts it. */
    int of(long pile, GukjinRule rule) {
        return of(pile, YEOLKKEUT_AND_PI[rule.ordinal()]);
    }

    private int of(long pile, byte[] yeolkkeutAndPi) {
        return gwang[slot(pile, Masks.GWANG, Masks.BI_GWANG)]
                + yeolkkeutAndPi[slot(pile, Masks.YEOLKKEUT, Masks.GUKJIN) * PI_SLOTS + Masks.piWorth(pile)]
                + points.forTtiAndSets(pile);
    }

    /** The count of a family, and whether its special card is among them. */
    private static int slot(long pile, long family, long special) {
        return 2 * count(pile, family) + count(pile, special);
    }
}
