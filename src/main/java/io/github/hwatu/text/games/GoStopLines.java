package io.github.hwatu.text.games;

import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.CardLines;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineWriter;
import java.util.List;

/** The start and the deal of 맞고, 고스톱 and 광팔기 as lines of a record. */
final class GoStopLines {
    static final List<String> KEYS = StartLines.keys("nagari", "floor", "stake", "limit");

    private GoStopLines() {}

    static GoStopStart readStart(Block block, int players) {
        return GoStopStart.standard()
                .withLeader(StartLines.leader(block, players))
                .withNagari(block.count("nagari", Integer.MAX_VALUE))
                .withStep(StartLines.step(block));
    }

    /** All but the leader and the step, which every game writes alike. */
    static void writeStart(GoStopStart start, LineWriter out) {
        out.line("nagari", start.nagari());
    }

    static Deck readDeal(Block block, GoStopRules rules, int players) {
        List<Line> lines =
                Lists.concat(block.hands(players), List.of(block.required("floor"), block.required("stock")));
        return CardLines.deal(rules.deck(), lines, line -> line < players ? rules.handSize() : rules.floorSize());
    }

    static void writeDeal(Deck deck, GoStopRules rules, int players, LineWriter out) {
        out.stock(deck, out.deal(deck, players, rules.handSize(), "floor", rules.floorSize()));
    }
}
