package io.github.hwatu.text.games;

import io.github.hwatu.game.Rules;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.Line;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;

/** What the start of a record has in every game. */
final class StartLines {
    /** The word of a {@code position} line for a round that has ended. */
    static final String OVER = "over";

    private static final List<String> KEYS =
            List.of("game", Line.TAG, "salt", "secret", "text", "step", "rule", "leader", "hand", "stock", "result");

    private StartLines() {}

    /** The keys that every record may have, and these. */
    static List<String> keys(String... more) {
        return Lists.concat(KEYS, List.of(more));
    }

    static int leader(Block block, int players) {
        return block.count("leader", players - 1);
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

    /** A seat after a space, or nothing. */
    static String seat(OptionalInt seat) {
        return seat.isPresent() ? " " + seat.getAsInt() : "";
    }

    /** Version 2 if the rules have changed one of these settings, which came with it; otherwise 1. */
    static int versionFor(Rules rules, String... ofVersion2) {
        return Collections.disjoint(rules.changes().keySet(), List.of(ofVersion2)) ? 1 : 2;
    }
}
