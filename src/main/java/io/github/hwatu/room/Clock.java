package io.github.hwatu.room;

import io.github.hwatu.game.Move;
import java.util.Optional;

/** How long each wait lasts, and what happens when it is up. */
final class Clock {
    private Clock() {}

    /** Begins the wait for the pause or the question that the table is at. */
    static void start(Table table) {
        table.since = table.time;
        table.deadline = table.isPlaying() ? plus(table.since, length(table)) : table.since;
    }

    private static long length(Table table) {
        if (table.pause != null) {
            return table.pause == Pause.OPENING ? table.settings.opening : table.settings.timeToClaim;
        }
        if (Opening.isAsking(table.dealt())) {
            return 0; // The holders of 총통 have had their time.
        }
        return table.seat(table.dealt().seatToMove()).hasStandIn()
                ? table.settings.standInDelay
                : table.settings.timeToAnswer;
    }

    static void restart(Change change) {
        if (change.table.isPlaying()) {
            start(change.table);
            change.tell(MessageKind.TABLE_CHANGED);
        }
    }

    /** To leave never wins a seat more time. */
    static void afterLeaving(Table table, int seat) {
        if (isWaitingFor(table, seat)) {
            table.deadline = Math.min(table.deadline, plus(table.time, table.settings.standInDelay));
        }
    }

    /** A seat that comes back has the rest of the time that it would have had. */
    static void afterComingBack(Table table, int seat) {
        if (isWaitingFor(table, seat)) {
            table.deadline = Math.max(table.time, plus(table.since, length(table)));
        }
    }

    private static boolean isWaitingFor(Table table, int seat) {
        return table.isPlaying() && table.pause == null && table.dealt().seatToMove() == seat;
    }

    /** Each thing happens at its own deadline, so a late tick comes to what ticks in time would have. */
    static void catchUp(Change change) {
        Table table = change.table;
        while (table.isPlaying() && table.deadline <= change.now) {
            table.time = table.deadline;
            if (table.pause == null) {
                answerForMover(change);
            } else if (table.pause == Pause.OPENING || !Claims.award(change)) {
                endPause(change);
            }
        }
    }

    private static void endPause(Change change) {
        change.table.pause = null;
        start(change.table);
        change.tell(MessageKind.PAUSE_ENDED);
    }

    private static void answerForMover(Change change) {
        Table table = change.table;
        int seat = table.dealt().seatToMove();
        Optional<Move> givenInPrivate = table.answerOf(seat);
        if (givenInPrivate.isPresent()) {
            Playing.makeOwn(change, seat, givenInPrivate.get());
            return;
        }
        Move move = change.answerForMover();
        if (!table.seat(seat).hasStandIn()) {
            table.change(seat, Seat::timedOut);
        }
        Playing.make(change, MessageKind.STOOD_IN, seat, move);
    }

    /** Time ends at the largest {@code long}. */
    private static long plus(long time, long millis) {
        return time > Long.MAX_VALUE - millis ? Long.MAX_VALUE : time + millis;
    }
}
