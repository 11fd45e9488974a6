package io.github.hwatu.bot;

import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.SplitMix;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The expert of 1.0.0, which the benchmarks measure today's players against. It deals the cards that it can't see at
 * random, tries each legal move, and plays the round out by {@link Instinct}.
 */
public final class FirstExpert implements GoStopBot {
    private static final int EFFORT = 2_000;

    private final long seed;

    public FirstExpert(long seed) {
        this.seed = seed;
    }

    @Override
    public GoStopMove choose(GoStopView view) {
        List<GoStopMove> moves = Views.legalMoves(view);
        return moves.size() == 1 ? moves.get(0) : rank(view).get(0).move();
    }

    /** The search drops the worse half of the moves at each stage. */
    private List<RankedMove> rank(GoStopView view) {
        List<Trial> trials = new ArrayList<>(Lists.map(Views.legalMoves(view), Trial::new));
        SplitMix chance = Views.chance(seed, view);
        int seat = view.seatToMove();
        int stages = Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(trials.size() - 1));
        for (int stage = 0, left = trials.size(); stage < stages; stage++, left = (left + 1) / 2) {
            List<Trial> open = trials.subList(0, left);
            for (int deal = Math.max(2, EFFORT / stages / left); deal > 0; deal--) {
                // Every move meets the same cards, so luck cancels out between them.
                GoStopRound sample = Sampler.sample(view, chance.nextLong());
                open.forEach(trial -> trial.playOut(sample, seat));
            }
            open.sort(Comparator.comparingDouble(trial -> -trial.nets.mean()));
        }
        return Lists.map(trials, trial -> new RankedMove(trial.move, trial.nets.estimate()));
    }

    private static final class Trial {
        final GoStopMove move;
        final Samples nets = new Samples();

        Trial(GoStopMove move) {
            this.move = move;
        }

        void playOut(GoStopRound sample, int seat) {
            nets.add((double)
                    Instinct.playOut(sample.apply(seat, move)).result().get().net(seat));
        }
    }
}
