package io.github.hwatu.gostop.score;

import static io.github.hwatu.card.mask.Masks.BI_GWANG;
import static io.github.hwatu.card.mask.Masks.CHEONGDAN;
import static io.github.hwatu.card.mask.Masks.CHODAN;
import static io.github.hwatu.card.mask.Masks.GODORI;
import static io.github.hwatu.card.mask.Masks.GWANG;
import static io.github.hwatu.card.mask.Masks.HONGDAN;
import static io.github.hwatu.card.mask.Masks.TTI;
import static io.github.hwatu.card.mask.Masks.common;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.hasAll;
import static io.github.hwatu.card.mask.Masks.hasAny;
import static io.github.hwatu.card.mask.Masks.toSet;

import io.github.hwatu.internal.Lists;
import java.util.List;

/** The rules of points. */
final class Points {
    static final int GWANG_TO_SCORE = 3;
    static final int PI_TO_SCORE = 10;
    static final int GUKJIN_AS_PI = 2;
    static final int CARDS_TO_SCORE = 5;
    private static final int FOR_GODORI = 5;
    private static final int FOR_A_DAN = 3;

    private Points() {}

    static int forGwang(int count, boolean hasBiGwang, int fourGwang) {
        return switch (count) {
            case 3 -> hasBiGwang ? 2 : 3;
            case 4 -> fourGwang;
            case 5 -> 15;
            default -> 0;
        };
    }

    static int forYeolkkeut(int count) {
        return oneFrom(CARDS_TO_SCORE, count);
    }

    static int forPi(int worth) {
        return oneFrom(PI_TO_SCORE, worth);
    }

    /** The points that no placement of 국진 changes, but for those of the 광. */
    static int forTtiAndSets(long pile) {
        return forTti(pile) + forGodori(pile) + forDan(pile, HONGDAN) + forDan(pile, CHEONGDAN) + forDan(pile, CHODAN);
    }

    static int of(Tally tally, int fourGwang) {
        return forGwang(tally, fourGwang)
                + forYeolkkeut(tally.yeolkkeut())
                + forPi(tally.pi())
                + forTtiAndSets(tally.pile());
    }

    static List<ScoreLine> lines(Tally tally, int fourGwang) {
        long pile = tally.pile();
        return Lists.filter(
                List.of(
                        line(gwangItem(pile), forGwang(tally, fourGwang), common(pile, GWANG)),
                        line(ScoreItem.YEOLKKEUT, forYeolkkeut(tally.yeolkkeut()), tally.yeolkkeutCards()),
                        line(ScoreItem.GODORI, forGodori(pile), GODORI),
                        line(ScoreItem.TTI, forTti(pile), common(pile, TTI)),
                        line(ScoreItem.HONGDAN, forDan(pile, HONGDAN), HONGDAN),
                        line(ScoreItem.CHEONGDAN, forDan(pile, CHEONGDAN), CHEONGDAN),
                        line(ScoreItem.CHODAN, forDan(pile, CHODAN), CHODAN),
                        new ScoreLine(ScoreItem.PI, forPi(tally.pi()), tally.pi(), toSet(tally.piCards()))),
                line -> line.points() > 0);
    }

    private static ScoreLine line(ScoreItem item, int points, long cards) {
        return new ScoreLine(item, points, count(cards), toSet(cards));
    }

    private static int forGwang(Tally tally, int fourGwang) {
        return forGwang(tally.gwang(), hasAny(tally.pile(), BI_GWANG), fourGwang);
    }

    private static ScoreItem gwangItem(long pile) {
        return switch (count(pile, GWANG)) {
            case 5 -> ScoreItem.OGWANG;
            case 4 -> ScoreItem.SAGWANG;
            default -> hasAny(pile, BI_GWANG) ? ScoreItem.BISAMGWANG : ScoreItem.SAMGWANG;
        };
    }

    private static int forTti(long pile) {
        return oneFrom(CARDS_TO_SCORE, count(pile, TTI));
    }

    private static int forGodori(long pile) {
        return hasAll(pile, GODORI) ? FOR_GODORI : 0;
    }

    private static int forDan(long pile, long ribbons) {
        return hasAll(pile, ribbons) ? FOR_A_DAN : 0;
    }

    /** One point at the threshold, and one for each more. */
    private static int oneFrom(int threshold, int count) {
        return Math.max(0, count - threshold + 1);
    }
}
