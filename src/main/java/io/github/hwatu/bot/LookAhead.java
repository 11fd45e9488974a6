package io.github.hwatu.bot;

import io.github.hwatu.bot.network.Outlook;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopTable;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.OptionalInt;

/**
 * Plays on from a view of 맞고 or 고스톱, on guesses at the hidden cards. Every seat plays as the quick player would, from
 * what it can see, for a given number of exchanges. If the round is not over by then, the network tells what the rest
 * of it is worth.
 */
final class LookAhead implements Futures<GoStopMove> {
    /** The share of what is at stake by which the network may misjudge two such futures, on average over many. */
    private static final double DOUBT = 0.03;

    /** Where rounds are played to their end, only the quick player's own slips are left, in points. */
    private static final double DOUBT_AT_THE_END = 0.5;

    private final GoStopView view;
    private final int exchanges;
    private final int seat;
    private final GoStopSampler sampler;
    private final Judge judge;
    private final Caps caps;

    /** Each exchange is a say for the others, and then for the viewer. */
    LookAhead(GoStopView view, int exchanges, Caps caps) {
        this.view = view;
        // Where one turn at most would be left, to play it costs little and leaves nothing to misjudge.
        this.exchanges = view.turnsLeft(view.seatToMove()) - 1 <= exchanges ? Integer.MAX_VALUE : exchanges;
        this.seat = view.seatToMove();
        this.sampler = GoStopSampler.byTells(view);
        this.judge = Judge.of(view, caps);
        this.caps = caps;
    }

    /** The points that a move comes to, and its chance of winning the round. */
    static final class Outcome {
        final double points;
        final double chance;

        Outcome(double points, double chance) {
            this.points = points;
            this.chance = chance;
        }
    }

    /** What the network alone expects of each move. */
    double[] atAGlance(List<GoStopMove> moves) {
        return judge.outlooks(view, view.hand(), moves).stream()
                .mapToDouble(outlook -> inPoints(outlook.net(), view))
                .toArray();
    }

    /** What the viewer can expect to win, and to lose, added up. It is the scale of every error. */
    double atStake() {
        double most = 0;
        for (Outlook outlook : judge.outlooks(view, view.hand(), view.legalMoves())) {
            most = Math.max(most, outlook.win + outlook.loss);
        }
        return judge.carry * most;
    }

    @Override
    public double doubt() {
        return exchanges == Integer.MAX_VALUE ? DOUBT_AT_THE_END : DOUBT * atStake();
    }

    @Override
    public double[] of(List<GoStopMove> moves, long seed) {
        return outcomes(moves, seed).stream()
                .mapToDouble(outcome -> outcome.points)
                .toArray();
    }

    List<Outcome> outcomes(List<GoStopMove> moves, long seed) {
        GoStopRound sample = sampler.sample(seed);
        return Lists.map(moves, move -> outcome(playOn(sample.apply(seat, move), exchanges)));
    }

    private Outcome outcome(GoStopRound round) {
        if (round.isOver()) {
            GoStopResult result = round.result().get();
            return new Outcome((double) caps.net(result, seat), result.winner().equals(OptionalInt.of(seat)) ? 1 : 0);
        }
        Outlook best = judge.best(round, round.hand(seat), round.legalMoves(seat)).outlook;
        return new Outcome(inPoints(best.net(), round), best.chance);
    }

    /** How the round ends after a move, on the cards that a seed deals. */
    GoStopResult ending(GoStopMove move, long seed) {
        return playOn(sampler.sample(seed).apply(seat, move), Integer.MAX_VALUE)
                .result()
                .get();
    }

    private GoStopRound playOn(GoStopRound start, int most) {
        GoStopRound round = start;
        int done = 0;
        for (int last = seat; !round.isOver(); ) {
            int mover = round.seatToMove();
            if (mover == seat && last != seat && ++done == most) {
                break;
            }
            List<GoStopMove> moves = round.legalMoves(mover);
            round = round.apply(
                    mover, moves.size() == 1 ? moves.get(0) : judge.best(round, round.hand(mover), moves).move);
            last = mover;
        }
        return round;
    }

    /** The network's amounts leave out the carry, and the opening bonuses that have been earned. */
    private double inPoints(float amount, GoStopTable table) {
        return judge.carry * amount + (double) judge.bonuses(table, seat);
    }
}
