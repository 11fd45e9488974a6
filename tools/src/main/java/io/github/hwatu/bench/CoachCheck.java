package io.github.hwatu.bench;

import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.Review;
import io.github.hwatu.bot.ReviewedChoice;
import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopSetup;
import io.github.hwatu.gostop.rules.GoStopRules;

/**
 * Holds the coach to what the cards really were. Each mistake that it finds in level 1's rounds of 맞고 is played out
 * with both moves, from the true hands and with the stock shuffled again.
 */
final class CoachCheck {
    private static final int ROUNDS = 100;
    private static final int STOCKS = 50;

    private CoachCheck() {}

    static String run() {
        Mean claimed = new Mean();
        Mean found = new Mean();
        Mean millis = new Mean();
        for (long deal = 0; deal < ROUNDS; deal++) {
            GoStopRound round =
                    GoStopMatch.of(GoStopRules.matgo()).deal(deal).round().orElseThrow();
            while (!round.isOver()) {
                int seat = round.seatToMove();
                round = round.apply(
                        seat, GoStopBots.level(seat == 0 ? 1 : 4, deal).choose(round.viewFor(seat)));
            }
            long start = System.nanoTime();
            Review<GoStopMove> review = Review.of(round, 0);
            millis.add((System.nanoTime() - start) / 1e6);
            for (ReviewedChoice<GoStopMove> mistake : review.mistakes()) {
                claimed.add(mistake.cost().mean());
                found.add(trueCost(round.at(mistake.moveCount()), mistake));
            }
        }
        return "claimed " + claimed + "; found " + found + "; " + millis + " ms a review";
    }

    private static double trueCost(GoStopRound before, ReviewedChoice<GoStopMove> mistake) {
        GoStopSetup setup = before.viewFor(0).toSetup().withHand(1, before.hand(1));
        double cost = 0;
        for (long stock = 0; stock < STOCKS; stock++) {
            GoStopRound again = GoStopRound.from(
                    setup.withStock(before.stock().shuffled(stock)).toPosition());
            cost += (double)
                    (Customs.net(again.apply(0, mistake.best()), 0) - Customs.net(again.apply(0, mistake.made()), 0));
        }
        return cost / STOCKS;
    }
}
