package io.github.hwatu.bot;

import io.github.hwatu.game.Move;
import io.github.hwatu.game.View;
import io.github.hwatu.internal.SplitMix;
import java.util.List;

/** Judges one choice from the view that it was made in, and so without hindsight. */
final class Coach {
    private static final int STANDARD_ERRORS = 3;

    /** Less than this is rounding, as between the two 피 of a month. */
    private static final double LEAST_COST = 0.005;

    /** The seed of the experts that give hints and reviews. */
    static final long SEED = 0;

    private Coach() {}

    /** Compares the move with the expert's on fresh deals, since the deals that the expert chose from would favour its move. */
    static <M extends Move> ReviewedChoice<M> judge(BotPart<M> game, View<M> view, M made) {
        M advised = game.advice(view);
        Futures<M> futures = game.futures(view);
        Samples costs = new Samples();
        SplitMix chance = new SplitMix(view.step());
        for (int deal = 0; deal < futures.dealsForAReview() && !made.equals(advised); deal++) {
            double[] points = futures.of(List.of(advised, made), chance.nextLong());
            costs.add(points[0] - points[1]);
        }
        if (costs.mean() <= LEAST_COST) {
            return new ReviewedChoice<>(view, made, made, new Estimate(0, 0, futures.dealsForAReview()), false);
        }
        Estimate cost = costs.estimate();
        double noise = STANDARD_ERRORS * cost.standardError() + futures.doubt();
        return new ReviewedChoice<>(view, made, advised, cost, cost.mean() > noise);
    }
}
