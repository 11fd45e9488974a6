package io.github.hwatu.bot;

import io.github.hwatu.game.Move;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.internal.SplitMix;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongView;
import java.util.List;

/** Judges one choice from the view that it was made in, and so without hindsight. */
final class Coach {
    private static final int EXCHANGES = 2;
    private static final int STANDARD_ERRORS = 3;

    /** Less than this is rounding, as between the two 피 of a month. */
    private static final double LEAST_COST = 0.005;

    /** The experts are those of the hints, so to follow a hint is never a mistake. */
    static final long SEED = 0;

    private Coach() {}

    static ReviewedChoice<GoStopMove> judge(GoStopView view, GoStopMove made) {
        return judge(view, made, GoStopBots.expert(SEED).choose(view), new LookAhead(view, EXCHANGES));
    }

    static ReviewedChoice<GoStopMove> judge(GwangpalgiView view, GoStopMove made) {
        return judge(
                view,
                made,
                GoStopBots.expert(SEED).choose(view),
                view.play().isPresent() ? new LookAhead(view.play().get(), EXCHANGES) : new SeatingFutures(view));
    }

    static ReviewedChoice<PpongMove> judge(PpongView view, PpongMove made) {
        return judge(view, made, PpongBots.expert(SEED).choose(view), new PpongFutures(view));
    }

    /** The two moves meet on new deals. On those that made the expert prefer its own, luck would be on its side. */
    private static <M extends Move> ReviewedChoice<M> judge(View<M> view, M made, M advised, Futures<M> futures) {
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
