package io.github.hwatu.room;

import static io.github.hwatu.room.SetupLines.MOST;

import io.github.hwatu.catalog.Carry;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.text.games.CarryLines;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.ExactText;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineFaults;
import io.github.hwatu.text.lines.LineWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The lines that only the heading of a shortened journal has. They keep what is needed of the rounds that it leaves
 * out: the time, the counts and the seats.
 */
final class ShortenedHeading {
    private static final String NONE = "none";
    private static final String LEAVING = "leaving";

    private ShortenedHeading() {}

    static void write(Table table, LineWriter out) {
        Seats seats = table.seats;
        out.line("time", table.clock.time).line("rounds", table.progress.rounds).line("messages", seats.told);
        CarryLines.write(table.progress.carry, out);
        for (int number = 0; number < seats.size(); number++) {
            Seat seat = seats.get(number);
            out.line(
                    "seat " + number,
                    seat.attendance.holder.id() + " " + seat.attendance.timeouts + " " + seat.ahead + " " + seat.total
                            + " " + (seats.hasPurses ? seat.purse : NONE));
        }
        if (table.version.storesOccupants()) {
            seats.all.forEach(seat -> out.line("occupant", occupant(seat)));
            out.line("next-id", seats.nextId)
                    .line("not-counted", table.progress.notCounted)
                    .line("clock", table.clock.isHeld ? "held" : "running");
        }
    }

    private static String occupant(Seat seat) {
        String booking = seat.attendance.hasBookedLeaving ? LEAVING : "staying";
        return (seat.id + " " + booking + " " + ExactText.asOneWord(seat.name)).trim();
    }

    /**
     * Takes a new table with the heading's rules and settings. Whatever the version does not store stays as it is
     * there.
     */
    static Table read(Block heading, Table first) {
        long time = Script.number(heading.required("time").rest().trim());
        int rounds = heading.count("rounds", Rounds.MAX_FIRST_STEP);
        long told = heading.required("messages").number(0, MOST);
        Carry carry = CarryLines.read(heading, first.setup.rules);
        boolean hasOccupants = first.version.storesOccupants();
        Seats occupants = hasOccupants ? readOccupants(heading, first.seats.size()) : first.seats;
        int notCounted = hasOccupants ? heading.count("not-counted", rounds) : 0;
        boolean isHeld = hasOccupants && heading.required("clock").words().contains("held");

        return first.with(Clock.at(time, isHeld))
                .with(new Progress(rounds, notCounted, carry))
                .with(readSeats(heading, occupants, told));
    }

    private static Seats readOccupants(Block heading, int players) {
        long nextId = heading.required("next-id").number(1, MOST);
        Seats occupants =
                Seats.of(Lists.map(heading.all("occupant"), line -> readOccupant(line, nextId)), false, nextId, 0);
        if (occupants.size() != players || Set.copyOf(occupants.ids()).size() != players) {
            throw Script.misfit();
        }
        return occupants;
    }

    private static Seat readOccupant(Line line, long nextId) {
        String[] words = Script.parts(line.rest().trim() + " ", 3);
        return Seat.first(line.number(words[0], LineFaults.THE_VALUE_OF.with("occupant"), 1, nextId - 1))
                .with(Attendance.of(SeatHolder.PERSON, 0, words[1].equals(LEAVING)))
                .named(ExactText.unescape(words[2].trim()));
    }

    private static Seats readSeats(Block heading, Seats occupants, long told) {
        List<Seat> seats = new ArrayList<>(occupants.all);
        boolean hasPurses = false;
        for (Map.Entry<Integer, Line> line :
                heading.bySeat("seat", seats.size()).entrySet()) {
            seats.set(line.getKey(), readSeat(line.getValue(), occupants.get(line.getKey()), told));
            hasPurses = !line.getValue().words().contains(NONE);
        }
        return Seats.of(List.copyOf(seats), hasPurses, occupants.nextId, told);
    }

    private static Seat readSeat(Line line, Seat occupant, long told) {
        List<String> words = line.words(5, "seat 0 person 0 0 0 " + NONE);
        Phrase value = LineFaults.THE_VALUE_OF.with("seat");
        Attendance attendance = Attendance.of(
                line.kind(words.get(0), List.of(SeatHolder.values())),
                (int) line.number(words.get(1), value, 0, Attendance.TIMEOUTS_TO_BE_AWAY - 1),
                occupant.attendance.hasBookedLeaving);
        long ahead = line.number(words.get(2), value, -told, MOST);
        long total = Script.number(words.get(3));
        long purse = words.get(4).equals(NONE) ? 0 : line.number(words.get(4), value, 0, Long.MAX_VALUE);
        return new Seat(occupant.id, occupant.name, attendance, ahead, total, purse);
    }
}
