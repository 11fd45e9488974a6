package io.github.hwatu.gostop.score;

import static io.github.hwatu.card.mask.Masks.GUKJIN;
import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.count;

import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.rules.GoStopRules;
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

    private static final BestPoints[][] BY_RULES = Arrays.stream(GukjinRule.values())
            .map(rule -> new BestPoints[] {new BestPoints(rule, 4), new BestPoints(rule, 5)})
            .toArray(BestPoints[][]::new);

    private final byte[] gwang = new byte[2 * CARD_SLOTS];
    private final byte[] yeolkkeutAndPi = new byte[2 * CARD_SLOTS * PI_SLOTS];

    private BestPoints(GukjinRule rule, int fourGwang) {
        for (int slot = 0; slot < gwang.length; slot++) {
            int cards = slot / 2;
            boolean hasSpecial = slot % 2 == 1;
            gwang[slot] = (byte) Points.forGwang(cards, hasSpecial, fourGwang);
            for (Tally gukjin : Tally.options(hasSpecial ? GUKJIN : NONE, rule, null)) {
                int yeolkkeut = cards - count(gukjin.piCards());
                for (int pi = 0; pi < PI_SLOTS; pi++) {
                    int at = slot * PI_SLOTS + pi;
                    int points = Points.forYeolkkeut(yeolkkeut) + Points.forPi(pi + gukjin.pi());
                    yeolkkeutAndPi[at] = (byte) Math.max(yeolkkeutAndPi[at], points);
                }
            }
        }
    }

    static BestPoints under(GukjinRule gukjin, GoStopRules rules) {
        return BY_RULES[gukjin.ordinal()][rules.fourGwangPoints() - 4];
    }

    int of(long pile) {
        return gwang[slot(pile, Masks.GWANG, Masks.BI_GWANG)]
                + yeolkkeutAndPi[slot(pile, Masks.YEOLKKEUT, Masks.GUKJIN) * PI_SLOTS + Masks.piWorth(pile)]
                + Points.forTtiAndSets(pile);
    }

    /** The count of a family, and whether its special card is among them. */
    private static int slot(long pile, long family, long special) {
        return 2 * count(pile, family) + count(pile, special);
    }
}
