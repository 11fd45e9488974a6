package io.github.hwatu.room;

import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.text.games.Carry;
import io.github.hwatu.text.games.Formats;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineFaults;
import io.github.hwatu.text.lines.LineWriter;
import java.time.Duration;
import java.util.List;

/** The lines that a journal starts with: the rules, the settings, and what the room has kept of any rounds that it has forgotten. */
final class JournalHeading {
    static final String NAME = "hwatu journal";

    /** The version that is written. */
    static final int VERSION = 2;

    /** The key of the last line: of a journal from the room's beginning, and of a shorter one. */
    private static final String BEGIN = "begin";

    private static final String AFTER = "after";
    private static final String NONE = "none";
    private static final long MOST = Long.MAX_VALUE / 4;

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
        LineWriter out = Formats.writeTable(first.base.rules, new LineWriter());
        writeSettings(first.base.settings, first.base.version, out);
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

    /** Version 1 had no grace. */
    private static List<Wait> waits(int version) {
        return Lists.filter(List.of(Wait.values()), wait -> wait != Wait.GRACE || version > 1);
    }

    private static void writeSettings(RoomSettings settings, int version, LineWriter out) {
        waits(version).forEach(wait -> out.line(wait.id(), settings.millis(wait)));
        out.line("claims", settings.collectsClaims() ? "collected" : "first")
                .line("stake", settings.stakes().coinsPerPoint());
        settings.stakes().limit().ifPresent(limit -> out.line("limit", limit));
        out.line("first-leader", settings.start().leader());
        settings.start().length().ifPresent(length -> out.line("length", length));
    }

    private static void writeTable(Table table, LineWriter out) {
        table.carry.write(
                out.line("time", table.time).line("rounds", table.roundNumber).line("messages", table.told));
        for (int number = 0; number < table.seats.size(); number++) {
            Seat seat = table.seat(number);
            out.line(
                    "seat " + number,
                    seat.holder.id() + " " + seat.timeouts + " " + seat.noted + " " + seat.total + " "
                            + (table.hasPurses ? seat.purse : NONE));
        }
    }

    /** The empty chapter that a heading describes. Its caller holds the heading to what that chapter writes. */
    static Chapter read(Block heading, int version) {
        Table table = new Table(
                heading.rules(Formats.namedBy(heading.required("game")).readTable(heading)),
                readSettings(heading, version));
        table.version = version;
        if (!heading.optional(AFTER).isPresent()) {
            return begin(table);
        }
        table.time = Script.number(heading.required("time").rest().trim());
        table.roundNumber =
                heading.count("rounds", Math.min(table.roundsLeft().orElse(Integer.MAX_VALUE), Rounds.MAX_FIRST_STEP));
        table.told = heading.required("messages").number(0, MOST);
        table.carry = Carry.read(heading, table.rules);
        heading.bySeat("seat", table.seats.size()).forEach((seat, line) -> readSeat(table, seat, line));
        Line after = heading.required(AFTER);
        List<String> words = after.words(2, AFTER + " 1 " + CheckedLines.NO_CHECK);
        return new Chapter(table, after.number(words.get(0), RoomFaults.THE_INPUT_NUMBER, 1, MOST), words.get(1));
    }

    private static RoomSettings readSettings(Block heading, int version) {
        RoomSettings timed = RoomSettings.standard();
        for (Wait wait : waits(version)) {
            timed = timed.with(
                    wait, Duration.ofMillis(heading.required(wait.id()).number(0, MOST)));
        }
        Stakes stakes = Stakes.of(heading.required("stake").number(0, MOST));
        MatchStart start = MatchStart.standard().withLeader(heading.count("first-leader", Integer.MAX_VALUE));
        return timed.withCollectedClaims(heading.required("claims").words().contains("collected"))
                .withStakes(heading.optional("limit")
                        .map(limit -> stakes.withLimit(limit.number(0, MOST)))
                        .orElse(stakes))
                .withStart(heading.optional("length")
                        .map(length -> start.withLength((int) length.number(1, Integer.MAX_VALUE)))
                        .orElse(start));
    }

    private static void readSeat(Table table, int seat, Line line) {
        List<String> words = line.words(5, "seat 0 person 0 0 0 " + NONE);
        Phrase value = LineFaults.THE_VALUE_OF.with("seat");
        table.hasPurses = !words.get(4).equals(NONE);
        if (table.hasPurses) {
            table.requireCoins();
        }
        table.change(
                seat,
                before -> new Seat(
                        line.kind(words.get(0), List.of(Seat.Holder.values())),
                        (int) line.number(words.get(1), value, 0, Seat.TIMEOUTS_TO_BE_AWAY - 1),
                        0,
                        line.number(words.get(2), value, 0, MOST),
                        Script.number(words.get(3)),
                        table.hasPurses ? line.number(words.get(4), value, 0, MOST) : 0));
    }
}
