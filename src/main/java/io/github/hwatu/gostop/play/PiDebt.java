package io.github.hwatu.gostop.play;

import static java.lang.Long.bitCount;

import io.github.hwatu.card.mask.Masks;

/** Which cards a pile gives up for a debt of 피. */
final class PiDebt {
    private PiDebt() {}

    /** The smallest total that covers the debt; of those the most plain 피, then the most cards worth two. */
    static long payment(long pile, int debt) {
        long ones = pile & Masks.WORTH_ONE;
        long twos = pile & Masks.WORTH_TWO;
        long three = pile & Masks.WORTH_THREE;
        for (int total = debt; total < Masks.piWorth(pile); total++) {
            for (int plain = Math.min(bitCount(ones), total); plain >= 0; plain--) {
                int rest = total - plain;
                // The only card worth three is needed just when the rest is odd.
                long odd = rest % 2 == 0 ? 0 : three;
                int doubles = (rest - 3 * bitCount(odd)) / 2;
                if (doubles >= 0 && doubles <= bitCount(twos) && 2 * doubles + 3 * bitCount(odd) == rest) {
                    return Masks.firstOf(ones, plain) | Masks.firstOf(twos, doubles) | odd;
                }
            }
        }
        return pile & Masks.PI;
    }
}
