package io.github.hwatu.bot;

import io.github.hwatu.bot.network.Appraiser;
import io.github.hwatu.bot.network.Headroom;
import io.github.hwatu.bot.network.Network;
import io.github.hwatu.bot.network.Outlook;
import io.github.hwatu.bot.network.Sight;
import io.github.hwatu.bot.network.Weights;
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
 * Values a seat's moves by a network, from what that seat can see. It keeps working space, and so belongs to one
 * caller.
 *
 * <p>Its amounts are points of this round's bill, as far as the caps let that be paid. They leave out the carry and the
 * opening bonuses.
 */
final class Judge {
    /** A cap is never taken to be less, so that a seat which can gain nothing more still plays sensibly. */
    private static final float LEAST_CAP = 0.25f;

    /** What the 나가리 before and the pushes multiply this round's bill by. */
    final float carry;

    private final GoStopRules rules;
    private final Caps caps;
    private final Appraiser appraiser;

    Judge(Network network, GoStopRules rules, Caps caps, int nagari, int pushes) {
        this.rules = rules;
        this.caps = caps.forTableOf(rules.players());
        this.carry = (float) ScoreCalculator.of(rules).standingFactor(nagari, pushes);
        this.appraiser = new Appraiser(network, rules);
    }

    /** Judges a table by the shipped weights. */
    static Judge of(GoStopTable table, Caps caps) {
        return new Judge(
                Weights.forPlayers(table.rules().players()), table.rules(), caps, table.nagari(), table.pushes());
    }

    /** The best of these moves for the seat to move, which holds this hand. Of equals it takes the first. */
    Judgement best(GoStopTable table, CardSet hand, List<GoStopMove> moves) {
        return mostValued(table, hand, worthWeighing(table, moves));
    }

    /**
     * A 고 after the seat's final turn can win nothing. The network has hardly seen such a table, and may value it
     * highly.
     */
    static List<GoStopMove> worthWeighing(GoStopTable table, List<GoStopMove> moves) {
        return table.turnsLeft(table.seatToMove()) > 0
                ? moves
                : Lists.filter(moves, move -> move.kind() != GoStopMoveKind.GO);
    }

    /** The network's own choice among all of these moves, which is what it learns from. */
    Judgement mostValued(GoStopTable table, CardSet hand, List<GoStopMove> moves) {
        List<Outlook> outlooks = outlooks(table, hand, moves);
        int best = 0;
        for (int i = 1; i < moves.size(); i++) {
            best = outlooks.get(i).net() > outlooks.get(best).net() ? i : best;
        }
        return new Judgement(moves.get(best), outlooks.get(best));
    }

    /** The outlook of each of these moves for the seat to move, which holds this hand. */
    List<Outlook> outlooks(GoStopTable table, CardSet hand, List<GoStopMove> moves) {
        Sight sight = sight(table, hand);
        appraiser.restart();
        return Lists.map(
                moves,
                move -> endsTheRound(table, move)
                        ? ofAnEnding(table, sight, move)
                        : appraiser.of(sight.after(move, table)));
    }

    /** The outlook of a hand before the floor shows, for a seat that is so many places after the leader. */
    Outlook ofHand(CardSet hand, int place, @Nullable Mission mission) {
        appraiser.restart();
        return appraiser.of(sightOfAHand(hand, place, mission));
    }

    static boolean endsTheRound(GoStopTable table, GoStopMove move) {
        return switch (move.kind()) {
            case STOP, CHONGTONG, PUSH -> true;
            case ACCEPT -> !table.shodang().get().accepted().isEmpty();
            default -> false;
        };
    }

    /** A move that ends the round needs no network. */
    private Outlook ofAnEnding(GoStopTable table, Sight sight, GoStopMove move) {
        int seat = table.seatToMove();
        return switch (move.kind()) {
            case STOP ->
                new Outlook((float) (caps.net(table.resultIfStopped(seat), seat) - bonuses(table, seat)) / carry, 0, 1);
            case CHONGTONG -> new Outlook(sight.headroom.won((float) rules.chongtongPoints()), 0, 1);
            // A push trades a bill for the lead of a doubled round. Between equals a lead is worth less than any bill.
            default -> new Outlook(0, 0, 0);
        };
    }

    /** What a seat has won by the opening bonuses so far, however the round ends. */
    long bonuses(GoStopTable table, int seat) {
        return caps.net(seat, rules.players(), (payer, payee) -> table.openingBonus(payee));
    }

    /** What the seat to move sees, where it holds this hand. */
    Sight sight(GoStopTable table, CardSet hand) {
        return Sight.ofTable(rules, table, hand, headroom(table.seatToMove(), table::openingBonus));
    }

    Sight sightOfAHand(CardSet hand, int place, @Nullable Mission mission) {
        return Sight.ofHand(rules, hand, place, mission, headroom(place, seat -> 0));
    }

    /** The opening bonuses have used some of each cap, and the carry brings the rest nearer. */
    private Headroom headroom(int seat, IntUnaryOperator openingBonus) {
        float[] canWin = new float[3];
        float[] canLose = new float[3];
        for (int i = 1; i < rules.players(); i++) {
            int other = (seat + i) % rules.players();
            float ahead = (float) (openingBonus.applyAsInt(seat) - openingBonus.applyAsInt(other));
            canWin[i] = Math.max(LEAST_CAP, (float) caps.most(other, seat) - ahead) / carry;
            canLose[i] = Math.max(LEAST_CAP, (float) caps.most(seat, other) + ahead) / carry;
        }
        return new Headroom(canWin, canLose);
    }
}
