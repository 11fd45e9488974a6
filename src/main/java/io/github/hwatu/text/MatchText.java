package io.github.hwatu.text;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.text.games.Format;
import io.github.hwatu.text.games.Formats;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineWriter;
import java.util.List;

/** The heading of a stored match. The records of its rounds follow it. */
final class MatchText {
    static final List<String> KEYS = List.of("match", "rule", "leader", "rounds");

    /** How many records follow, so that a file that was cut short is noticed. */
    final int rounds;

    private final Line line;
    private final Format<?, ?, ?> format;
    private final Rules rules;
    private final MatchStart start;

    MatchText(Block block) {
        line = block.required("match");
        format = Formats.namedBy(line);
        block.allowOnly(Lists.concat(KEYS, format.headingKeys()));
        if (!block.moves().isEmpty()) {
            throw block.moves().get(0).fault(RecordFaults.MATCH_HEADING_HAS_MOVES.of());
        }
        rules = block.rules(line.<Rules>read(() -> format.readTable(block)));
        start = format.readLength(block).withLeader(block.count("leader", rules.players() - 1));
        rounds = (int) block.required("rounds").number(0, start.length().orElse(Integer.MAX_VALUE));
    }

    /** The heading and each round are in the lowest version that holds them, and at least in the one that is given. */
    static String write(Match<?> match, int headingVersion, int roundVersion) {
        List<? extends Round<?>> rounds = match.rounds();
        Format<?, ?, ?> format = Formats.of(match.rules());
        LineWriter heading = new LineWriter()
                .needing(headingVersion)
                .line("match", match.rules().game());
        format.writeTable(match, heading);
        format.writeRules(match.rules(), heading)
                .line(
                        "leader",
                        rounds.isEmpty() ? match.leader() : rounds.get(0).leader())
                .line("rounds", rounds.size());
        StringBuilder records = new StringBuilder();
        for (Round<?> round : rounds) {
            LineWriter record = RecordText.write(RoundRecord.of(round)).needing(roundVersion);
            heading.needing(record.version());
            records.append('\n').append(record.asBlock());
        }
        return heading.asBlock() + records;
    }

    HwatuFormatException cutShort(int lacking) {
        return line.fault(RecordFaults.MATCH_CUT_SHORT.of(lacking, rounds));
    }

    /** The match before its first round. */
    Match<?> start() {
        return format.game.match(rules, start);
    }

    /** A match like this one that starts at a later round, to check the next against in bounded memory. */
    Match<?> from(Round<?> round) {
        return append(format.game.match(rules, start.withLeader(round.leader())), round);
    }

    Match<?> append(Match<?> match, Round<?> round) {
        return format.game.append(match, round);
    }
}
