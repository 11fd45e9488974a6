package io.github.hwatu.room;

/** Who has each seat, and whether they are there. */
final class Presence {
    private Presence() {}

    static void leave(Change change, int seat) {
        Table table = change.table;
        boolean counts = table.seat(seat).leaves < Seat.MOST_LEAVES || table.version == 1;
        if (table.seat(seat).holder == Seat.Holder.PERSON && counts) {
            table.change(seat, Seat::leave);
            Clock.afterLeaving(table, seat);
            change.tell(MessageKind.TABLE_CHANGED, seat, null);
        }
    }

    static void comeBack(Change change, int seat) {
        if (change.table.seat(seat).holder == Seat.Holder.AWAY) {
            bringBack(change.table, seat);
            change.tell(MessageKind.TABLE_CHANGED, seat, null);
        }
    }

    /** The seat's person is there, so its run of timeouts ends too. */
    static void bringBack(Table table, int seat) {
        boolean wasAway = table.seat(seat).holder == Seat.Holder.AWAY;
        if (wasAway || table.seat(seat).timeouts > 0) {
            table.change(seat, back -> back.passTo(Seat.Holder.PERSON));
        }
        if (wasAway) {
            Clock.afterComingBack(table, seat);
        }
    }

    static void give(Change change, int seat, Seat.Holder holder) {
        Dealing.requireBetweenRounds(change.table);
        Seat now = change.table.seat(seat);
        if (now.holder == holder && now.timeouts == 0 && change.table.version > 1) {
            return;
        }
        change.table.change(seat, given -> given.passTo(holder));
        change.tell(MessageKind.TABLE_CHANGED, seat, null);
    }

    static void bookLeaving(Change change, int seat) {
        if (!change.table.seat(seat).hasBookedLeaving) {
            change.table.change(seat, booked -> booked.hasBookedLeaving = true);
            change.tell(MessageKind.TABLE_CHANGED, seat, null);
        }
    }

    /** The limit is on taking a booking back, so that nobody who wants to go is ever dealt in. */
    static void cancelLeaving(Change change, int seat) {
        Seat now = change.table.seat(seat);
        if (now.hasBookedLeaving && now.cancellations < Seat.MOST_LEAVES) {
            change.table.change(seat, staying -> {
                staying.hasBookedLeaving = false;
                staying.cancellations++;
            });
            change.tell(MessageKind.TABLE_CHANGED, seat, null);
        }
    }

    static void setName(Change change, int seat, String name) {
        if (!change.table.seat(seat).name.equals(Seat.checkedName(name))) {
            change.table.change(seat, named -> named.name = name);
            change.tell(MessageKind.TABLE_CHANGED, seat, null);
        }
    }
}
