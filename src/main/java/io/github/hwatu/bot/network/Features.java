package io.github.hwatu.bot.network;

import static io.github.hwatu.card.mask.Masks.GUKJIN;
import static io.github.hwatu.card.mask.Masks.JOKERS;
import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.common;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.countMonths;
import static io.github.hwatu.card.mask.Masks.hasAny;
import static io.github.hwatu.card.mask.Masks.matching;
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.monthsOf;
import static io.github.hwatu.card.mask.Masks.onlyFirst;
import static io.github.hwatu.card.mask.Masks.piWorth;
import static io.github.hwatu.card.mask.Masks.sameMonth;
import static io.github.hwatu.card.mask.Masks.toSet;
import static io.github.hwatu.card.mask.Masks.union;
import static io.github.hwatu.card.mask.Masks.withoutFirst;

import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.JokerChongtong;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.ScoreCalculator;

/**
 * All that the network is told of a sight: the rules, the cards in play, each seat's pile and counts, the turn and the
 * caps.
 */
final class Features {

    /** A cap of so many times the stake is as good as none. */
    private static final float FAR_CAP = 1024;

    private final GoStopRules rules;
    private final ScoreCalculator calculator;
    private final int pibakLimit;
    private final SetFeatures sets;
    private final Rows ofRules = new Rows();

    Features(GoStopRules rules) {
        this.rules = rules;
        this.calculator = ScoreCalculator.of(rules);
        this.pibakLimit = rules.pibakLimit();
        this.sets = new SetFeatures(rules);
        addRules(ofRules);
    }

    /** Adds the rules that change how a round is best played. A rule at its standard value turns on no row. */
    private void addRules(Rows rows) {
        int standardLine = (rules.players() == 2 ? GoStopRules.matgo() : GoStopRules.goStop()).line();
        rows.choice(0, 1);
        rows.count((rules.line() - standardLine + 1) / 2, 4);
        rows.count((standardLine - rules.line() + 1) / 2, 2);
        rows.flag(rules.jokerSteals());
        rows.flag(rules.floorThreeSteals());
        rows.count(rules.finalTurnPpeok().ordinal(), 1);
        rows.flag(!rules.finalTurnGo());
        rows.count(rules.twoCardBomb().ordinal(), 2);
        rows.flag(rules.jappeokSteals() == 1);
        rows.count(rules.samppeokPoints() / 15, 3);
        rows.flag(rules.fourGwangPoints() > 4);
        rows.count(rules.gukjin().ordinal(), 4);
        rows.count(rules.goBonus().ordinal(), 2);
        rows.flag(pibakLimit == 0);
        rows.flag(!rules.pibakSparesZero());
        rows.flag(!rules.gwangbak());
        rows.count(rules.meongtta().ordinal(), 2);
        rows.flag(!rules.bombDoubles());
        rows.count(rules.gobak().ordinal(), 2);
        rows.count(rules.gobakPayer().ordinal(), 1);
        rows.flag(!rules.emptyPilePays());
        rows.flag(rules.gukjinPaid());
        rows.flag(rules.shodang());
        rows.count((rules.heodangPoints() + 9) / 10, 4);
        rows.flag(rules.yeokgo());
        rows.flag(rules.ttibak());
        rows.flag(rules.missions());
        addOwnScoring(rows);
    }

    /** A set that is prized above the standard is told with its cards, by {@link SetFeatures}. */
    private void addOwnScoring(Rows rows) {
        GoStopRules standard = GoStopRules.matgo();
        rows.count((rules.threeGwangPoints() - standard.threeGwangPoints() + 2) / 3, 2);
        rows.flag(rules.threeGwangRainPoints() > standard.threeGwangRainPoints());
        rows.flag(rules.fiveGwangPoints() > standard.fiveGwangPoints());
        rows.flag(rules.godoriPoints() < standard.godoriPoints());
        rows.count(standard.meongttaFrom() - rules.meongttaFrom(), 2);
        rows.flag(rules.meongttaFrom() > standard.meongttaFrom());
        rows.count(rules.goDoubling().ordinal(), 4);
        rows.count(rules.jokerSteals() ? rules.jokerTakes() - 1 : 0, 2);
        rows.flag(rules.jokerChongtong() != JokerChongtong.OFF);
    }

    /** The rows that these rules turn on in every sight. */
    Rows ofRules() {
        return ofRules;
    }

    /** Sets the rows to those of a sight, which come after the rules' own. */
    void describe(Sight sight, Rows rows) {
        rows.clear();
        rows.skip(ofRules.width);
        CardFeatures.add(sight, rows);
        for (int seat = 0; seat < rules.players(); seat++) {
            addPile(sight, seat, rows);
            addCounts(sight, seat, rows);
            rows.count(outs(sight, seat), 5);
        }
        addProspects(sight, rows);
        addTurn(sight, rows);
        for (int seat = 1; seat < rules.players(); seat++) {
            addCap(sight, 0, seat, sight.headroom.canWin[seat], rows);
            addCap(sight, seat, 0, sight.headroom.canLose[seat], rows);
        }
        sets.add(sight, rows);
    }

    /** How many times over the winner's stake, and a rough bill of today's piles, fit under a cap. A far cap is off. */
    private void addCap(Sight sight, int winner, int loser, float cap, Rows rows) {
        float room = cap / sight.stake(winner);
        boolean isFar = room >= FAR_CAP;
        rows.count(isFar ? 0 : halfOctaves(FAR_CAP / room) + 1, 20);
        rows.count(isFar ? 0 : halfOctaves(FAR_CAP / 8 * roughBill(sight, winner, loser) / room), 16);
    }

    private float roughBill(Sight sight, int winner, int loser) {
        long pile = sight.piles[winner];
        long beaten = sight.piles[loser];
        boolean pibak = pi(sight, winner, pile) >= 9 && pi(sight, loser, beaten) <= pibakLimit;
        boolean gwangbak = count(pile, Masks.GWANG) >= 3 && !hasAny(beaten, Masks.GWANG);
        return (Math.max(points(sight, pile), rules.line()) + sight.goes[winner])
                * (pibak ? 2f : 1f)
                * (gwangbak ? 2 : 1);
    }

    private static int halfOctaves(float ratio) {
        return Math.getExponent(ratio * ratio);
    }

    private void addPile(Sight sight, int seat, Rows rows) {
        long pile = sight.piles[seat];
        int pi = pi(sight, seat, pile);
        int points = points(sight, pile);
        boolean hasGukjin = hasAny(pile, GUKJIN);
        rows.count(pi, 18);
        rows.count(pibakLimit == 0 ? 0 : pibakLimit + 1 - pi, 6);
        rows.count(2 * count(pile, Masks.GWANG) - count(pile, Masks.BI_GWANG), 9);
        rows.count(count(pile, minus(Masks.YEOLKKEUT, sight.gukjin == GukjinPlacement.SSANGPI ? GUKJIN : NONE)), 8);
        rows.count(count(pile, Masks.TTI), 8);
        rows.choice(hasGukjin ? (sight.gukjin == null ? 0 : 1 + sight.gukjin.ordinal()) : Rows.OFF, 3);
        rows.count(points <= 10 ? points : 10 + (points - 9) / 2, 18);
        rows.choice(Math.min(Math.max(lacking(sight, seat, points) + 2, 0), 10), 11);
        rows.count(CardFeatures.soleHolder(sight, Masks.GODORI) == seat + 1 ? count(pile, Masks.GODORI) : 0, 3);
        int begun = 0;
        int nearly = 0;
        for (long dan : CardFeatures.DANS) {
            int held = CardFeatures.soleHolder(sight, dan) == seat + 1 ? count(pile, dan) : 0;
            begun += held == 1 ? 1 : 0;
            nearly += held == 2 ? 1 : 0;
        }
        rows.count(begun, 2);
        rows.count(nearly, 2);
        rows.flag(hasAny(pile, Masks.PI) && !hasAny(pile, Masks.WORTH_ONE));
    }

    private static void addCounts(Sight sight, int seat, Rows rows) {
        rows.count(sight.turns[seat], 10);
        rows.count(sight.flips[seat], 3);
        rows.count(sight.goes[seat], 4);
        rows.count(sight.ppeoks[seat], 2);
        rows.count(sight.runs[seat], 4);
        rows.count(sight.doublings[seat], 2);
        rows.count(seat == 0 ? 0 : Math.getExponent(sight.stake(seat) / sight.stake(0)), 3);
        rows.count(seat == 0 ? 0 : Math.getExponent(sight.stake(0) / sight.stake(seat)), 3);
    }

    /** How many of the unseen cards would bring a seat to 고 or 스톱 with what they take from the floor. */
    private int outs(Sight sight, int seat) {
        int outs = 0;
        for (long rest = common(sight.unseen, monthsOf(sight.floor)); rest != NONE; rest = withoutFirst(rest)) {
            long taken = union(onlyFirst(rest), matching(sight.floor, rest));
            outs += lacking(sight, seat, points(sight, union(sight.piles[seat], taken))) <= 0 ? 1 : 0;
        }
        return outs;
    }

    /** The pile with the months that nobody else can take, and then with all that the hand matches too. */
    private void addProspects(Sight sight, Rows rows) {
        long mine = union(sight.hand, sight.floor);
        long sure = minus(monthsOf(sight.hand), monthsOf(sight.unseen));
        long matched = common(monthsOf(sight.hand), monthsOf(sight.floor));
        long withSure = union(union(sight.piles[0], common(sight.hand, JOKERS)), common(mine, sure));
        addProspect(sight, withSure, rows);
        addProspect(sight, union(withSure, common(mine, matched)), rows);
        rows.count(countMonths(sure), 4);
        rows.count(countMonths(minus(matched, sure)), 5);
        rows.count(count(minus(minus(sight.hand, JOKERS), union(sure, matched))), 8);
        long open = minus(common(monthsOf(sight.floor), monthsOf(sight.unseen)), sameMonth(sight.played));
        rows.count(countMonths(open), 8);
        rows.count(count(sight.unseen, monthsOf(sight.floor)) / 2, 9);
    }

    private void addProspect(Sight sight, long pile, Rows rows) {
        rows.count(pi(sight, 0, pile), 20);
        rows.choice(Math.min(Math.max(lacking(sight, 0, points(sight, pile)) + 7, 0), 14), 15);
    }

    private static void addTurn(Sight sight, Rows rows) {
        int unseenOfItsMonth = count(matching(sight.unseen, sight.played));
        rows.choice(4 * sight.phase.ordinal() + unseenOfItsMonth, 4 * (Phase.NEXT_SEAT.ordinal() + 1));
        rows.count(sight.seatsAfterLeader, 2);
        rows.count(sight.piOwed, 3);
        rows.count(count(sight.hand, JOKERS), 2);
        rows.count(piWorth(common(sight.unseen, JOKERS)), 7);
        rows.count(count(sight.floor) + 1, 4);
        long stacks = monthsOf(sight.floor);
        rows.count(count(sight.hand, common(stacks, sight.ownStacks)), 1);
        rows.count(count(sight.hand, common(stacks, sight.otherStacks)), 1);
        rows.count(count(sight.unseen, common(stacks, sight.ownStacks)), 1);
        rows.count(count(sight.unseen, common(stacks, sight.otherStacks)), 1);
        rows.count(count(sight.shown), 3);
        rows.count(count(sight.shown, stacks), 2);
        rows.count(count(sight.shown, monthsOf(sight.hand)), 2);
        if (sight.rules.players() == 3) {
            rows.count(sight.shodang, 27);
        }
    }

    /** The worth of the 피 in a pile, as if what is owed had been paid already. */
    private int pi(Sight sight, int seat, long pile) {
        int pi = piWorth(pile) + (hasAny(pile, GUKJIN) && sight.gukjin == GukjinPlacement.SSANGPI ? 2 : 0);
        for (int payer = 1; sight.piOwed > 0 && payer < rules.players(); payer++) {
            int paid = Math.min(sight.piOwed, piWorth(sight.piles[payer]));
            pi += seat == 0 ? paid : seat == payer ? -paid : 0;
        }
        return pi;
    }

    private int points(Sight sight, long pile) {
        return sight.gukjin == null ? calculator.points(toSet(pile)) : calculator.points(toSet(pile), sight.gukjin);
    }

    /** The points that a seat lacks to be asked 고 or 스톱. */
    private int lacking(Sight sight, int seat, int points) {
        return Math.max(rules.line(), sight.pointsAtGo[seat] + 1) - points;
    }
}
