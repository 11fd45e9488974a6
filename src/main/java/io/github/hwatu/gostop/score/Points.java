package io.github.hwatu.gostop.score;

import static java.lang.Long.bitCount;

import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.rules.GukjinRule;
import java.util.ArrayList;
import java.util.List;

/**
 * The table of points. A pile is its bits, and {@code cup} is 국진's bit where it is counted as 피 and otherwise 0.
 */
final class Points {
    static final int GWANG_TO_SCORE = 3;
    static final int PI_TO_SCORE = 10;
    private static final int CARDS_TO_SCORE = 5;
    private static final int GODORI = 5;
    private static final int DAN = 3;

    private Points() {}

    /** The points with 국진 where the rules put it. */
    static int best(long pile, GukjinRule gukjin, int fourGwang) {
        long cup = pile & Masks.GUKJIN;
        int asYeolkkeut = movable(pile, gukjin == GukjinRule.SSANGPI ? cup : 0);
        int asPi = movable(pile, gukjin == GukjinRule.YEOLKKEUT ? 0 : cup);
        return fixed(pile, fourGwang) + Math.max(asYeolkkeut, asPi);
    }

    static int placed(long pile, long cup, int fourGwang) {
        return fixed(pile, fourGwang) + movable(pile, cup);
    }

    static List<ScoreLine> lines(long pile, long cup, int fourGwang) {
        List<ScoreLine> lines = new ArrayList<>();
        add(lines, gwangItem(pile), gwang(pile, fourGwang), pile & Masks.GWANG);
        add(lines, ScoreItem.YEOLKKEUT, yeolkkeut(pile, cup), pile & Masks.YEOLKKEUT & ~cup);
        add(lines, ScoreItem.GODORI, set(pile, Masks.GODORI, GODORI), Masks.GODORI);
        add(lines, ScoreItem.TTI, tti(pile), pile & Masks.TTI);
        add(lines, ScoreItem.HONGDAN, set(pile, Masks.HONGDAN, DAN), Masks.HONGDAN);
        add(lines, ScoreItem.CHEONGDAN, set(pile, Masks.CHEONGDAN, DAN), Masks.CHEONGDAN);
        add(lines, ScoreItem.CHODAN, set(pile, Masks.CHODAN, DAN), Masks.CHODAN);
        add(lines, ScoreItem.PI, pi(pile, cup), (pile & Masks.PI) | cup);
        return List.copyOf(lines);
    }

    static int piCount(long pile, long cup) {
        return Masks.piWorth(pile) + 2 * bitCount(cup);
    }

    static int yeolkkeutCount(long pile, long cup) {
        return bitCount(pile & Masks.YEOLKKEUT) - bitCount(cup);
    }

    private static void add(List<ScoreLine> lines, ScoreItem item, int points, long cards) {
        if (points > 0) {
            int count = item == ScoreItem.PI ? piCount(cards, cards & Masks.GUKJIN) : bitCount(cards);
            lines.add(new ScoreLine(item, points, count, Masks.toSet(cards)));
        }
    }

    /** The families that 국진 has no part in. */
    private static int fixed(long pile, int fourGwang) {
        return gwang(pile, fourGwang)
                + set(pile, Masks.GODORI, GODORI)
                + tti(pile)
                + set(pile, Masks.HONGDAN, DAN)
                + set(pile, Masks.CHEONGDAN, DAN)
                + set(pile, Masks.CHODAN, DAN);
    }

    private static int movable(long pile, long cup) {
        return yeolkkeut(pile, cup) + pi(pile, cup);
    }

    private static int gwang(long pile, int fourGwang) {
        int count = bitCount(pile & Masks.GWANG);
        if (count < GWANG_TO_SCORE) {
            return 0;
        }
        return count == 3 ? 3 - bitCount(pile & Masks.BI_GWANG) : count == 4 ? fourGwang : 15;
    }

    private static ScoreItem gwangItem(long pile) {
        return switch (bitCount(pile & Masks.GWANG)) {
            case 5 -> ScoreItem.OGWANG;
            case 4 -> ScoreItem.SAGWANG;
            default -> (pile & Masks.BI_GWANG) == 0 ? ScoreItem.SAMGWANG : ScoreItem.BISAMGWANG;
        };
    }

    private static int yeolkkeut(long pile, long cup) {
        return oneFrom(CARDS_TO_SCORE, yeolkkeutCount(pile, cup));
    }

    private static int tti(long pile) {
        return oneFrom(CARDS_TO_SCORE, bitCount(pile & Masks.TTI));
    }

    private static int pi(long pile, long cup) {
        return oneFrom(PI_TO_SCORE, piCount(pile, cup));
    }

    /** One point at the threshold, and one for each more. */
    private static int oneFrom(int threshold, int count) {
        return Math.max(0, count - threshold + 1);
    }

    private static int set(long pile, long set, int points) {
        return (pile & set) == set ? points : 0;
    }
}
