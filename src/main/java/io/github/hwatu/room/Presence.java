package io.github.hwatu.room;

/** Who has each seat, and whether they are there. */
final class Presence {
    private Presence() {}

    static void leave(Change change, int seat) {
        Table table = change.table;
        boolean counts = table.seat(seat).leaves < Seat.MOST_LEAVES || table.version == 1;
        if (table.seat(seat).holder == Seat.Holder.PERSON && counts) {
            table.change(seat, Seat::leaving);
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
            table.change(seat, before -> before.heldBy(Seat.Holder.PERSON));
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
        change.table.change(seat, before -> before.heldBy(holder));
        change.tell(MessageKind.TABLE_CHANGED, seat, null);
    }
}
