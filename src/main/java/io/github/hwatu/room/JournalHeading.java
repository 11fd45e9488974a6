package io.github.hwatu.room;

import static io.github.hwatu.room.SetupLines.MOST;

import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineWriter;
import java.util.List;

/**
 * The lines that a journal starts with: the rules, the settings, and what the room has kept of any rounds that it has
 * forgotten.
 */
final class JournalHeading {
    static final String NAME = "hwatu journal";

    /** The key of the last line: of a journal from the room's beginning, and of a shorter one. */
    private static final String BEGIN = "begin";

    private static final String AFTER = "after";

    private JournalHeading() {}

    static boolean isEndedBy(Line line) {
        return line.key().equals(BEGIN) || line.key().equals(AFTER);
    }

    /**
     * The first chapter of a new room. The checks of its inputs continue from the heading's last one, so they fit no
     * other heading.
     */
    static Chapter begin(Table table) {
        return new Chapter(
                table,
                0,
                CheckedLines.check(
                        write(new Chapter(table, 0, CheckedLines.NO_CHECK)).trim()));
    }

    /** The heading of a journal that starts with this chapter. */
    static String write(Chapter first) {
        LineWriter out = SetupLines.write(first.base.setup.rules);
        SetupLines.write(first.base.setup.settings, first.base.version, out);
        if (first.inputsBefore == 0) {
            if (first.base.version.storesTheFirstId()) {
                out.line("first-id", first.base.version.firstId());
            }
            out.line(BEGIN, "");
        } else {
            ShortenedHeading.write(first.base, out);
            out.line(AFTER, first.inputsBefore + " " + first.checkBefore);
        }
        StringBuilder text = new StringBuilder(firstLine(first.base.version) + "\n");
        String check = CheckedLines.NO_CHECK;
        for (String words : out.lines()) {
            String line = CheckedLines.line(check, words);
            check = CheckedLines.check(line);
            text.append(line).append('\n');
        }
        return text.toString();
    }

    static String firstLine(JournalVersion version) {
        return NAME + " " + version.number;
    }

    /** The empty chapter that a heading describes. Its caller checks that this chapter writes the same heading. */
    static Chapter read(Block heading, JournalVersion version) {
        Setup setup = new Setup(SetupLines.readRules(heading), SetupLines.readSettings(heading, version));
        Table first = Table.first(setup, version);
        if (!heading.optional(AFTER).isPresent()) {
            return begin(first);
        }
        Table table = ShortenedHeading.read(heading, first);
        Line after = heading.required(AFTER);
        List<String> words = after.words(2, AFTER + " 1 " + CheckedLines.NO_CHECK);
        return new Chapter(table, after.number(words.get(0), RoomFaults.THE_INPUT_NUMBER, 1, MOST), words.get(1));
    }
}
