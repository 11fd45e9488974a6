package io.github.hwatu.room;

/** The inputs that change who has a seat, and whether they are there. */
final class Presence {
    private Presence() {}

    static void leave(Change change, int seat) {
        Table table = change.table();
        Attendance now = table.attendance(seat);
        if (now.holder == SeatHolder.PERSON && (now.mayLeaveAgain() || table.version.allowsEndlessLeaving())) {
            change.tell(Deadlines.afterLeaving(table.with(seat, now.left()), seat), MessageKind.TABLE_CHANGED, seat);
        }
    }

    static void comeBack(Change change, int seat) {
        if (change.table().attendance(seat).holder == SeatHolder.AWAY) {
            change.tell(withPersonBack(change.table(), seat), MessageKind.TABLE_CHANGED, seat);
        }
    }

    /** The table once a seat's person has shown that they are there. That ends their run of timeouts too. */
    static Table withPersonBack(Table table, int seat) {
        Attendance before = table.attendance(seat);
        if (before.holder == SeatHolder.BOT || before.isAlready(SeatHolder.PERSON)) {
            return table;
        }
        Table back = table.with(seat, before.passedTo(SeatHolder.PERSON));
        return before.holder == SeatHolder.AWAY ? Deadlines.afterComingBack(back, seat) : back;
    }

    static void give(Change change, int seat, SeatHolder holder) {
        Table table = change.table();
        Dealing.requireBetweenRounds(table);
        Attendance now = table.attendance(seat);
        if (!now.isAlready(holder) || table.version.keepsIdleCalls()) {
            change.tell(table.with(seat, now.passedTo(holder)), MessageKind.TABLE_CHANGED, seat);
        }
    }

    static void bookLeaving(Change change, int seat) {
        Attendance now = change.table().attendance(seat);
        if (!now.hasBookedLeaving) {
            change.tell(change.table().with(seat, now.booked()), MessageKind.TABLE_CHANGED, seat);
        }
    }

    static void cancelLeaving(Change change, int seat) {
        Attendance now = change.table().attendance(seat);
        if (now.mayCancel()) {
            change.tell(change.table().with(seat, now.cancelled()), MessageKind.TABLE_CHANGED, seat);
        }
    }

    static void setName(Change change, int seat, String name) {
        Table table = change.table();
        if (!table.seats.get(seat).name.equals(name)) {
            change.tell(
                    table.with(table.seats.with(seat, occupant -> occupant.named(name))),
                    MessageKind.TABLE_CHANGED,
                    seat);
        }
    }
}
