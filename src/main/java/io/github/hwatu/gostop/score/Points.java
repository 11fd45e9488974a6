package io.github.hwatu.gostop.score;

import static java.lang.Long.bitCount;

import io.github.hwatu.card.mask.Masks;
import java.util.ArrayList;
import java.util.List;

/**
 * The rules of points. A pile is its bits, and {@code cup} is 국진's bit where it is counted as 피 and otherwise 0.
 */
final class Points {
    static final int GWANG_TO_SCORE = 3;
    static final int PI_TO_SCORE = 10;
    private static final int CARDS_TO_SCORE = 5;
    private static final int GUKJIN_AS_PI = 2;
    private static final int GODORI = 5;
    private static final int DAN = 3;

    private Points() {}

    static int gwang(int count, int biGwang, int fourGwang) {
        if (count < GWANG_TO_SCORE) {
            return 0;
        }
        return count == 3 ? 3 - biGwang : count == 4 ? fourGwang : 15;
    }

    /** The points for 열끗 and 피, with 국진 among the 열끗 or so many of it moved to the 피. */
    static int yeolkkeutAndPi(int yeolkkeut, int pi, int cups) {
        return oneFrom(CARDS_TO_SCORE, yeolkkeut - cups) + oneFrom(PI_TO_SCORE, pi + GUKJIN_AS_PI * cups);
    }

    static int ttiAndSets(long pile) {
        return tti(pile)
                + set(pile, Masks.GODORI, GODORI)
                + set(pile, Masks.HONGDAN, DAN)
                + set(pile, Masks.CHEONGDAN, DAN)
                + set(pile, Masks.CHODAN, DAN);
    }

    static int placed(long pile, long cup, int fourGwang) {
        return gwang(pile, fourGwang)
                + yeolkkeutAndPi(bitCount(pile & Masks.YEOLKKEUT), Masks.piWorth(pile), bitCount(cup))
                + ttiAndSets(pile);
    }

    static List<ScoreLine> lines(long pile, long cup, int fourGwang) {
        List<ScoreLine> lines = new ArrayList<>();
        add(lines, gwangItem(pile), gwang(pile, fourGwang), pile & Masks.GWANG);
        add(
                lines,
                ScoreItem.YEOLKKEUT,
                oneFrom(CARDS_TO_SCORE, yeolkkeutCount(pile, cup)),
                pile & Masks.YEOLKKEUT & ~cup);
        add(lines, ScoreItem.GODORI, set(pile, Masks.GODORI, GODORI), Masks.GODORI);
        add(lines, ScoreItem.TTI, tti(pile), pile & Masks.TTI);
        add(lines, ScoreItem.HONGDAN, set(pile, Masks.HONGDAN, DAN), Masks.HONGDAN);
        add(lines, ScoreItem.CHEONGDAN, set(pile, Masks.CHEONGDAN, DAN), Masks.CHEONGDAN);
        add(lines, ScoreItem.CHODAN, set(pile, Masks.CHODAN, DAN), Masks.CHODAN);
        add(lines, ScoreItem.PI, oneFrom(PI_TO_SCORE, piCount(pile, cup)), (pile & Masks.PI) | cup);
        return List.copyOf(lines);
    }

    static int piCount(long pile, long cup) {
        return Masks.piWorth(pile) + GUKJIN_AS_PI * bitCount(cup);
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

    private static int gwang(long pile, int fourGwang) {
        return gwang(bitCount(pile & Masks.GWANG), bitCount(pile & Masks.BI_GWANG), fourGwang);
    }

    private static ScoreItem gwangItem(long pile) {
        return switch (bitCount(pile & Masks.GWANG)) {
            case 5 -> ScoreItem.OGWANG;
            case 4 -> ScoreItem.SAGWANG;
            default -> (pile & Masks.BI_GWANG) == 0 ? ScoreItem.SAMGWANG : ScoreItem.BISAMGWANG;
        };
    }

    private static int tti(long pile) {
        return oneFrom(CARDS_TO_SCORE, bitCount(pile & Masks.TTI));
    }

    /** One point at the threshold, and one for each more. */
    private static int oneFrom(int threshold, int count) {
        return Math.max(0, count - threshold + 1);
    }

    private static int set(long pile, long set, int points) {
        return (pile & set) == set ? points : 0;
    }
}
