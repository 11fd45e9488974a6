package io.github.hwatu.gostop.score;

import static io.github.hwatu.card.mask.Masks.NONE;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.check.Checks;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GobakRule;
import io.github.hwatu.gostop.rules.MeongttaRule;
import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules of the bill, applied to one win. */
final class Billing {
    private static final int YEOLKKEUT_FOR_MEONGTTA = 7;
    private static final int GOES_BEFORE_DOUBLING = 2;

    private final GoStopRules rules;
    private final WinFacts win;
    private final int losers;

    Billing(GoStopRules rules, WinFacts win) {
        this.rules = rules;
        this.win = win;
        this.losers = rules.players() - 1;
    }

    /** 총통 and 삼뻑. */
    Bill flat(ScoreItem item, int points) {
        List<Payment> payments = Lists.tabulate(losers, loser -> {
            List<Factor> factors = new ArrayList<>();
            addTableFactors(factors, loser);
            return payment(points, factors, null);
        });
        return new Bill(Score.flat(item, points), 0, 0, payments, null);
    }

    Bill ofPoints() {
        return bill(Score.flat(ScoreItem.COUNTED, win.points), (base, loser) -> {
            List<Factor> factors = winnersFactors();
            if (win.meongtta) {
                addMeongtta(factors, Factor.NO_COUNT, win.names(FactorKind.MEONGBAK, loser));
            }
            addDoubling(
                    factors,
                    FactorKind.PIBAK,
                    rules.pibakLimit() > 0 && win.names(FactorKind.PIBAK, loser),
                    Factor.NO_COUNT);
            addDoubling(
                    factors,
                    FactorKind.GWANGBAK,
                    rules.gwangbak() && win.names(FactorKind.GWANGBAK, loser),
                    Factor.NO_COUNT);
            addTableFactors(factors, loser);
            addGobak(factors, loser);
            return payment(base, factors, null);
        });
    }

    /** The winner's 국진 goes where it reaches the line, then for the larger bill, then for more points. */
    Bill ofPiles(List<CardSet> piles) {
        List<Bill> bills = new ArrayList<>();
        for (Tally winner : placements(piles, 0)) {
            bills.add(bill(
                    winner.score(rules),
                    (base, loser) -> smallestShare(base, winner, placements(piles, loser + 1), loser)));
        }
        return Collections.max(
                bills,
                Comparator.comparing((Bill bill) -> bill.score().points() >= rules.line())
                        .thenComparingLong(Bill::points)
                        .thenComparingInt(bill -> bill.score().points()));
    }

    private List<Tally> placements(List<CardSet> piles, int index) {
        return Tally.options(Masks.of(piles.get(index)), rules.gukjin(), win.gukjin.get(index));
    }

    private Payment smallestShare(int base, Tally winner, List<Tally> placements, int loser) {
        return Collections.min(
                Lists.map(placements, tally -> payment(base, factors(winner, tally, loser), tally.gukjin())),
                Comparator.comparingLong(Payment::share));
    }

    private List<Factor> factors(Tally winner, Tally loser, int index) {
        List<Factor> factors = winnersFactors();
        if (winner.yeolkkeut() >= YEOLKKEUT_FOR_MEONGTTA) {
            addMeongtta(factors, winner.yeolkkeut(), loser.yeolkkeut() == 0);
        }
        addDoubling(factors, FactorKind.PIBAK, isPibak(winner, loser), loser.pi());
        addDoubling(factors, FactorKind.GWANGBAK, isGwangbak(winner, loser), winner.gwang());
        addTableFactors(factors, index);
        addGobak(factors, index);
        if (loser.pile() == NONE && !rules.emptyPilePays()) {
            factors.add(new Factor(FactorKind.EMPTY_PILE, 0, Factor.NO_COUNT));
        }
        return factors;
    }

    /** 피박: the winner scored with 피 and this loser has few. */
    private boolean isPibak(Tally winner, Tally loser) {
        boolean spared = rules.pibakLimit() == 0 || (loser.pi() == 0 && rules.pibakSparesZero());
        return !spared && winner.pi() >= Points.PI_TO_SCORE && loser.pi() <= rules.pibakLimit();
    }

    /** 광박: the winner scored with 광 and this loser has none. */
    private boolean isGwangbak(Tally winner, Tally loser) {
        return rules.gwangbak() && winner.gwang() >= Points.GWANG_TO_SCORE && loser.gwang() == 0;
    }

    private List<Factor> winnersFactors() {
        List<Factor> factors = new ArrayList<>();
        addDoublings(factors, FactorKind.GO, win.goes - GOES_BEFORE_DOUBLING, win.goes);
        addDoublings(factors, FactorKind.SHAKE, win.shakes, win.shakes);
        addDoublings(factors, FactorKind.BOMB, rules.bombDoubles() ? win.bombs : 0, win.bombs);
        return factors;
    }

    private void addMeongtta(List<Factor> factors, int yeolkkeut, boolean loserHasNone) {
        MeongttaRule rule = rules.meongtta();
        addDoubling(factors, FactorKind.MEONGTTA, rule == MeongttaRule.ON, yeolkkeut);
        addDoubling(factors, FactorKind.MEONGBAK, rule == MeongttaRule.MEONGBAK && loserHasNone, yeolkkeut);
    }

    private void addTableFactors(List<Factor> factors, int loser) {
        addFactor(factors, FactorKind.NAGARI, nagariFactor(), win.nagari);
        factors.addAll(win.hostFactors);
        factors.addAll(win.factorsOn(loser));
    }

    /** Each 나가리 just before doubles the bill, up to the table's cap. */
    private long nagariFactor() {
        long factor = 1;
        for (int round = 0; round < win.nagari && factor < rules.nagariCap(); round++) {
            factor *= 2;
        }
        return factor;
    }

    /** 고박 doubles the caller's share in 맞고, and in 고스톱 only by a house rule. */
    private void addGobak(List<Factor> factors, int loser) {
        boolean doubles = losers == 1 || rules.gobak() == GobakRule.DOUBLED;
        addDoubling(factors, FactorKind.GOBAK, doubles && hasGobak() && win.gobak == loser, Factor.NO_COUNT);
    }

    private boolean hasGobak() {
        return win.gobak != WinFacts.NOBODY && rules.gobak() != GobakRule.OFF;
    }

    private int goBonus() {
        return switch (rules.goBonus()) {
            case EVERY -> win.goes;
            case FIRST_TWO -> Math.min(win.goes, GOES_BEFORE_DOUBLING);
            case UNTIL_DOUBLING -> win.goes <= GOES_BEFORE_DOUBLING ? win.goes : 0;
        };
    }

    private interface Share {
        Payment of(int base, int loser);
    }

    private Bill bill(Score score, Share share) {
        int goBonus = goBonus();
        List<Payment> payments =
                new ArrayList<>(Lists.tabulate(losers, loser -> share.of(score.points() + goBonus, loser)));
        if (losers == 2 && hasGobak()) {
            // 독박: the caller pays the other loser's share too.
            int other = 1 - win.gobak;
            long moved = payments.get(other).share();
            payments.set(win.gobak, payments.get(win.gobak).withDokbak(moved));
            payments.set(other, payments.get(other).withDokbak(-moved));
        }
        return new Bill(score, win.goes, goBonus, payments, null);
    }

    private static Payment payment(int base, List<Factor> factors, @Nullable GukjinPlacement gukjin) {
        long share = base;
        for (Factor factor : factors) {
            share = Checks.times(share, factor.times());
        }
        return new Payment(factors, gukjin, share);
    }

    private static void addDoubling(List<Factor> factors, FactorKind kind, boolean applies, int count) {
        addDoublings(factors, kind, applies ? 1 : 0, count);
    }

    private static void addDoublings(List<Factor> factors, FactorKind kind, int doublings, int count) {
        long times = 1;
        for (int doubling = 0; doubling < doublings; doubling++) {
            times *= 2;
        }
        addFactor(factors, kind, times, count);
    }

    private static void addFactor(List<Factor> factors, FactorKind kind, long times, int count) {
        if (times > 1) {
            factors.add(new Factor(kind, times, count));
        }
    }
}
