package io.github.hwatu.room;

import io.github.hwatu.game.Move;
import java.util.Optional;

/**
 * How long each wait lasts, and what happens when it is up. A wait is a pause or a question. The host can be absent as well as
 * a player, so a deadline brings one step, and an outage brings none.
 */
final class Clock {
    private Clock() {}

    /** Begins the wait for the pause or the question that the table is at. */
    static void start(Table table) {
        table.waited = 0;
        table.allowed = table.isPlaying() ? length(table) : 0;
        table.hasStartedAgain = false;
        table.wasRestored = false;
    }

    private static long length(Table table) {
        if (table.pause != null) {
            return table.settings.millis(table.pause == Pause.OPENING ? Wait.OPENING : Wait.TIME_TO_CLAIM);
        }
        if (table.game.asksInPrivate(table.dealt())) {
            return 0; // The seat could have answered during the opening pause, so it gets no more time.
        }
        return table.seat(table.dealt().seatToMove()).hasStandIn()
                ? table.settings.millis(Wait.STAND_IN_DELAY)
                : table.settings
                        .timeToAnswer(table.game.question(table.dealt()))
                        .toMillis();
    }

    static long deadline(Table table) {
        return plus(table.time, table.allowed - table.waited);
    }

    static long timeLeft(Table table) {
        // Version 1 cut a wait short where it would have passed the largest long.
        return table.version == 1 ? deadline(table) - table.time : Math.max(0, table.allowed - table.waited);
    }

    /** Whether the host's clock has gone back so far that it must be another clock. */
    static boolean isNew(Table table, long now) {
        return minus(table.time, now) > table.settings.millis(Wait.GRACE);
    }

    /** Lets the time pass. A time that is earlier than the table's is that of a new clock, and so none passes. */
    static void passTo(Table table, long now) {
        table.waited = table.isHeld ? table.waited : plus(table.waited, Math.max(0, minus(now, table.time)));
        table.time = now;
    }

    /** Does what is due: one step if the wait is up, or after an outage none. */
    static void tick(Change change) {
        if (isUp(change.table) && !startAgainIfOverdue(change)) {
            step(change);
            stepOverEmptyWaits(change);
        }
    }

    /** Does what must follow any input that everybody hears of. */
    static void afterInput(Change change) {
        startAgainAfterOutage(change);
        stepOverEmptyWaits(change);
    }

    /** Starts the wait again if an outage has used it up, and returns whether it did. */
    static boolean startAgainIfOverdue(Change change) {
        return isUp(change.table) && startAgainAfterOutage(change);
    }

    private static boolean startAgainAfterOutage(Change change) {
        Table table = change.table;
        boolean isLate = table.waited - table.allowed > table.settings.millis(Wait.GRACE);
        if (!table.isPlaying() || table.hasStartedAgain || !(isLate || table.wasRestored)) {
            return false;
        }
        if (!isLate) {
            change.keepThatItWasRestored();
        }
        restart(change);
        table.hasStartedAgain = true;
        return true;
    }

    static void restart(Change change) {
        if (change.table.isPlaying()) {
            start(change.table);
            change.tell(MessageKind.TABLE_CHANGED);
        }
    }

    /** Holds the clock or lets it go. A wait that was up when it was held starts again, so that letting go times nobody out. */
    static void hold(Change change, boolean held) {
        Table table = change.table;
        if (table.isHeld != held) {
            if (held && isUp(table)) {
                start(table);
            }
            table.isHeld = held;
            change.tell(MessageKind.TABLE_CHANGED);
        }
    }

    static boolean isRunning(Table table) {
        return table.isPlaying() && !table.isHeld;
    }

    private static boolean isUp(Table table) {
        return isRunning(table) && deadline(table) <= table.time;
    }

    /** A duration may be 0. */
    private static void stepOverEmptyWaits(Change change) {
        while (isRunning(change.table) && change.table.waited >= change.table.allowed) {
            step(change);
        }
    }

    static void playOut(Change change) {
        while (change.table.isPlaying()) {
            step(change);
        }
    }

    /** In a journal of version 1, one late call did all that was overdue, each thing at its own deadline. */
    static void catchUpAsVersion1(Change change, long now) {
        while (change.table.isPlaying() && deadline(change.table) <= now) {
            passTo(change.table, deadline(change.table));
            step(change);
        }
    }

    /** To leave never wins a seat more time. */
    static void afterLeaving(Table table, int seat) {
        if (isWaitingFor(table, seat)) {
            table.allowed = Math.min(table.allowed, plus(table.waited, table.settings.millis(Wait.STAND_IN_DELAY)));
        }
    }

    /** A seat that comes back has the rest of the time that it would have had. */
    static void afterComingBack(Table table, int seat) {
        if (isWaitingFor(table, seat)) {
            table.allowed = Math.max(table.waited, length(table));
        }
    }

    private static boolean isWaitingFor(Table table, int seat) {
        return table.isPlaying() && table.pause == null && table.dealt().seatToMove() == seat;
    }

    /** Ends the wait as if its time were up. */
    private static void step(Change change) {
        if (change.table.pause == null) {
            answerForMover(change);
        } else if (change.table.pause == Pause.OPENING || !Claims.award(change)) {
            endPause(change);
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
            table.change(seat, Seat::timeOut);
        }
        Playing.make(change, MessageKind.STOOD_IN, seat, move);
    }

    /** A sum that stops at either end of the range of a long, since a host's clock may show anything. */
    private static long plus(long time, long millis) {
        long sum = time + millis;
        if (millis > 0 && sum < time) {
            return Long.MAX_VALUE;
        }
        return millis < 0 && sum > time ? Long.MIN_VALUE : sum;
    }

    private static long minus(long time, long other) {
        return other == Long.MIN_VALUE ? plus(plus(time, Long.MAX_VALUE), 1) : plus(time, -other);
    }
}
