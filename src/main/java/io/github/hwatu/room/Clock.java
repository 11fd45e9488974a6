package io.github.hwatu.room;

/** A table's time, and how much of the present {@link Wait} has passed. All amounts are milliseconds. */
final class Clock {
    /** A clock before the first input, which any time comes after. */
    static final Clock UNSET = at(Long.MIN_VALUE, false);

    /** The latest time that everybody may know of. */
    final long time;

    /** Whether the host holds it, so that no wait runs down. */
    final boolean isHeld;

    /** Whether an outage has made this wait start again, which it does only once. */
    final boolean hasStartedAgain;

    /** Whether the room was restored during this wait. */
    final boolean wasRestored;

    private final long allowed;
    private final long waited;

    private Clock(long time, boolean isHeld, long allowed, long waited, boolean hasStartedAgain, boolean wasRestored) {
        this.time = time;
        this.isHeld = isHeld;
        this.allowed = allowed;
        this.waited = waited;
        this.hasStartedAgain = hasStartedAgain;
        this.wasRestored = wasRestored;
    }

    /** A clock between rounds. */
    static Clock at(long time, boolean isHeld) {
        return new Clock(time, isHeld, 0, 0, false, false);
    }

    /** This clock at the beginning of a wait of this length. */
    Clock started(long length) {
        return new Clock(time, isHeld, length, 0, false, false);
    }

    Clock startedAfterOutage(long length) {
        return new Clock(time, isHeld, length, 0, true, false);
    }

    Clock restored(boolean restored) {
        return new Clock(time, isHeld, allowed, waited, hasStartedAgain, restored);
    }

    Clock held(boolean held) {
        return new Clock(time, held, allowed, waited, hasStartedAgain, wasRestored);
    }

    /** Lets the time pass. An earlier time than this one is that of another clock, and so none of the wait passes. */
    Clock passedTo(long now) {
        long passed = isHeld ? 0 : Math.max(0, minus(now, time));
        return new Clock(now, isHeld, allowed, plus(waited, passed), hasStartedAgain, wasRestored);
    }

    /** This clock with no more than so long left to wait. */
    Clock shortenedTo(long left) {
        return allowing(Math.min(allowed, plus(waited, left)));
    }

    /** This clock for a wait of another length, of which as much has passed already. */
    Clock withLength(long length) {
        return allowing(Math.max(waited, length));
    }

    private Clock allowing(long length) {
        return new Clock(time, isHeld, length, waited, hasStartedAgain, wasRestored);
    }

    long deadline() {
        return plus(time, allowed - waited);
    }

    long timeLeft() {
        return Math.max(0, allowed - waited);
    }

    boolean isLateByMoreThan(long grace) {
        return waited - allowed > grace;
    }

    /** Whether the host's time has gone back so far that it must be that of another clock. */
    boolean isReplacedBy(long now, long grace) {
        return minus(time, now) > grace;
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
