package io.github.hwatu.text.games;

import io.github.hwatu.catalog.Carry;
import io.github.hwatu.game.Rules;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineWriter;

/** A carry as lines, which a journal stores and a fair deal hashes. So they can never change. */
public final class CarryLines {
    private CarryLines() {}

    public static LineWriter write(Carry carry, LineWriter out) {
        return out.line("leader", carry.leader)
                .line("nagari", carry.nagari)
                .line("pushes", carry.pushes)
                .line("folded", Text.spaced(carry.folded))
                .line("step", carry.step);
    }

    public static Carry read(Block block, Rules rules) {
        Line folded = block.required("folded");
        return new Carry(
                StartLines.leader(block, rules.players()),
                block.count("nagari", Integer.MAX_VALUE),
                block.count("pushes", Integer.MAX_VALUE),
                Lists.map(folded.words(), word -> folded.seat(word, rules.players())),
                StartLines.step(block));
    }
}
