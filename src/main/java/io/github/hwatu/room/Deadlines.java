package io.github.hwatu.room;

import io.github.hwatu.game.Move;
import java.util.Optional;

/**
 * How long each wait lasts, and what happens when it is up. A deadline that has passed moves the game on by one step
 * only. If it passed because the host was down, the wait starts again instead, though only once.
 */
final class Deadlines {
    private Deadlines() {}

    /** The table with its clock started for the pause or the question that it is at. */
    static Table started(Table table) {
        return table.with(table.clock.started(table.deal.isPlaying() ? length(table) : 0));
    }

    private static long length(Table table) {
        Setup setup = table.setup;
        if (table.wait.pause != null) {
            return setup.millis(table.wait.pause == Pause.OPENING ? TimeSetting.OPENING : TimeSetting.TIME_TO_CLAIM);
        }
        if (setup.part.asksInPrivate(table.dealt())) {
            return 0; // The seat could have answered during the opening pause, so it gets no more time.
        }
        return table.attendance(table.dealt().seatToMove()).hasStandIn()
                ? setup.millis(TimeSetting.STAND_IN_DELAY)
                : setup.settings
                        .timeToAnswer(setup.part.question(table.dealt()))
                        .toMillis();
    }

    static long timeLeft(Table table) {
        return table.version.cutsTheTimeLeftShort()
                ? table.clock.deadline() - table.clock.time
                : table.clock.timeLeft();
    }

    static boolean isNewClock(Table table, long now) {
        return table.clock.isReplacedBy(now, table.setup.millis(TimeSetting.GRACE));
    }

    static boolean isRunning(Table table) {
        return table.deal.isPlaying() && !table.clock.isHeld;
    }

    private static boolean isUp(Table table) {
        return isRunning(table) && table.clock.deadline() <= table.clock.time;
    }

    /** Does what is due: one step if the wait is up, or after an outage none. */
    static void tick(Change change) {
        if (isUp(change.table()) && !startAgainAfterOutage(change)) {
            step(change);
            stepOverEmptyWaits(change);
        }
    }

    /** Does what must follow any input that everybody hears of. */
    static void afterInput(Change change) {
        startAgainAfterOutage(change);
        stepOverEmptyWaits(change);
    }

    /** Starts the wait again if an outage has used it up. */
    static void startAgainIfOverdue(Change change) {
        if (isUp(change.table())) {
            startAgainAfterOutage(change);
        }
    }

    /** Returns whether there was an outage, and so the wait has started again. */
    private static boolean startAgainAfterOutage(Change change) {
        Table table = change.table();
        boolean isLate = table.clock.isLateByMoreThan(table.setup.millis(TimeSetting.GRACE));
        if (!table.deal.isPlaying() || table.clock.hasStartedAgain || !(isLate || table.clock.wasRestored)) {
            return false;
        }
        if (!isLate) {
            change.keepThatItWasRestored();
        }
        change.tell(table.with(table.clock.startedAfterOutage(length(table))), MessageKind.TABLE_CHANGED);
        return true;
    }

    static void restart(Change change) {
        if (change.table().deal.isPlaying()) {
            change.tell(started(change.table()), MessageKind.TABLE_CHANGED);
        }
    }

    /**
     * Holds the clock or lets it go. A wait that was up when it was held starts again, so that letting go times nobody
     * out.
     */
    static void hold(Change change, boolean held) {
        if (change.table().clock.isHeld != held) {
            Table table = isUp(change.table()) ? started(change.table()) : change.table();
            change.tell(table.with(table.clock.held(held)), MessageKind.TABLE_CHANGED);
        }
    }

    /** A setting may give a wait no time at all. */
    private static void stepOverEmptyWaits(Change change) {
        while (isRunning(change.table()) && change.table().clock.timeLeft() == 0) {
            step(change);
        }
    }

    static void playOut(Change change) {
        while (change.table().deal.isPlaying()) {
            step(change);
        }
    }

    /**
     * The stand-in answers after its usual delay, or sooner if less time was left. So to leave never wins a seat more
     * time.
     */
    static Table afterLeaving(Table table, int seat) {
        return isWaitingFor(table, seat)
                ? table.with(table.clock.shortenedTo(table.setup.millis(TimeSetting.STAND_IN_DELAY)))
                : table;
    }

    /** A seat that comes back has the rest of the time that it would have had. */
    static Table afterComingBack(Table table, int seat) {
        return isWaitingFor(table, seat) ? table.with(table.clock.withLength(length(table))) : table;
    }

    private static boolean isWaitingFor(Table table, int seat) {
        return table.deal.isPlaying()
                && table.wait.pause == null
                && table.dealt().seatToMove() == seat;
    }

    /** Ends the wait as if its time were up. */
    static void step(Change change) {
        Table table = change.table();
        if (table.wait.pause == null) {
            answerForMover(change);
        } else if (table.wait.pause == Pause.OPENING || !Claims.award(change)) {
            change.tell(started(table.with(table.wait.withPause(null))), MessageKind.PAUSE_ENDED);
        }
    }

    private static void answerForMover(Change change) {
        Table table = change.table();
        int seat = table.dealt().seatToMove();
        Optional<Move> givenInPrivate = table.wait.answerOf(seat);
        if (givenInPrivate.isPresent()) {
            Playing.makeOwn(change, seat, givenInPrivate.get());
            return;
        }
        Attendance mover = table.attendance(seat);
        Table timedOut = mover.hasStandIn() ? table : table.with(seat, mover.timedOut());
        Playing.make(change, timedOut, MessageKind.STOOD_IN, seat, change.answerForMover());
    }
}
