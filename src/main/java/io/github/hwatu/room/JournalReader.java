package io.github.hwatu.room;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.Warning;
import io.github.hwatu.check.Checks;
import io.github.hwatu.text.games.Formats;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.Line;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rebuilds a room by giving it its inputs again. Each must come out as the line that it was read from. */
final class JournalReader {
    private final String text;
    private int at;

    /** The number of the last line that was read. */
    private long number;

    private JournalReader(String text) {
        this.text = text;
        this.at = text.startsWith("\uFEFF") ? 1 : 0;
    }

    static Room read(String journal) {
        JournalReader reader = new JournalReader(journal);
        Room room = reader.readHeading();
        for (String line = reader.nextLine(); line != null; line = reader.nextLine()) {
            room = reader.replay(room, line);
        }
        return room.withWarnings(reader.readTornEnd(room.check()));
    }

    private Room readHeading() {
        requireFirstLine();
        Block block = new Block(Line.of(number, Heading.FIRST_LINE));
        StringBuilder heading = new StringBuilder(Heading.FIRST_LINE + "\n");
        String check = CheckedLines.NO_CHECK;
        Line line;
        do {
            String whole = nextLine();
            if (whole == null) {
                throw Checks.unreadable(number + 1, RoomFaults.JOURNAL_CUT.of());
            }
            requireWhole(check, whole);
            check = CheckedLines.check(whole);
            heading.append(whole).append('\n');
            line = Line.of(number, CheckedLines.words(whole));
            block.add(line);
        } while (!Heading.isEndedBy(line));
        Chapter first = line.read(() -> Heading.read(block));
        if (!line.read(() -> Heading.write(first)).contentEquals(heading)) {
            throw line.fault(RoomFaults.JOURNAL_DOES_NOT_REPLAY.of());
        }
        return Room.startingWith(first);
    }

    private void requireFirstLine() {
        String first = nextLine();
        if (Heading.FIRST_LINE.equals(first)) {
            return;
        }
        if (first == null) {
            boolean isCut = at < text.length() && Heading.FIRST_LINE.startsWith(text.substring(at));
            throw Checks.unreadable(number + 1, isCut ? RoomFaults.JOURNAL_CUT.of() : RoomFaults.JOURNAL_MISSING.of());
        }
        boolean isNewer = first.matches(Heading.NAME + " [1-9][0-9]{0,8}");
        throw Checks.unreadable(
                number,
                isNewer
                        ? RoomFaults.JOURNAL_TOO_NEW.of(first.substring(Heading.NAME.length() + 1))
                        : RoomFaults.JOURNAL_MISSING.of());
    }

    private Room replay(Room room, String line) {
        requireWhole(room.check(), line);
        try {
            Script script = new Script(CheckedLines.words(line));
            Room after = room.take(Input.read(script, Formats.of(room.rules())), script.time, script);
            if (!after.journalSince(room.inputNumber()).equals(line + "\n")) {
                throw Script.misfit();
            }
            return after;
        } catch (HwatuException refusal) {
            throw Checks.unreadable(number, refusal);
        } catch (IllegalStateException outOfTurn) {
            throw Checks.unreadable(number, Script.misfit());
        }
    }

    private void requireWhole(String checkBefore, String line) {
        if (!CheckedLines.isWhole(checkBefore, line)) {
            throw Checks.unreadable(number, RoomFaults.JOURNAL_DAMAGED.of());
        }
    }

    /**
     * What follows the last line end was never acknowledged. A crash can leave zeros there. But it can't leave a whole line and
     * another character, which is what a damaged line end looks like.
     */
    private List<Warning> readTornEnd(String check) {
        String rest = text.substring(at);
        String written = rest.replace("\0", "");
        if (!written.isEmpty() && CheckedLines.isWhole(check, written.substring(0, written.length() - 1))) {
            throw Checks.unreadable(number + 1, RoomFaults.JOURNAL_DAMAGED.of());
        }
        return rest.isEmpty() ? List.of() : List.of(Checks.warning(number + 1, RoomFaults.JOURNAL_TORN.of()));
    }

    /** The next line that has its line end and is not blank; null if there is none. */
    private @Nullable String nextLine() {
        while (true) {
            int end = Line.skip(text, at, c -> c != '\n' && c != '\r');
            if (end == text.length()) {
                return null;
            }
            String line = text.substring(at, end).trim();
            at = end + (text.startsWith("\r\n", end) ? 2 : 1);
            number++;
            if (!line.isEmpty()) {
                return line;
            }
        }
    }
}
