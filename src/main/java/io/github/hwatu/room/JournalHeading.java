package io.github.hwatu.room;

import static io.github.hwatu.room.SetupLines.MOST;

import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.text.games.CarryLines;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.ExactText;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineFaults;
import io.github.hwatu.text.lines.LineWriter;
import java.util.List;
import java.util.Set;

/** The lines that a journal starts with: the rules, the settings, and what the room has kept of any rounds that it has forgotten. */
final class JournalHeading {
    static final String NAME = "hwatu journal";

    /** The version that is written. */
    static final int VERSION = 2;

    /** The key of the last line: of a journal from the room's beginning, and of a shorter one. */
    private static final String BEGIN = "begin";

    private static final String AFTER = "after";
    private static final String NONE = "none";
    private static final String LEAVING = "leaving";

    private JournalHeading() {}

    static boolean isEndedBy(Line line) {
        return line.key().equals(BEGIN) || line.key().equals(AFTER);
    }

    /** The first chapter of a new room. Its inputs go on from the heading's last check, and so fit no other heading. */
    static Chapter begin(Table table) {
        return new Chapter(
                table,
                0,
                CheckedLines.check(
                        write(new Chapter(table, 0, CheckedLines.NO_CHECK)).trim()));
    }

    /** The heading of a journal that starts with this chapter. */
    static String write(Chapter first) {
        LineWriter out = SetupLines.write(first.base.rules);
        SetupLines.write(first.base.settings, first.base.version, out);
        if (first.inputsBefore == 0) {
            out.line(BEGIN, "");
        } else {
            writeTable(first.base, out);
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

    static String firstLine(int version) {
        return NAME + " " + version;
    }

    private static void writeTable(Table table, LineWriter out) {
        CarryLines.write(
                table.carry,
                out.line("time", table.time).line("rounds", table.roundNumber).line("messages", table.told));
        for (int number = 0; number < table.seats.size(); number++) {
            Seat seat = table.seat(number);
            out.line(
                    "seat " + number,
                    seat.holder.id() + " " + seat.timeouts + " " + seat.ahead + " " + seat.total + " "
                            + (table.hasPurses ? seat.purse : NONE));
        }
        if (table.version > 1) {
            writeOccupants(table, out);
        }
    }

    private static void writeOccupants(Table table, LineWriter out) {
        for (Seat seat : table.seats) {
            out.line(
                    "occupant",
                    (seat.id + " " + (seat.hasBookedLeaving ? LEAVING : "staying") + " "
                                    + ExactText.asOneWord(seat.name))
                            .trim());
        }
        out.line("next-id", table.nextId)
                .line("not-counted", table.roundsNotCounted)
                .line("clock", table.isHeld ? "held" : "running");
    }

    /** The empty chapter that a heading describes. Its caller holds the heading to what that chapter writes. */
    static Chapter read(Block heading, int version) {
        Table table = new Table(SetupLines.readRules(heading), SetupLines.readSettings(heading, version));
        table.version = version;
        table.paysInSeatOrder = version == 1;
        if (!heading.optional(AFTER).isPresent()) {
            return begin(table);
        }
        table.time = Script.number(heading.required("time").rest().trim());
        table.roundNumber = heading.count("rounds", Rounds.MAX_FIRST_STEP);
        table.told = heading.required("messages").number(0, MOST);
        table.carry = CarryLines.read(heading, table.rules);
        if (version > 1) {
            readOccupants(table, heading);
        }
        heading.bySeat("seat", table.seats.size()).forEach((seat, line) -> readSeat(table, seat, line));
        Money.requireCountable(table);
        Line after = heading.required(AFTER);
        List<String> words = after.words(2, AFTER + " 1 " + CheckedLines.NO_CHECK);
        return new Chapter(table, after.number(words.get(0), RoomFaults.THE_INPUT_NUMBER, 1, MOST), words.get(1));
    }

    private static void readOccupants(Table table, Block heading) {
        table.nextId = heading.required("next-id").number(1, MOST);
        table.roundsNotCounted = heading.count("not-counted", table.roundNumber);
        table.isHeld = heading.required("clock").words().contains("held");
        table.seats = Lists.map(heading.all("occupant"), line -> {
            String[] words = Script.parts(line.rest().trim() + " ", 3);
            Seat seat = new Seat(line.number(words[0], LineFaults.THE_VALUE_OF.with("occupant"), 1, table.nextId - 1));
            seat.hasBookedLeaving = words[1].equals(LEAVING);
            seat.name = Seat.checkedName(ExactText.unescape(words[2].trim()));
            return seat;
        });
        if (table.seats.size() != table.rules.players()
                || Set.copyOf(table.ids()).size() != table.seats.size()) {
            throw Script.misfit();
        }
    }

    private static void readSeat(Table table, int number, Line line) {
        List<String> words = line.words(5, "seat 0 person 0 0 0 " + NONE);
        Phrase value = LineFaults.THE_VALUE_OF.with("seat");
        table.hasPurses = !words.get(4).equals(NONE);
        table.change(number, seat -> {
            seat.holder = line.kind(words.get(0), List.of(Seat.Holder.values()));
            seat.timeouts = (int) line.number(words.get(1), value, 0, Seat.TIMEOUTS_TO_BE_AWAY - 1);
            seat.ahead = line.number(words.get(2), value, -table.told, MOST);
            seat.total = Script.number(words.get(3));
            seat.purse = table.hasPurses ? line.number(words.get(4), value, 0, Long.MAX_VALUE) : 0;
        });
    }
}
