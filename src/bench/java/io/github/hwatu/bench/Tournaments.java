package io.github.hwatu.bench;

import io.github.hwatu.bot.GoStopBot;
import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.GoStopExpert;
import io.github.hwatu.bot.PpongBot;
import io.github.hwatu.bot.PpongBots;
import io.github.hwatu.bot.Standings;
import io.github.hwatu.bot.Tournament;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.ppong.PpongRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;

/** The tournaments behind the manual's figures for the practice opponents. An argument is the number of deals. */
public final class Tournaments {
    private static final long SEED = 1;

    private Tournaments() {}

    public static void main(String[] args) {
        int deals = args.length > 0 ? Integer.parseInt(args[0]) : 2_000;
        GoStopBot greedy = GoStopBots.greedy();
        Standings plain = Tournament.play(GoStopRules.matgo(), List.of(greedy, GoStopBots.random(SEED)), deals, SEED);
        System.out.printf(
                Locale.ROOT,
                "greedy, random (matgo): %s; greedy wins %.1f%% of those won%n",
                plain,
                100.0 * plain.wins(0) / (plain.wins(0) + plain.wins(1)));

        PpongBot random = PpongBots.random(SEED);
        Standings ppong = Tournament.play(
                PpongRules.forPlayers(4), List.of(PpongBots.expert(SEED), random, random, random), deals / 2, SEED);
        System.out.printf(
                "expert, three random (ppong): %s; differences %s, %s, %s%n",
                ppong, ppong.difference(0, 1), ppong.difference(0, 2), ppong.difference(0, 3));

        expertAgainstGreedy(GoStopRules.matgo(), deals);
        expertAgainstGreedy(GoStopRules.goStop(), deals / 2);
    }

    private static void expertAgainstGreedy(GoStopRules rules, int deals) {
        GoStopExpert expert = GoStopBots.expert(SEED);
        DoubleSummaryStatistics millis = new DoubleSummaryStatistics();
        List<GoStopBot> players = new ArrayList<>(Collections.nCopies(rules.players(), GoStopBots.greedy()));
        players.set(0, view -> {
            long start = System.nanoTime();
            GoStopMove move = expert.choose(view);
            if (view.legalMoves().size() > 1) {
                millis.accept((System.nanoTime() - start) / 1e6);
            }
            return move;
        });
        Standings standings = Tournament.play(rules, players, deals, SEED);
        System.out.printf(
                Locale.ROOT,
                "expert, greedy (%s): %s; %.1f ms for a move with a choice%n",
                rules.game(),
                standings,
                millis.getAverage());
    }
}
