package io.github.hwatu.bot;

import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopQuestion;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.SplitMix;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays a round in which the network holds every seat, and learns from it by Watkins's Q(λ): each choice is moved towards a
 * blend of what the seat's later choices were valued at, and of how the round ended.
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

    /** The lesson is null for a move that ends the round. The outlook is that of the best move, whichever was made. */
    private record Choice(Learner.@Nullable Lesson lesson, Outlook best, boolean wasATrial) {}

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
        for (int seat = 0; seat < rules.players(); seat++) {
            Outlook target = Outlook.of(round, seat, judge, caps);
            for (int i = choices.get(seat).size() - 1; i >= 0; i--) {
                Choice choice = choices.get(seat).get(i);
                if (choice.lesson != null) {
                    learner.learn(judge.features.ofRules(), choice.lesson, target, rate);
                }
                target = target.blend(choice.wasATrial ? 0 : LAMBDA, choice.best);
            }
            // Only 광팔기 asks what a hand is worth before the floor shows, and never of the leader.
            if (rules.players() == 3 && seat > 0 && chance.nextInt(ROUNDS_TO_A_HAND) == 0) {
                judge.ofHand(dealt.hand(seat), seat, dealt.mission().orElse(null));
                learner.learn(judge.features.ofRules(), Learner.Lesson.of(judge), target, rate);
            }
        }
    }

    private GoStopMove choose(Judge judge, GoStopRound round, List<Choice> choices) {
        int seat = round.seatToMove();
        List<GoStopMove> moves = round.legalMoves(seat);
        GoStopMove best = judge.mostValued(round, round.hand(seat), moves);
        boolean isATurn =
                round.question().orElseThrow() == GoStopQuestion.TURN && !moves.contains(GoStopMove.shodang());
        GoStopMove made = chance.nextInt(isATurn ? TURNS_TO_A_TRIAL : ANSWERS_TO_A_TRIAL) == 0
                ? moves.get(chance.nextInt(moves.size()))
                : best;
        judge.net(round, best);
        Outlook ofBest = Outlook.of(judge);
        if (!made.equals(best)) {
            judge.net(round, made);
        }
        choices.add(new Choice(
                Judge.endsTheRound(round, made) ? null : Learner.Lesson.of(judge), ofBest, !made.equals(best)));
        return made;
    }
}
