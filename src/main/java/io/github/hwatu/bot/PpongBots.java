package io.github.hwatu.bot;

import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongView;
import java.util.List;
import java.util.Set;

/**
 * The practice opponents for 뽕. Each is immutable, answers every question under any house rules, and with the same seed
 * makes the same choice from the same view. A later release may play better, and so differently.
 */
public final class PpongBots {
    private PpongBots() {}

    /** Returns a player that takes any legal move with the same chance, and claims half of the time that it may. */
    public static PpongBot random(long seed) {
        return new PpongBot() {
            @Override
            public PpongMove choose(PpongView view) {
                return Views.anyMove(view, Views.chance(seed, view, view.hand()));
            }

            @Override
            public boolean claims(PpongView view) {
                return PpongBot.super.claims(view)
                        && Views.chance(~seed, view, view.hand()).nextInt(2) == 0;
            }
        };
    }

    /** Returns a player that keeps pairs and low months, avoids feeding a 바가지, and judges 스톱 by sampling hands. */
    public static PpongBot expert(long seed) {
        return new PpongExpert(seed);
    }

    /**
     * Returns a player of one of five strengths. Level 1 discards its highest card and overlooks most claims. Level 2
     * makes its claims, and level 3 mostly keeps its pairs too. Level 4 always keeps them, declares bagaji (바가지), and
     * stops with a very low hand. Level 5 is the {@link #expert}.
     *
     * @throws IllegalArgumentException unless the level is from 1 to 5
     */
    public static PpongBot level(int level, long seed) {
        return Checks.within(BotFaults.THE_LEVEL, level, 1, 5) == 5 ? expert(seed) : new PpongByHabit(level, seed);
    }

    /** Returns a table of 뽕 with these bots, in the order of the seats. */
    public static Lineup lineup(List<? extends PpongBot> bots) {
        return new Lineup(
                new PpongBotPart(),
                Lists.map(
                        List.<PpongBot>copyOf(bots),
                        bot -> new Contender(
                                view -> bot.choose((PpongView) view), view -> bot.claims((PpongView) view))),
                Set.of());
    }
}
