package io.github.hwatu.bot;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.internal.SplitMix;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongView;

/**
 * Makes up the cards that a view hides, for players that search. The round that comes back shows its viewer the same
 * table, hand and legal moves. It starts from a position, so it has no history, and its {@code moveCount()} is 0.
 */
public final class Sampler {
    private Sampler() {}

    /**
     * Returns a round that agrees with the view: shown cards stay in their hands, and only a seat that is asked about
     * 총통, or has yet to be, holds four of a month from the deal. Every such round is equally likely.
     *
     * @throws IllegalArgumentException if the round is over
     */
    public static GoStopRound sample(GoStopView view, long seed) {
        requireInPlay(view);
        return GoStopSampler.even(view).sample(seed);
    }

    /**
     * Returns a round that agrees with the view: each seat with a 바가지 standing gets a hand that is waiting.
     *
     * @throws IllegalArgumentException if the round is over
     */
    public static PpongRound sample(PpongView view, long seed) {
        requireInPlay(view);
        return new PpongSampler(view, new SplitMix(seed)).sample();
    }

    private static void requireInPlay(View<?> view) {
        Checks.require(!view.isOver(), () -> BotFaults.NOTHING_TO_SAMPLE.of());
    }
}
