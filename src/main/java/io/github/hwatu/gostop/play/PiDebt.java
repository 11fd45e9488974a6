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
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.piWorth;
import static io.github.hwatu.card.mask.Masks.union;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.Mission;
import java.util.Optional;

/** Which cards a pile gives up for a debt of 피. */
final class PiDebt {
    private PiDebt() {}

    /**
     * The 피 that are paid only after all others of the same worth. Under {@code spare-wanted-pi} they are the cards of
     * the mission and of the table's own sets.
     */
    static long spared(GoStopRules rules, Optional<Mission> mission) {
        if (!rules.spareWantedPi()) {
            return NONE;
        }
        long cards = Masks.of(mission.map(Mission::cards).orElse(CardSet.empty()));
        for (OwnSet set : rules.sets()) {
            cards = union(cards, Masks.of(set.cards()));
        }
        return cards;
    }

    /** The smallest total that covers the debt; of those the most plain 피, then the most cards worth two. */
    static long payment(long pile, int debt, boolean paysGukjin, long spared) {
        long gukjin = paysGukjin ? common(pile, GUKJIN) : NONE;
        long ones = common(pile, WORTH_ONE);
        long twos = union(common(pile, WORTH_TWO), gukjin);
        long three = common(pile, WORTH_THREE);
        for (int total = debt; total < piWorth(pile) + 2 * count(gukjin); total++) {
            for (int plain = Math.min(count(ones), total); plain >= 0; plain--) {
                int rest = total - plain;
                // The only card worth three is needed just when the rest is odd.
                long odd = rest % 2 == 0 ? NONE : three;
                int doubles = (rest - piWorth(odd)) / 2;
                if (doubles >= 0 && doubles <= count(twos) && 2 * doubles + piWorth(odd) == rest) {
                    return union(union(firstToGo(ones, plain, spared), firstToGo(twos, doubles, spared)), odd);
                }
            }
        }
        return union(common(pile, PI), gukjin);
    }

    /** So many cards of one worth, with the spared ones last. */
    private static long firstToGo(long cards, int wanted, long spared) {
        long others = inOrder(minus(cards, spared), wanted);
        return count(others) == wanted ? others : union(others, inOrder(common(cards, spared), wanted - count(others)));
    }

    /** Up to so many cards in card order, but with 국진 last. */
    private static long inOrder(long cards, int wanted) {
        return wanted >= count(cards) ? cards : firstOf(minus(cards, GUKJIN), wanted);
    }
}
