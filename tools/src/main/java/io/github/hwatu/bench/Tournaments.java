package io.github.hwatu.bench;

import io.github.hwatu.bot.GoStopBot;
import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.PpongBot;
import io.github.hwatu.bot.PpongBots;
import io.github.hwatu.bot.Standings;
import io.github.hwatu.bot.Tournament;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.ppong.PpongRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** The tournaments behind the manual's figures for the practice opponents. */
public final class Tournaments {
    /** No round of the training was dealt from this seed. */
    private static final long SEED = 1;

    private static final int CAP = 100;

    private Tournaments() {}

    /** Takes the names of the tournaments to play, or none for them all. */
    public static void main(String[] names) {
        Entrant quick = Entrant.of(GoStopBots.quick());
        Entrant greedy = Entrant.of(GoStopBots.greedy());
        Entrant expert = Entrant.of(GoStopBots.expert(SEED));

        Map<String, Supplier<String>> all = new LinkedHashMap<>();
        all.put("quick-released", () -> play(GoStopRules.matgo(), quick, Entrant.released(4, SEED), 20_000));
        all.put("expert-released", () -> play(GoStopRules.matgo(), expert, Entrant.released(5, SEED), 8_000));
        for (int level = 2; level <= 5; level++) {
            Entrant upper = Entrant.of(GoStopBots.level(level, SEED));
            Entrant lower = Entrant.of(GoStopBots.level(level - 1, SEED));
            int deals = level == 5 ? 12_000 : 20_000;
            int dealsForThree = level == 5 ? 3_000 : 10_000;
            all.put("level-" + level, () -> play(GoStopRules.matgo(), upper, lower, deals));
            all.put("level-" + level + "-gostop", () -> play(GoStopRules.goStop(), upper, lower, dealsForThree));
        }
        all.put("quick-greedy", () -> play(GoStopRules.matgo(), quick, greedy, 20_000));
        all.put("quick-greedy-room", () -> play(GoStopRules.matgoRoom(), quick, greedy, 20_000));
        all.put("greedy-random", () -> play(GoStopRules.matgo(), greedy, Entrant.of(GoStopBots.random(SEED)), 20_000));
        all.put("lead", () -> Customs.lead(GoStopRules.matgo()));
        all.put("lead-room", () -> Customs.lead(GoStopRules.matgoRoom()));
        all.put("joining", Customs::joining);
        all.put("shodang", Customs::shodang);
        all.put("coach", CoachCheck::run);
        all.put("ppong-plain", () -> playPpong(new PlainPpongPlayer(), 4_000));
        all.put("ppong-random", () -> playPpong(PpongBots.random(SEED), 1_000));
        for (String name : names.length > 0 ? List.of(names) : all.keySet()) {
            System.out.println(name + ": "
                    + all.getOrDefault(name, () -> "write one of " + all.keySet())
                            .get());
        }
    }

    /** The first player has one seat, and the second all the others. */
    private static String play(GoStopRules rules, Entrant first, Entrant second, int deals) {
        DoubleSummaryStatistics firstMillis = new DoubleSummaryStatistics();
        DoubleSummaryStatistics secondMillis = new DoubleSummaryStatistics();
        List<GoStopBot> players = new ArrayList<>(Collections.nCopies(rules.players(), second.timed(secondMillis)));
        players.set(0, first.timed(firstMillis));
        Standings standings = Tournament.play(rules, players, deals, SEED);
        return String.format(
                Locale.ROOT,
                "%s; capped at %d, %s; %.3f ms and %.3f ms for a move with a choice",
                standings,
                CAP,
                standings.cappedAt(CAP).figure(0),
                firstMillis.getAverage(),
                secondMillis.getAverage());
    }

    private static String playPpong(PpongBot other, int deals) {
        Standings standings = Tournament.play(
                PpongRules.forPlayers(4), List.of(PpongBots.expert(SEED), other, other, other), deals, SEED);
        return standings + "; against each, "
                + List.of(standings.difference(0, 1), standings.difference(0, 2), standings.difference(0, 3));
    }
}
