package io.github.hwatu.bot;

import io.github.hwatu.bot.network.Learner;
import io.github.hwatu.bot.network.Network;
import io.github.hwatu.bot.network.Outlook;
import io.github.hwatu.bot.network.Sight;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopQuestion;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.SplitMix;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Plays a round in which the network holds every seat, and learns from it by Watkins's Q(λ): each choice is moved
 * towards a blend of what the seat's later choices were valued at, and of how the round ended.
 */
final class SelfPlay {
    /** The share of a choice's target that comes from beyond the seat's next choice. */
    private static final float LAMBDA = 0.3f;

    /** Of so many choices one is made at random, or the network would never learn what it thinks little of. */
    private static final int TURNS_TO_A_TRIAL = 40;

    private static final int ANSWERS_TO_A_TRIAL = 12;
    private static final int ROUNDS_TO_A_HAND = 2;

    private final Network network;
    private final Learner learner;
    private final SplitMix chance;

    /** The sight is null for a move that ends the round. The outlook is that of the best move, whichever was made. */
    private record Choice(@Nullable Sight sight, Outlook best, boolean wasATrial) {}

    SelfPlay(Network network, Learner learner, SplitMix chance) {
        this.network = network;
        this.learner = learner;
        this.chance = chance;
    }

    void playAndLearn(GoStopRound dealt, Caps caps, float rate) {
        GoStopRules rules = dealt.rules();
        Judge judge = new Judge(network, rules, caps, 0, 0);
        List<List<Choice>> choices = Lists.tabulate(rules.players(), seat -> new ArrayList<>());
        GoStopRound round = dealt;
        while (!round.isOver()) {
            int seat = round.seatToMove();
            round = round.apply(seat, choose(judge, round, choices.get(seat)));
        }
        List<Learner.Lesson> lessons = new ArrayList<>();
        for (int seat = 0; seat < rules.players(); seat++) {
            Outlook target = outcome(round, seat, judge, caps);
            for (int i = choices.get(seat).size() - 1; i >= 0; i--) {
                Choice choice = choices.get(seat).get(i);
                if (choice.sight != null) {
                    lessons.add(new Learner.Lesson(choice.sight, target));
                }
                target = blend(target, choice.wasATrial ? 0 : LAMBDA, choice.best);
            }
            // Only 광팔기 asks what a hand is worth before the floor shows, and never of the leader.
            if (rules.players() == 3 && seat > 0 && chance.nextInt(ROUNDS_TO_A_HAND) == 0) {
                lessons.add(new Learner.Lesson(
                        judge.sightOfAHand(
                                dealt.hand(seat), seat, dealt.mission().orElse(null)),
                        target));
            }
        }
        learner.learn(rules, lessons, rate);
    }

    private GoStopMove choose(Judge judge, GoStopRound round, List<Choice> choices) {
        int seat = round.seatToMove();
        List<GoStopMove> moves = round.legalMoves(seat);
        Judgement best = judge.mostValued(round, round.hand(seat), moves);
        boolean isATurn =
                round.question().orElseThrow() == GoStopQuestion.TURN && !moves.contains(GoStopMove.shodang());
        GoStopMove made = chance.nextInt(isATurn ? TURNS_TO_A_TRIAL : ANSWERS_TO_A_TRIAL) == 0
                ? moves.get(chance.nextInt(moves.size()))
                : best.move;
        Sight after = Judge.endsTheRound(round, made)
                ? null
                : judge.sight(round, round.hand(seat)).after(made, round);
        choices.add(new Choice(after, best.outlook, !made.equals(best.move)));
        return made;
    }

    /** How a round came out for a seat. The opening bonuses are left out, as they are from the network's amounts. */
    private static Outlook outcome(GoStopRound over, int seat, Judge judge, Caps caps) {
        GoStopResult result = over.result().orElseThrow();
        float net = (float) (caps.net(result, seat) - judge.bonuses(over, seat));
        return new Outlook(Math.max(0, net), Math.max(0, -net), result.winner().equals(OptionalInt.of(seat)) ? 1 : 0);
    }

    /** Keeps a share of one outlook, and takes the rest from another. */
    private static Outlook blend(Outlook one, float kept, Outlook other) {
        float taken = 1 - kept;
        return new Outlook(
                kept * one.win + taken * other.win,
                kept * one.loss + taken * other.loss,
                kept * one.chance + taken * other.chance);
    }
}
