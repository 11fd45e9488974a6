package io.github.hwatu.bot;

import io.github.hwatu.check.Checks;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.SplitMix;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A player that searches. It deals the cards that it can't see at random, tries each legal move, plays the round out,
 * and compares what the moves win or lose on average. That is also how it weighs 고 against 스톱. Immutable.
 */
public final class GoStopExpert implements GoStopBot {
    static final int STANDARD_EFFORT = 2_000;

    private final long seed;
    private final int effort;

    GoStopExpert(long seed, int effort) {
        this.seed = seed;
        this.effort = effort;
    }

    /**
     * Returns this player with the number of rounds that it plays out for one choice; 2,000 as standard. Time grows in
     * step with it. Every legal move is tried at least twice, however low it is.
     *
     * @throws IllegalArgumentException if it is below 1
     */
    public GoStopExpert withEffort(int playouts) {
        return new GoStopExpert(seed, Checks.within(BotFaults.THE_EFFORT, playouts, 1, Integer.MAX_VALUE));
    }

    /** Returns the seed of its chance. */
    public long seed() {
        return seed;
    }

    /** Returns the number of rounds that it plays out for one choice. */
    public int effort() {
        return effort;
    }

    @Override
    public GoStopMove choose(GoStopView view) {
        List<GoStopMove> moves = Views.legalMoves(view);
        return moves.size() == 1 ? moves.get(0) : rank(view).get(0).move();
    }

    /**
     * Returns every legal move with its estimate, the expert's choice first. The search drops the worse half of the
     * moves at each stage, so those far down have rougher estimates.
     *
     * @throws IllegalArgumentException if the view has no legal move
     */
    public List<RankedMove> rank(GoStopView view) {
        List<Trial> trials = new ArrayList<>(Lists.map(Views.legalMoves(view), Trial::new));
        SplitMix chance = Views.chance(seed, view);
        int seat = view.seatToMove();
        int stages = Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(trials.size() - 1));
        for (int stage = 0, left = trials.size(); stage < stages; stage++, left = (left + 1) / 2) {
            List<Trial> open = trials.subList(0, left);
            for (int deal = Math.max(2, effort / stages / left); deal > 0; deal--) {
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

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoStopExpert that && seed == that.seed && effort == that.effort;
    }

    @Override
    public int hashCode() {
        return Objects.hash(seed, effort);
    }

    @Override
    public String toString() {
        return "GoStopExpert[seed " + seed + ", effort " + effort + "]";
    }
}
