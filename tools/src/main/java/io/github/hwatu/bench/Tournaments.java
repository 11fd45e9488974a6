package io.github.hwatu.bench;

import io.github.hwatu.bot.Caps;
import io.github.hwatu.bot.GoStopBot;
import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.PpongBot;
import io.github.hwatu.bot.PpongBots;
import io.github.hwatu.bot.Standings;
import io.github.hwatu.bot.Tournament;
import io.github.hwatu.bot.UnawareBot;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.OwnSet;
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
    /** No round of the training, or of the tuning of the search, was dealt from this seed. */
    private static final long SEED = 1;

    private static final int CAP = 100;
    private static final Caps CAPS = Caps.of(CAP);
    private static final GoStopRules MATGO = GoStopRules.matgo();
    private static final GoStopRules ROOM = GoStopRules.matgoRoom();
    private static final GoStopRules OWN_SCORING =
            MATGO.withGodoriPoints(10).withSets(OwnSet.parse("bidori 4 2Y 4Y 11G"), OwnSet.parse("flowers 5 3G 6Y 9T"));

    private Tournaments() {}

    /** Takes the names of the tournaments to play, or none for them all. */
    public static void main(String[] names) {
        Map<String, Supplier<String>> all = new LinkedHashMap<>();
        all.put("caps", () -> play(ROOM, level(4), GoStopBots.quick(), 10_000));
        all.put("own-sets", () -> play(OWN_SCORING, level(4), new UnawareBot(CAPS), 20_000));
        for (int level = 2; level <= 5; level++) {
            int upper = level;
            all.put("level-" + level, () -> play(MATGO, level(upper), level(upper - 1), upper == 5 ? 2_000 : 10_000));
            all.put(
                    "level-" + level + "-gostop",
                    () -> play(GoStopRules.goStop(), level(upper), level(upper - 1), 8_000));
            all.put("level-" + level + "-ppong", () -> playPpong(upper, 2_000));
        }
        all.put("lead", () -> Customs.lead(ROOM, CAPS));
        all.put("joining", Customs::joining);
        all.put("coach", CoachCheck::run);
        for (String name : names.length > 0 ? List.of(names) : all.keySet()) {
            System.out.println(name + ": "
                    + all.getOrDefault(name, () -> "write one of " + all.keySet())
                            .get());
        }
    }

    private static GoStopBot level(int level) {
        return GoStopBots.level(level, SEED, CAPS);
    }

    /** The first player has one seat, and the second all the others. */
    private static String play(GoStopRules rules, GoStopBot first, GoStopBot second, int deals) {
        DoubleSummaryStatistics firstMillis = new DoubleSummaryStatistics();
        DoubleSummaryStatistics secondMillis = new DoubleSummaryStatistics();
        List<GoStopBot> players = new ArrayList<>(Collections.nCopies(rules.players(), timed(second, secondMillis)));
        players.set(0, timed(first, firstMillis));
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

    /** Adds the time of each move with a choice to these figures. */
    private static GoStopBot timed(GoStopBot player, DoubleSummaryStatistics millis) {
        return view -> {
            long start = System.nanoTime();
            GoStopMove move = player.choose(view);
            if (view.legalMoves().size() > 1) {
                millis.accept((System.nanoTime() - start) / 1e6);
            }
            return move;
        };
    }

    private static String playPpong(int level, int deals) {
        List<PpongBot> players = new ArrayList<>(Collections.nCopies(4, PpongBots.level(level - 1, SEED)));
        players.set(0, PpongBots.level(level, SEED));
        Standings standings = Tournament.play(PpongRules.forPlayers(4), players, deals, SEED);
        return standings + "; below the player opposite by " + standings.difference(2, 0);
    }
}
