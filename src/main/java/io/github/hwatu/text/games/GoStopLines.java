package io.github.hwatu.text.games;

import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GukjinRule;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.CardLines;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineWriter;
import java.util.Collections;
import java.util.List;

/** The start and the deal of 맞고, 고스톱 and 광팔기 as lines of a record. */
final class GoStopLines {
    static final List<String> KEYS = StartLines.keys(
            "nagari",
            "pushes",
            "mission",
            "floor",
            "stake",
            "limit",
            "winner-cap",
            "commission",
            "purses",
            "payment",
            "coins");

    private static final List<String> OF_VERSION_3 = Text.words("three-gwang-points three-gwang-rain-points"
            + " four-gwang-rain-points five-gwang-points godori-points hongdan-points cheongdan-points chodan-points"
            + " meongtta-from go-doubling joker-takes joker-chongtong push-clears-nagari spare-wanted-pi sets");

    private GoStopLines() {}

    static GoStopStart readStart(Block block, GoStopRules rules, int players) {
        GoStopStart start = GoStopStart.standard()
                .withLeader(StartLines.leader(block, players))
                .withNagari(block.count("nagari", Integer.MAX_VALUE))
                .withPushes(block.count("pushes", rules.pushLimit()))
                .withStep(StartLines.step(block));
        return block.optional("mission")
                .map(line -> start.withMission(line.read(() -> Mission.parse(line.rest()))))
                .orElse(start.withoutMission());
    }

    /** All but the leader and the step, which every game writes alike. */
    static void writeStart(GoStopStart start, LineWriter out) {
        out.line("nagari", start.nagari());
        if (start.pushes() > 0) {
            out.line("pushes", start.pushes());
        }
        start.mission()
                .ifPresent(mission ->
                        out.needing(mission.cards().size() > 4 ? 3 : 2).line("mission", mission.toString()));
        if (!start.folded().isEmpty()) {
            out.line("folded", Text.spaced(start.folded()));
        }
    }

    static Deck readDeal(Block block, GoStopRules rules, int players) {
        List<Line> lines =
                Lists.concat(block.hands(players), List.of(block.required("floor"), block.required("stock")));
        return CardLines.deal(rules.deck(), lines, line -> line < players ? rules.handSize() : rules.floorSize());
    }

    static void writeDeal(Deck deck, GoStopRules rules, int players, LineWriter out) {
        out.stock(deck, out.deal(deck, players, rules.handSize(), "floor", rules.floorSize()));
    }

    static int versionFor(GoStopRules rules) {
        if (!Collections.disjoint(rules.changes().keySet(), OF_VERSION_3)
                || rules.fourGwangPoints() < 4
                || rules.fourGwangPoints() > 5) {
            return 3;
        }
        boolean playerPlacesGukjin = rules.gukjin() == GukjinRule.ASKED || rules.gukjin() == GukjinRule.MOVABLE;
        return playerPlacesGukjin
                ? 2
                : StartLines.versionFor(
                        rules,
                        "gukjin-paid",
                        "push-limit",
                        "missions",
                        "shodang",
                        "forfeits",
                        "heodang-points",
                        "yeokgo",
                        "ttibak",
                        "two-chongtong",
                        "final-turn-stack-steals");
    }
}
