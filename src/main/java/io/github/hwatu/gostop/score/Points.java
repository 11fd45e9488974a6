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

import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules of points, at one table. */
final class Points {
    static final int GWANG_TO_SCORE = 3;
    static final int PI_TO_SCORE = 10;
    static final int GUKJIN_AS_PI = 2;
    static final int CARDS_TO_SCORE = 5;
    private final GoStopRules rules;
    private final int forGodori;
    private final int forHongdan;
    private final int forCheongdan;
    private final int forChodan;

    /** Each own set that counts, and the cards that a pile needs for it. */
    private final List<OwnSet> sets;

    private final long[] needed;

    Points(GoStopRules rules) {
        this(rules, rules.sets());
        for (int set = 0; set < needed.length; set++) {
            needed[set] = Masks.of(sets.get(set).cards());
        }
    }

    /** For a win without cards. It has the own sets that were named, whatever cards stand in for its counts. */
    Points(GoStopRules rules, List<OwnSet> named) {
        this.rules = rules;
        this.forGodori = rules.godoriPoints();
        this.forHongdan = rules.hongdanPoints();
        this.forCheongdan = rules.cheongdanPoints();
        this.forChodan = rules.chodanPoints();
        this.sets = named;
        this.needed = new long[named.size()];
    }

    int forGwang(int count, boolean hasBiGwang) {
        return switch (count) {
            case 3 -> hasBiGwang ? rules.threeGwangRainPoints() : rules.threeGwangPoints();
            case 4 -> hasBiGwang ? rules.fourGwangRainPoints() : rules.fourGwangPoints();
            case 5 -> rules.fiveGwangPoints();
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
    int forTtiAndSets(long pile) {
        return forTti(pile)
                + forSet(pile, GODORI, forGodori)
                + forSet(pile, HONGDAN, forHongdan)
                + forSet(pile, CHEONGDAN, forCheongdan)
                + forSet(pile, CHODAN, forChodan)
                + (needed.length == 0 ? 0 : forOwnSets(pile));
    }

    private int forOwnSets(long pile) {
        int points = 0;
        for (int set = 0; set < needed.length; set++) {
            points += hasAll(pile, needed[set]) ? sets.get(set).points() : 0;
        }
        return points;
    }

    /** The own sets that a pile has, whether they are points or factors. */
    List<OwnSet> ownSetsIn(long pile) {
        return sets.isEmpty() ? sets : Lists.filter(sets, set -> hasAll(pile, needed[sets.indexOf(set)]));
    }

    /** With 국진 where its holder chose, or else in the allowed place where it scores more, and on a tie as a 열끗. */
    Score bestScore(long pile, @Nullable GukjinPlacement chosen) {
        List<Tally> places = Tally.options(pile, rules.gukjin(), chosen);
        Score first = score(places.get(0));
        Score last = places.size() == 1 ? first : score(places.get(1));
        return last.points() > first.points() ? last : first;
    }

    Score score(Tally tally) {
        int points =
                forGwang(tally) + forYeolkkeut(tally.yeolkkeut()) + forPi(tally.pi()) + forTtiAndSets(tally.pile());
        return new Score(points, tally.gukjin(), () -> lines(tally));
    }

    private List<ScoreLine> lines(Tally tally) {
        long pile = tally.pile();
        List<ScoreLine> lines = new ArrayList<>();
        add(lines, gwangItem(pile), forGwang(tally), common(pile, GWANG));
        add(lines, ScoreItem.YEOLKKEUT, forYeolkkeut(tally.yeolkkeut()), tally.yeolkkeutCards());
        add(lines, ScoreItem.GODORI, forSet(pile, GODORI, forGodori), GODORI);
        add(lines, ScoreItem.TTI, forTti(pile), common(pile, TTI));
        add(lines, ScoreItem.HONGDAN, forSet(pile, HONGDAN, forHongdan), HONGDAN);
        add(lines, ScoreItem.CHEONGDAN, forSet(pile, CHEONGDAN, forCheongdan), CHEONGDAN);
        add(lines, ScoreItem.CHODAN, forSet(pile, CHODAN, forChodan), CHODAN);
        if (tally.pi() >= PI_TO_SCORE) {
            lines.add(new ScoreLine(ScoreItem.PI, forPi(tally.pi()), tally.pi(), toSet(tally.piCards())));
        }
        for (OwnSet set : ownSetsIn(pile)) {
            if (set.points() > 0) {
                lines.add(new ScoreLine(set));
            }
        }
        return Collections.unmodifiableList(lines);
    }

    /** What scores nothing has no line. */
    private static void add(List<ScoreLine> lines, ScoreItem item, int points, long cards) {
        if (points > 0) {
            lines.add(new ScoreLine(item, points, count(cards), toSet(cards)));
        }
    }

    private int forGwang(Tally tally) {
        return forGwang(tally.gwang(), hasAny(tally.pile(), BI_GWANG));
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

    private static int forSet(long pile, long cards, int points) {
        return hasAll(pile, cards) ? points : 0;
    }

    /** One point at the threshold, and one for each more. */
    private static int oneFrom(int threshold, int count) {
        return Math.max(0, count - threshold + 1);
    }
}
