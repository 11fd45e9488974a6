package io.github.hwatu.bot;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopTable;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.internal.Lists;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Values a seat's moves by a network, from what that seat can see. Amounts are points of this round's bill, without its
 * carry and its opening bonuses. It keeps working space, and so belongs to one caller.
 */
final class Judge {
    final GoStopRules rules;
    final Features features;

    /** The rows of the last sight that was judged. */
    final Rows rows = new Rows();

    /** What the last move or sight is expected to win and to lose, and the stake that is in each amount. */
    float win;

    float loss;
    float winStake;
    float lossStake;

    /** What the move that {@link #best} last returned is worth. */
    float ofBest;

    private final ScoreCalculator calculator;
    private final Pass pass;
    private final Sight before;
    private final Sight after;

    Judge(Network network, GoStopRules rules) {
        this.rules = rules;
        this.features = new Features(rules);
        this.calculator = ScoreCalculator.of(rules);
        this.pass = new Pass(network);
        this.before = new Sight(rules);
        this.after = new Sight(rules);
    }

    /** Turns to the seat that is to move, which holds this hand. */
    void look(GoStopTable table, CardSet hand) {
        before.look(table, table.seatToMove(), hand);
        pass.restart(features.ofRules());
    }

    /** The best of the moves of the seat to move; of equals, the first. */
    GoStopMove best(GoStopTable table, CardSet hand, List<GoStopMove> moves) {
        return mostValued(table, hand, worthWeighing(table, moves));
    }

    /** A 고 after the seat's final turn can win nothing, whatever the network makes of a table unlike any that it has seen. */
    static List<GoStopMove> worthWeighing(GoStopTable table, List<GoStopMove> moves) {
        return table.turnsLeft(table.seatToMove()) > 0
                ? moves
                : Lists.filter(moves, move -> move.kind() != GoStopMoveKind.GO);
    }

    /** The network's own choice, which is what it learns from. */
    GoStopMove mostValued(GoStopTable table, CardSet hand, List<GoStopMove> moves) {
        look(table, hand);
        GoStopMove best = moves.get(0);
        float most = Float.NEGATIVE_INFINITY;
        for (GoStopMove move : moves) {
            float net = net(table, move);
            if (net > most) {
                best = move;
                most = net;
            }
        }
        ofBest = most;
        return best;
    }

    /** What a move is expected to win, less what it is expected to lose, at the table that was looked at last. */
    float net(GoStopTable table, GoStopMove move) {
        int seat = table.seatToMove();
        if (!endsTheRound(table, move)) {
            after.follow(before, move, move.kind() == GoStopMoveKind.GO ? table.points(seat) : 0);
            return net(after);
        }
        win = switch (move.kind()) {
            case STOP ->
                (float) calculator
                        .bill(table.winIfStopped(seat).withNagari(0).withPushes(0))
                        .points();
            case CHONGTONG -> (float) calculator.bill(Win.ofChongtong()).points();
            // A push trades a bill for the lead of a doubled round. Between equals a lead is worth less than any bill.
            default -> 0;
        };
        loss = 0;
        return win;
    }

    static boolean endsTheRound(GoStopTable table, GoStopMove move) {
        return switch (move.kind()) {
            case STOP, CHONGTONG, PUSH -> true;
            case ACCEPT -> !table.shodang().get().accepted().isEmpty();
            default -> false;
        };
    }

    /** What the 나가리 before and the pushes multiply this round's bill by. */
    float carry(int nagari, int pushes) {
        Win flat = Win.ofChongtong();
        return (float) calculator
                        .bill(flat.withNagari(nagari).withPushes(pushes))
                        .points()
                / (float) calculator.bill(flat).points();
    }

    /** What a hand is worth before the floor shows, so many seats after the leader. */
    float ofHand(CardSet hand, int place, @Nullable Mission mission) {
        Sight sight = new Sight(rules);
        sight.lookAtHand(hand, place, mission);
        pass.restart(features.ofRules());
        return net(sight);
    }

    private float net(Sight sight) {
        features.describe(sight, rows);
        pass.run(rows);
        winStake = sight.stake(0);
        lossStake = Math.max(sight.stake(1), sight.stake(2));
        win = winStake * pass.amount(Network.WIN);
        loss = lossStake * pass.amount(Network.LOSS);
        return win - loss;
    }
}
