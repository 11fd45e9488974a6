package io.github.hwatu.bot;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopTable;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Values a seat's moves by a network, from what that seat can see. Amounts are points of this round's bill, as far as the caps let it be paid, without its carry and its opening bonuses. It keeps working space, and so belongs to one caller.
 */
final class Judge {
    /** A cap is never taken to be less, so that a seat which can gain nothing more still plays sensibly. */
    private static final float LEAST_CAP = 0.25f;

    final GoStopRules rules;
    final Features features;

    /** The rows of the last sight that was judged. */
    final Rows rows = new Rows();

    /** What the last move or sight is expected to win and to lose, and the stake that is in each amount. */
    float win;

    float loss;
    float winStake;
    float lossStake;

    /** The chance that the last move or sight wins the round. */
    float chance;

    /** What the move that {@link #best} last returned is worth. */
    float ofBest;

    float chanceOfBest;

    /** What the 나가리 before and the pushes multiply this round's bill by. */
    final float carry;

    private final Caps caps;

    private final Pass pass;
    private final Sight before;
    private final Sight after;

    Judge(Network network, GoStopRules rules, Caps caps, int nagari, int pushes) {
        this.rules = rules;
        this.caps = caps.forTableOf(rules.players());
        this.features = new Features(rules);
        this.carry = (float) ScoreCalculator.of(rules).standingFactor(nagari, pushes);
        this.pass = new Pass(network);
        this.before = new Sight(rules);
        this.after = new Sight(rules);
    }

    /** Judges a table by the shipped weights. */
    static Judge of(GoStopTable table, Caps caps) {
        return new Judge(
                Weights.forPlayers(table.rules().players()), table.rules(), caps, table.nagari(), table.pushes());
    }

    /** Turns to the seat that is to move, which holds this hand. */
    void look(GoStopTable table, CardSet hand) {
        before.look(table, table.seatToMove(), hand);
        tellCaps(before, table.seatToMove(), table::openingBonus);
        pass.restart(features.ofRules());
    }

    /** The opening bonuses have used some of each cap, and the carry brings the rest nearer. */
    private void tellCaps(Sight sight, int seat, IntUnaryOperator openingBonus) {
        for (int i = 1; i < rules.players(); i++) {
            int other = (seat + i) % rules.players();
            float ahead = (float) (openingBonus.applyAsInt(seat) - openingBonus.applyAsInt(other));
            sight.canWin[i] = Math.max(LEAST_CAP, (float) caps.most(other, seat) - ahead) / carry;
            sight.canLose[i] = Math.max(LEAST_CAP, (float) caps.most(seat, other) + ahead) / carry;
        }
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
                chanceOfBest = chance;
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
            case STOP -> (float) (caps.net(table.resultIfStopped(seat), seat) - bonuses(table, seat)) / carry;
            case CHONGTONG -> {
                float share = (float) rules.chongtongPoints();
                yield Math.min(share, before.canWin[1]) + Math.min(share, before.canWin[2]);
            }
            // A push trades a bill for the lead of a doubled round. Between equals a lead is worth less than any bill.
            default -> 0;
        };
        loss = 0;
        chance = move.kind() == GoStopMoveKind.STOP || move.kind() == GoStopMoveKind.CHONGTONG ? 1 : 0;
        return win;
    }

    static boolean endsTheRound(GoStopTable table, GoStopMove move) {
        return switch (move.kind()) {
            case STOP, CHONGTONG, PUSH -> true;
            case ACCEPT -> !table.shodang().get().accepted().isEmpty();
            default -> false;
        };
    }

    /** What a seat has won by the opening bonuses so far, however the round ends. */
    long bonuses(GoStopTable table, int seat) {
        return caps.net(seat, rules.players(), (payer, payee) -> table.openingBonus(payee));
    }

    /** What a hand is worth before the floor shows, so many seats after the leader. */
    float ofHand(CardSet hand, int place, @Nullable Mission mission) {
        Sight sight = new Sight(rules);
        sight.lookAtHand(hand, place, mission);
        tellCaps(sight, place, seat -> 0);
        pass.restart(features.ofRules());
        return net(sight);
    }

    private float net(Sight sight) {
        features.describe(sight, rows);
        pass.run(rows);
        float own = sight.stake(0);
        winStake = 0;
        lossStake = 0;
        for (int seat = 1; seat < rules.players(); seat++) {
            winStake += under(sight.canWin[seat], own) / (float) (rules.players() - 1);
            lossStake = Math.max(lossStake, under(sight.canLose[seat], sight.stake(seat)));
        }
        win = Math.min(winStake * pass.amount(Network.WIN), sight.canWin[1] + sight.canWin[2]);
        loss = lossStake * pass.amount(Network.LOSS);
        chance = pass.chance();
        return win - loss;
    }

    /** A stake counts in full while the cap is far, and for less and less as a usual bill would come up to it. */
    private float under(float cap, float stake) {
        float usualBill = rules.players() == 2 ? 25 : 8;
        return 1 / (1 / stake + usualBill / cap);
    }
}
