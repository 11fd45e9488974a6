package io.github.hwatu.gostop.score;

import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.toSet;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.check.Checks;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GobakRule;
import io.github.hwatu.gostop.rules.MeongttaRule;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rules of the bill, applied to one win. */
final class Billing {
    private static final int GOES_BEFORE_DOUBLING = 2;

    private final GoStopRules rules;
    private final Points points;
    private final WinFacts win;
    private final int losers;

    Billing(GoStopRules rules, Points points, WinFacts win) {
        this.points = points;
        this.rules = rules;
        this.win = win;
        this.losers = rules.players() - 1;
    }

    /** 총통, 삼뻑 and 허당 take the carry, and no factor of the cards. */
    Bill flat(ScoreItem item, int worth) {
        List<Payment> payments = Lists.tabulate(losers, loser -> payment(worth, tableFactors(loser), null));
        return new Bill(Score.flat(item, worth), 0, 0, payments, false);
    }

    Bill ofPoints() {
        return bill(Score.flat(ScoreItem.COUNTED, win.points), (base, loser) -> {
            List<Factor> factors = commonFactors(loser, NONE);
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
            addDoubling(
                    factors, FactorKind.TTIBAK, rules.ttibak() && win.names(FactorKind.TTIBAK, loser), Factor.NO_COUNT);
            return payment(base, factors, null);
        });
    }

    Bill ofPiles(List<CardSet> piles) {
        return ofPiles(piles, 0);
    }

    /**
     * 기권: the leaver's own share of a 스톱 now, with the points lifted to the line. Nothing moves it to the other loser,
     * and it is at least the line times the carry.
     */
    Bill forfeit(List<CardSet> piles, int leaver) {
        Bill stop = ofPiles(piles, rules.line());
        Payment own = stop.payments().get(leaver).withDokbak(0);
        Payment least = payment(rules.line(), carry(), null);
        return own.share() >= least.share()
                ? new Bill(stop.score(), stop.goes(), stop.goBonus(), List.of(own), false)
                : new Bill(Score.flat(ScoreItem.LINE, rules.line()), 0, 0, List.of(least), false);
    }

    /** The winner's 국진 goes where it reaches the line, then for the larger bill, then for more points. */
    private Bill ofPiles(List<CardSet> piles, int fewestPoints) {
        Function<Tally, Bill> billFor = winner -> bill(
                points.score(winner).liftedTo(fewestPoints),
                (base, loser) -> smallestShare(base, winner, placements(piles, loser + 1), loser));
        List<Tally> places = placements(piles, 0);
        if (places.size() == 1) {
            return billFor.apply(places.get(0));
        }
        List<Bill> bills = Lists.map(places, billFor);
        List<Integer> scored = Lists.map(places, winner -> points.score(winner).points());
        Comparator<Integer> better = Comparator.comparing((Integer place) -> scored.get(place) >= rules.line())
                .thenComparingLong(place -> bills.get(place).points())
                .thenComparingInt(scored::get);
        return bills.get(better.compare(1, 0) > 0 ? 1 : 0);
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
        List<Factor> factors = commonFactors(index, winner.pile());
        if (winner.yeolkkeut() >= rules.meongttaFrom()) {
            addMeongtta(factors, winner.yeolkkeut(), loser.yeolkkeut() == 0);
        }
        addDoubling(factors, FactorKind.PIBAK, isPibak(winner, loser), loser.pi());
        addDoubling(factors, FactorKind.GWANGBAK, isGwangbak(winner, loser), winner.gwang());
        addDoubling(factors, FactorKind.TTIBAK, isTtibak(winner, loser), winner.tti());
        if (win.mission != null) {
            CardSet held = win.mission.cards().intersection(toSet(winner.pile()));
            addFactor(factors, FactorKind.MISSION, win.mission.factorFor(held), held.size());
        }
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

    /** 띠박: the winner scored with five 띠 or more and this loser has none. */
    private boolean isTtibak(Tally winner, Tally loser) {
        return rules.ttibak() && winner.tti() >= Points.CARDS_TO_SCORE && loser.tti() == 0;
    }

    /** The factors of a win by 스톱 that don't compare the winner's pile with a loser's. */
    private List<Factor> commonFactors(int loser, long winnersPile) {
        List<Factor> factors = tableFactors(loser);
        addFactor(factors, FactorKind.GO, rules.goDoubling().factorFor(win.goes), win.goes);
        addFactor(factors, FactorKind.SHAKE, doubled(win.shakes), win.shakes);
        addFactor(factors, FactorKind.BOMB, doubled(rules.bombDoubles() ? win.bombs : 0), win.bombs);
        addDoubling(factors, FactorKind.GOBAK, hasGobak() && win.gobak == loser && gobakDoubles(), Factor.NO_COUNT);
        addDoubling(factors, FactorKind.YEOKGO, rules.yeokgo() && win.yeokgo, Factor.NO_COUNT);
        addFactor(factors, FactorKind.MISSION, win.missionFactor, Factor.NO_COUNT);
        for (OwnSet set : points.ownSetsIn(winnersPile)) {
            if (set.factor() > 1) {
                factors.add(new Factor(set));
            }
        }
        return factors;
    }

    private void addMeongtta(List<Factor> factors, int yeolkkeut, boolean loserHasNone) {
        MeongttaRule rule = rules.meongtta();
        addDoubling(factors, FactorKind.MEONGTTA, rule == MeongttaRule.ON, yeolkkeut);
        addDoubling(factors, FactorKind.MEONGBAK, rule == MeongttaRule.MEONGBAK && loserHasNone, yeolkkeut);
    }

    /** The carry, and the host's own factors. */
    private List<Factor> tableFactors(int loser) {
        List<Factor> factors = carry();
        factors.addAll(win.hostFactors);
        factors.addAll(win.factorsOn(loser));
        return factors;
    }

    /** What the carry makes of one point. */
    long standingFactor() {
        return payment(1, carry(), null).share();
    }

    /** Each 나가리 just before doubles the bill, up to the table's cap. So does each push, outside that cap. */
    private List<Factor> carry() {
        long nagari = 1;
        for (int round = 0; round < win.nagari && nagari < rules.nagariCap(); round++) {
            nagari *= 2;
        }
        List<Factor> factors = new ArrayList<>();
        addFactor(factors, FactorKind.NAGARI, nagari, win.nagari);
        addFactor(factors, FactorKind.PUSH, doubled(win.pushes), win.pushes);
        return factors;
    }

    private boolean hasGobak() {
        return win.gobak != WinFacts.NOBODY && rules.gobak() != GobakRule.OFF;
    }

    /** 고박 doubles the caller's share in 맞고, and in 고스톱 only by a house rule. */
    private boolean gobakDoubles() {
        return losers == 1 || rules.gobak() == GobakRule.DOUBLED;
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

    /** Of two losers, one pays both shares if they called 고 (독박), or else if they refused a 쇼당. */
    private Bill bill(Score score, Share share) {
        int goBonus = goBonus();
        List<Payment> payments = Lists.tabulate(losers, loser -> share.of(score.points() + goBonus, loser));
        boolean byShodang = !hasGobak() && rules.shodang() && win.shodang != WinFacts.NOBODY;
        if (losers == 2 && (hasGobak() || byShodang)) {
            payments = paidByOne(payments, byShodang ? win.shodang : win.gobak);
        }
        return new Bill(score, win.goes, goBonus, payments, byShodang);
    }

    static Payment payment(int base, List<Factor> factors, @Nullable GukjinPlacement gukjin) {
        factors.sort(Comparator.comparing(Factor::kind));
        long share = base;
        for (Factor factor : factors) {
            share = Checks.times(share, factor.times());
        }
        return new Payment(factors, gukjin, share);
    }

    /** Two losers' payments, with the other's share moved to one of them. */
    static List<Payment> paidByOne(List<Payment> payments, int payer) {
        long moved = payments.get(1 - payer).share();
        return Lists.tabulate(2, loser -> payments.get(loser).withDokbak(loser == payer ? moved : -moved));
    }

    /** 1, doubled so many times. */
    static long doubled(int doublings) {
        return doublings <= 0 ? 1 : 2 * doubled(doublings - 1);
    }

    private static void addDoubling(List<Factor> factors, FactorKind kind, boolean applies, int count) {
        addFactor(factors, kind, applies ? 2 : 1, count);
    }

    private static void addFactor(List<Factor> factors, FactorKind kind, long times, int count) {
        if (times > 1) {
            factors.add(new Factor(kind, times, count));
        }
    }
}
