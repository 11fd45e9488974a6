package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.GUKJIN;
import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.PI;
import static io.github.hwatu.card.mask.Masks.WORTH_ONE;
import static io.github.hwatu.card.mask.Masks.WORTH_THREE;
import static io.github.hwatu.card.mask.Masks.WORTH_TWO;
import static io.github.hwatu.card.mask.Masks.common;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.firstOf;
import static io.github.hwatu.card.mask.Masks.piWorth;
import static io.github.hwatu.card.mask.Masks.union;

/** Which cards a pile gives up for a debt of 피. */
final class PiDebt {
    private PiDebt() {}

    /** 국진 that can be paid is worth two, and goes after the other cards of that worth. */
    static long paymentWithGukjin(long pile, int debt) {
        return payment(pile, common(pile, GUKJIN), debt);
    }

    static long payment(long pile, int debt) {
        return payment(pile, NONE, debt);
    }

    /** The smallest total that covers the debt; of those the most plain 피, then the most cards worth two. */
    private static long payment(long pile, long gukjin, int debt) {
        long ones = common(pile, WORTH_ONE);
        long twos = common(pile, WORTH_TWO);
        long three = common(pile, WORTH_THREE);
        for (int total = debt; total < piWorth(pile) + 2 * count(gukjin); total++) {
            for (int plain = Math.min(count(ones), total); plain >= 0; plain--) {
                int rest = total - plain;
                // The only card worth three is needed just when the rest is odd.
                long odd = rest % 2 == 0 ? NONE : three;
                int doubles = (rest - piWorth(odd)) / 2;
                if (doubles >= 0 && doubles <= count(twos) + count(gukjin) && 2 * doubles + piWorth(odd) == rest) {
                    return union(
                            union(
                                    firstOf(ones, plain),
                                    doubles > count(twos) ? union(twos, gukjin) : firstOf(twos, doubles)),
                            odd);
                }
            }
        }
        return union(common(pile, PI), gukjin);
    }
}
