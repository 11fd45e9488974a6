package io.github.hwatu.bot;

import io.github.hwatu.game.View;
import io.github.hwatu.internal.SplitMix;
import java.util.function.LongToDoubleFunction;

/**
 * What a choice cost beside the expert's, and whether that makes it a mistake. The cost is measured on fresh deals,
 * since those that the expert chose from would favour its own move.
 */
final class Verdict {
    static final Verdict NO_COST = new Verdict(new Estimate(0, 0, 2), false);

    private static final int STANDARD_ERRORS = 3;
    private static final int DEALS_TO_A_LOOK = 50;

    /** Less than this is rounding, as between the two 피 of a month. */
    private static final double LEAST_COST = 0.005;

    final Estimate cost;
    final boolean isMistake;

    private Verdict(Estimate cost, boolean isMistake) {
        this.cost = cost;
        this.isMistake = isMistake;
    }

    static Verdict of(View<?> view, Futures<?> futures, int effort, LongToDoubleFunction costOnADeal) {
        int most = Math.max(2, effort / futures.effortOfADeal());
        double doubt = futures.doubt();
        SplitMix chance = new SplitMix(view.step());
        Samples costs = new Samples();
        for (int deals = 1; deals <= most; deals++) {
            costs.add(costOnADeal.applyAsDouble(chance.nextLong()));
            if (deals % DEALS_TO_A_LOOK == 0 && isSettled(costs.estimate(), doubt, most)) {
                break;
            }
        }
        Estimate cost = costs.estimate();
        return cost.mean() <= LEAST_COST
                ? NO_COST
                : new Verdict(cost, cost.mean() > STANDARD_ERRORS * cost.standardError() + doubt);
    }

    /** The choice is a mistake with a standard error to spare, or is as far short of what all the deals could prove. */
    private static boolean isSettled(Estimate cost, double doubt, int most) {
        double error = cost.standardError();
        double atTheEnd = error * Math.sqrt((double) cost.samples() / most);
        return cost.mean() - error > STANDARD_ERRORS * error + doubt
                || cost.mean() + error <= STANDARD_ERRORS * atTheEnd + doubt;
    }

    boolean hasACost() {
        return cost.mean() > 0;
    }
}
