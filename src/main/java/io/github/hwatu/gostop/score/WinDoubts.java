package io.github.hwatu.gostop.score;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.Warning;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.check.Checks;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.rules.TwoCardBomb;
import io.github.hwatu.internal.FaultMessage;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.List;

/** What is unlikely about a win that can be billed all the same. */
final class WinDoubts {
    private final ScoreCalculator calculator;
    private final GoStopRules rules;
    private final WinFacts win;
    private final List<Warning> warnings = new ArrayList<>();

    WinDoubts(ScoreCalculator calculator, WinFacts win) {
        this.calculator = calculator;
        this.rules = calculator.rules();
        this.win = win;
    }

    List<Warning> all() {
        switch (win.kind) {
            case POINTS -> {
                doubtPoints();
                doubtCalls();
            }
            case PILES, COUNTS -> {
                if (canBeBilled()) {
                    doubtWinnersPoints();
                    doubtBiGwang();
                }
                doubtCalls();
            }
            case CHONGTONG, SAMPPEOK, HEODANG -> doubtWhatIsIgnored();
        }
        return List.copyOf(warnings);
    }

    private void doubtPoints() {
        if (win.points < rules.line()) {
            warn(BillFaults.POINTS_BELOW_LINE.of(win.points, rules.line(), ""));
        } else if (win.points > calculator.points(rules.deck().toSet())) {
            warn(BillFaults.POINTS_LIKE_COINS.of(win.points));
        }
    }

    /** A win that can't be billed has no points to doubt. It is for the bill to say what is wrong with it. */
    private boolean canBeBilled() {
        try {
            calculator.bill(win);
            return true;
        } catch (HwatuException refused) {
            return false;
        }
    }

    /** The first 고 is called at the line, and each question after it needs a point more. */
    private void doubtWinnersPoints() {
        List<CardSet> piles = win.kind == WinKind.PILES ? win.piles : CountedPiles.cardsFor(win.counts, rules);
        int points = calculator
                .pointsFor(win)
                .bestScore(Masks.of(piles.get(0)), win.gukjin.get(0))
                .points();
        if (points < rules.line()) {
            // A loser's counts need not name their sets, and so give no points.
            boolean isSwapped = win.piles.stream().skip(1).anyMatch(pile -> calculator.points(pile) >= rules.line());
            warn(BillFaults.POINTS_BELOW_LINE.of(points, rules.line(), isSwapped ? BillFaults.A_LOSER_HAS_ENOUGH : ""));
        } else if (points - rules.line() < win.goes) {
            Phrase goes = new Phrase(win.goes + (win.goes == 1 ? " go" : " goes"), win.goes + "고");
            warn(BillFaults.POINTS_BELOW_GOES.of(points, goes, (long) rules.line() + win.goes));
        }
    }

    /** "광2 비광" is two 광 to us, and three to many players. A loser escapes 광박 by either reading. */
    private void doubtBiGwang() {
        int allGwang = win.counts.stream().mapToInt(PileCounts::gwang).sum();
        if (win.kind != WinKind.COUNTS
                || !win.counts.get(0).mayMeanOneMoreGwang
                || allGwang == Masks.count(Masks.GWANG)) {
            return;
        }
        PileCounts winner = win.counts.get(0);
        WinFacts other = win.copy();
        other.counts = Lists.replace(win.counts, 0, winner.withGwang(winner.gwang() + 1));
        if (calculator.bill(other).points() != calculator.bill(win).points()) {
            warn(BillFaults.BIGWANG_UNCLEAR.of(winner.gwang(), winner.gwang() + 1));
        }
    }

    /** These are off as standard, so a person who names one has most likely forgotten to turn it on. */
    private void doubtRule(String name, String term, boolean isNamed, boolean isOn) {
        if (isNamed && !isOn) {
            warn(BillFaults.RULE_IS_OFF.of(name, new Phrase(name, term)));
        }
    }

    private void doubtCalls() {
        doubtRule("yeokgo", "역고", win.yeokgo, rules.yeokgo());
        doubtRule("ttibak", "띠박", win.names(FactorKind.TTIBAK, 0) || win.names(FactorKind.TTIBAK, 1), rules.ttibak());
        doubtRule("shodang", "쇼당", win.shodang != WinFacts.NOBODY, rules.shodang());
        win.sets.stream()
                .filter(set -> !mayHave(set))
                .forEach(set -> warn(BillFaults.SET_ABOVE_COUNTS.of(Text.quote(set.name()))));
        if (win.goes >= rules.handSize()) {
            warn(BillFaults.GOES_CANNOT_HAPPEN.of(win.goes));
        }
        if (cardsForShakesAndBombs() > rules.handSize()) {
            warn(BillFaults.SHAKES_CANNOT_HAPPEN.of(win.shakes, win.bombs, rules.handSize()));
        }
    }

    private boolean mayHave(OwnSet set) {
        if (win.kind == WinKind.POINTS) {
            return set.points() <= win.points;
        }
        PileCounts has = win.counts.get(0);
        PileCounts needs = PileCounts.of(set.cards());
        return needs.gwang() <= has.gwang()
                && needs.yeolkkeut() <= has.yeolkkeut()
                && needs.tti() <= has.tti()
                && needs.pi() <= has.pi()
                && has.namedCards().containsAll(needs.namedCards());
    }

    /** The fewest cards of a hand that make them. A month that is shown and then bombed needs one more than the 폭탄. */
    private long cardsForShakesAndBombs() {
        long forABomb = rules.twoCardBomb() == TwoCardBomb.DOUBLES ? 2 : 3;
        long both = Math.min(win.shakes, win.bombs);
        return both * (forABomb + 1) + (win.shakes - both) * 3 + (win.bombs - both) * forABomb;
    }

    private void doubtWhatIsIgnored() {
        if (win.goes > 0
                || win.shakes > 0
                || win.bombs > 0
                || win.gobak != WinFacts.NOBODY
                || win.yeokgo
                || win.shodang != WinFacts.NOBODY
                || win.missionFactor > 1) {
            warn(BillFaults.FLAT_BILL_IGNORES.of());
        }
    }

    private void warn(FaultMessage doubt) {
        warnings.add(Checks.warning(0, doubt));
    }
}
