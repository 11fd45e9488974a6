package io.github.hwatu.bot;

import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.SplitMix;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The expert's search for one choice. It starts from the network's value of each move, which is called its glance and
 * weighs as much as a number of deals. It then tries the moves on guessed deals, and drops each once it can't be
 * expected to beat the best by enough to matter.
 */
final class Search {
    /** A move is dropped when so many standard errors would not bring it far enough ahead. */
    private static final double SURE = 1.8;

    /** Far enough is this share of what is at stake, over the root of the effort. */
    private static final double WORTH_FINDING = 1.3;

    /** Two moves that the network values this nearly alike differ only in name, as a month's two 피 do. */
    private static final double TWINS = 1e-5;

    private static final int FEWEST_DEALS = 8;

    /** So many deals of the usual noise are counted with those seen, which may agree by chance. */
    private static final int DEALS_OF_USUAL_NOISE = 16;

    /** How far to look, and what was measured of that in self-play. */
    private enum Reach {
        OF_A_MOVE(1, 48, 0.47),
        /** The network is at its roughest on a 고, which also moves most money, so a glance alone never settles one. */
        OF_A_GO(2, 12, 0.8);

        final int exchanges;

        /** The number of deals that tell as much as the network's glance does. */
        final int glance;

        /** The usual spread of the gap between two moves from deal to deal, as a share of what is at stake. */
        final double noise;

        Reach(int exchanges, int glance, double noise) {
            this.exchanges = exchanges;
            this.glance = glance;
            this.noise = noise;
        }
    }

    private final GoStopView view;
    private final Caps caps;
    private final Reach reach;
    private final LookAhead futures;
    private final double atStake;
    private final long seed;
    private final List<Trial> trials;
    private final Trial best;

    Search(GoStopView view, long seed, int effort, Caps caps) {
        this.view = view;
        this.caps = caps;
        List<GoStopMove> moves = Views.legalMoves(view);
        this.reach = moves.contains(GoStopMove.go()) ? Reach.OF_A_GO : Reach.OF_A_MOVE;
        this.futures = new LookAhead(view, reach.exchanges, caps);
        this.atStake = futures.atStake();
        this.seed = seed;
        double[] glances = futures.atAGlance(moves);
        this.trials = Lists.tabulate(moves.size(), i -> new Trial(moves.get(i), glances[i]));
        this.best = race(distinct(Judge.worthWeighing(view, moves)), effort);
    }

    GoStopMove best() {
        return best.move;
    }

    private List<Trial> distinct(List<GoStopMove> moves) {
        List<Trial> kept = new ArrayList<>();
        for (Trial trial : trials) {
            if (moves.contains(trial.move)
                    && kept.stream().noneMatch(other -> Math.abs(other.glance - trial.glance) <= TWINS * atStake)) {
                kept.add(trial);
            }
        }
        return kept;
    }

    private Trial race(List<Trial> open, int effort) {
        double worthFinding = WORTH_FINDING * atStake / Math.sqrt(effort);
        for (int left = effort; ; ) {
            int seen = open.get(0).points.size();
            Trial leader = Collections.max(open, Comparator.comparingDouble(trial -> trial.mean(seen)));
            boolean mayDrop = seen > 0 || reach == Reach.OF_A_MOVE;
            open.removeIf(trial -> mayDrop
                    && trial != leader
                    && trial.mean(seen) + SURE * errorOfTheGap(trial, leader) <= leader.mean(seen) + worthFinding);
            int deals = Math.min(Math.max(FEWEST_DEALS, seen / 4), left / open.size());
            if (open.size() == 1 || deals == 0) {
                return leader;
            }
            tryUpTo(seen + deals, open);
            left -= deals * open.size();
        }
    }

    /** The trials have all seen the same deals so far. */
    private void tryUpTo(int deals, List<Trial> some) {
        List<GoStopMove> moves = Lists.map(some, trial -> trial.move);
        for (int deal = some.get(0).points.size(); deal < deals; deal++) {
            List<LookAhead.Outcome> outcomes = futures.outcomes(moves, SplitMix.combine(seed, deal));
            for (int i = 0; i < moves.size(); i++) {
                some.get(i).points.add(outcomes.get(i).points);
                some.get(i).chances.add(outcomes.get(i).chance);
            }
        }
    }

    private double errorOfTheGap(Trial trial, Trial leader) {
        int seen = trial.points.size();
        Samples gaps = new Samples();
        for (int deal = 0; deal < seen; deal++) {
            gaps.add(trial.points.get(deal) - leader.points.get(deal));
        }
        double usual = reach.noise * atStake;
        double variance = (gaps.squares() + DEALS_OF_USUAL_NOISE * usual * usual) / (seen + DEALS_OF_USUAL_NOISE);
        return Math.sqrt(variance / (seen + reach.glance));
    }

    /** Tries every move on so many deals at least, and ranks them with the choice first. */
    List<RankedMove> ranking(int deals) {
        trials.forEach(trial -> tryUpTo(deals, List.of(trial)));
        List<RankedMove> others =
                new ArrayList<>(Lists.map(Lists.filter(trials, trial -> trial != best), trial -> ranked(trial, deals)));
        others.sort(Comparator.comparingDouble(ranked -> -ranked.net().mean()));
        return Lists.prepend(ranked(best, deals), others);
    }

    /** The chances are from the deals that every move has seen. */
    private RankedMove ranked(Trial trial, int deals) {
        Samples chance = new Samples();
        trial.chances.subList(0, deals).forEach(chance::add);
        return new RankedMove(trial.move, net(trial), chance.mean(), Reasons.of(view, trial.move, caps));
    }

    /**
     * A move that was dropped early was tried on fewer deals than the best. It is compared with the best on just those
     * deals, so that their luck cancels out, and is placed that far behind the best's final value.
     */
    private Estimate net(Trial trial) {
        int seen = trial.points.size();
        Samples own = new Samples();
        trial.points.forEach(own::add);
        if (own.squares() == 0) {
            return own.estimate();
        }
        double behind = Math.max(0, best.mean(seen) - trial.mean(seen));
        double error = Math.sqrt(own.squares() / (seen - 1) / (seen + reach.glance));
        return new Estimate(best.mean(best.points.size()) - behind, error, seen);
    }

    private final class Trial {
        final GoStopMove move;
        final double glance;

        /** What the move came to on each deal so far. */
        final List<Double> points = new ArrayList<>();

        final List<Double> chances = new ArrayList<>();

        Trial(GoStopMove move, double glance) {
            this.move = move;
            this.glance = glance;
        }

        /** Over the glance, and the first so many deals. */
        double mean(int deals) {
            double sum = reach.glance * glance;
            for (int deal = 0; deal < deals; deal++) {
                sum += points.get(deal);
            }
            return sum / (reach.glance + deals);
        }
    }
}
