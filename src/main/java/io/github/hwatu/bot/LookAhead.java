package io.github.hwatu.bot;

import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopTable;
import io.github.hwatu.gostop.play.GoStopView;
import java.util.List;

/**
 * The futures of a view of 맞고 or 고스톱. Every seat plays as the quick player would, from what it can see, until the viewer
 * has the say again. The network then tells what the rest of the round is worth.
 */
final class LookAhead implements Futures<GoStopMove> {
    /** The share of what is at stake by which the network may misjudge two such futures, on average over many. */
    private static final double DOUBT = 0.03;

    private final GoStopView view;
    private final int exchanges;
    private final int seat;
    private final GoStopSampler sampler;
    private final Judge judge;
    private final float carry;

    /** Each exchange is a say for the others, and then for the viewer. */
    LookAhead(GoStopView view, int exchanges) {
        this.view = view;
        this.exchanges = exchanges;
        this.seat = view.seatToMove();
        this.sampler = GoStopSampler.byTells(view);
        this.judge = new Judge(Weights.forPlayers(view.rules().players()), view.rules());
        this.carry = judge.carry(view.nagari(), view.pushes());
    }

    /** What the network alone expects of each move. */
    double[] atAGlance(List<GoStopMove> moves) {
        judge.look(view, view.hand());
        return moves.stream()
                .mapToDouble(move -> inPoints(judge.net(view, move), view))
                .toArray();
    }

    /** What the viewer can expect to win, and to lose, added up. It is the scale of every error. */
    double atStake() {
        judge.look(view, view.hand());
        double most = 0;
        for (GoStopMove move : view.legalMoves()) {
            judge.net(view, move);
            most = Math.max(most, judge.win + judge.loss);
        }
        return carry * most;
    }

    @Override
    public double doubt() {
        return DOUBT * atStake();
    }

    @Override
    public double[] of(List<GoStopMove> moves, long seed) {
        GoStopRound sample = sampler.sample(seed);
        double[] points = new double[moves.size()];
        for (int i = 0; i < points.length; i++) {
            GoStopRound round = playOn(sample.apply(seat, moves.get(i)), exchanges);
            if (round.isOver()) {
                points[i] = (double) round.result().get().net(seat);
            } else {
                judge.best(round, round.hand(seat), round.legalMoves(seat));
                points[i] = inPoints(judge.ofBest, round);
            }
        }
        return points;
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
            round = round.apply(mover, moves.size() == 1 ? moves.get(0) : judge.best(round, round.hand(mover), moves));
            last = mover;
        }
        return round;
    }

    /** The network's amounts leave out the carry, and the opening bonuses that have been earned. */
    private double inPoints(float amount, GoStopTable table) {
        return carry * amount + (double) bonuses(table, seat);
    }

    /** What a seat has won by the opening bonuses so far, however the round ends. */
    private static int bonuses(GoStopTable table, int seat) {
        int points = 0;
        for (int other = 0; other < table.rules().players(); other++) {
            points += table.openingBonus(seat) - table.openingBonus(other);
        }
        return points;
    }
}
