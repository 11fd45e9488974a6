package io.github.hwatu.room;

import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Text;

/** What a room knows of the occupant of one seat. */
final class Seat {
    private static final int LONGEST_NAME = 100;

    final long id;

    /** Empty for an occupant without one. */
    final String name;

    final Attendance attendance;

    /**
     * How far its message numbers are ahead of the spectators'. A private message adds one, and a newcomer starts
     * behind.
     */
    final long ahead;

    final long total;
    final long purse;

    Seat(long id, String name, Attendance attendance, long ahead, long total, long purse) {
        this.id = id;
        this.name = name;
        this.attendance = attendance;
        this.ahead = ahead;
        this.total = total;
        this.purse = purse;
    }

    /** A person at a new table. */
    static Seat first(long id) {
        return new Seat(id, "", Attendance.of(SeatHolder.PERSON), 0, 0, 0);
    }

    static String checkedName(String name) {
        Checks.require(
                name.codePointCount(0, name.length()) <= LONGEST_NAME
                        && name.codePoints().noneMatch(Text::breaksLine),
                () -> RoomFaults.NAME_MISFIT.of(LONGEST_NAME));
        return name;
    }

    Seat named(String other) {
        return new Seat(id, checkedName(other), attendance, ahead, total, purse);
    }

    Seat with(Attendance changed) {
        return new Seat(id, name, changed, ahead, total, purse);
    }

    Seat withMoney(long newTotal, long newPurse) {
        return new Seat(id, name, attendance, ahead, newTotal, newPurse);
    }

    Seat toldInPrivate() {
        return new Seat(id, name, attendance, ahead + 1, total, purse);
    }
}
