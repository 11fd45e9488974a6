package io.github.hwatu.text;

import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.Text;
import io.github.hwatu.ppong.PpongRound;
import java.util.ArrayList;
import java.util.List;

/** Reads and writes the start of a round of any game: its rules, and its deal or position. */
final class StartText {
    static final List<String> GAMES = List.of("matgo", "gostop", "gwangpalgi", "ppong");
    private static final List<String> COMMON_KEYS =
            List.of("game", Line.TAG, "salt", "step", "rule", "leader", "hand", "stock", "result");

    private StartText() {}

    static String game(Line line) {
        String game = line.words(1, line.key() + " matgo").get(0);
        if (!GAMES.contains(game)) {
            throw line.fault(Text.quote(game) + " is no game; write one of " + String.join(", ", GAMES));
        }
        return game;
    }

    static Round<?> read(Block block) {
        if (!block.optional("game").isPresent()) {
            block.allowOnly(keys("floor", "nagari", "upturned"));
        }
        return switch (game(block.required("game"))) {
            case "matgo" -> GoStopText.read(block, GoStopRules.matgo());
            case "gostop" -> GoStopText.read(block, GoStopRules.goStop());
            case "gwangpalgi" -> GoStopText.readGwangpalgi(block);
            default -> PpongText.read(block);
        };
    }

    /** The keys that every record may have, and these. */
    static List<String> keys(String... more) {
        List<String> keys = new ArrayList<>(COMMON_KEYS);
        keys.addAll(List.of(more));
        return keys;
    }

    static int step(Block block) {
        return block.count("step", Rounds.MAX_FIRST_STEP);
    }

    /** The number of seats, which follows from the hands. */
    static int players(Block block, int fewest, int most) {
        return block.bySeat("hand", most).keySet().stream()
                .map(seat -> seat + 1)
                .reduce(fewest, Math::max);
    }

    /** The lines that a commitment covers too, so they can never change. */
    static void write(Round<?> round, LineWriter out) {
        out.rules(round.rules()).line("leader", round.leader());
        if (round instanceof GoStopRound goStop) {
            GoStopText.write(goStop.at(0), out);
        } else if (round instanceof GwangpalgiRound gwangpalgi) {
            GoStopText.write(gwangpalgi, out);
        } else if (round instanceof PpongRound ppong) {
            PpongText.write(ppong.at(0), out);
        } else {
            throw new IllegalArgumentException("only the library's own rounds can be written");
        }
    }
}
