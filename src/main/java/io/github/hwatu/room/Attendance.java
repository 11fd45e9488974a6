package io.github.hwatu.room;

/**
 * Whether a seat's occupant is there, and means to stay. To leave is to be away for now, and keep the seat. To book
 * one's leaving is to ask to give the seat up after this round.
 */
final class Attendance {
    static final int TIMEOUTS_TO_BE_AWAY = 3;

    /**
     * How often a seat may leave between two deals, and how often it may take a booking back. A client can do either at
     * will, and each time adds a line to the journal.
     */
    static final int MOST_LEAVES = 100;

    final SeatHolder holder;

    /** The questions in a row whose time ran out. */
    final int timeouts;

    final boolean hasBookedLeaving;

    // Both are counted since the last deal, or since the chapter began.
    private final int leaves;
    private final int cancellations;

    private Attendance(SeatHolder holder, int timeouts, boolean hasBookedLeaving, int leaves, int cancellations) {
        this.holder = holder;
        this.timeouts = timeouts;
        this.hasBookedLeaving = hasBookedLeaving;
        this.leaves = leaves;
        this.cancellations = cancellations;
    }

    static Attendance of(SeatHolder holder) {
        return of(holder, 0, false);
    }

    static Attendance of(SeatHolder holder, int timeouts, boolean hasBookedLeaving) {
        return new Attendance(holder, timeouts, hasBookedLeaving, 0, 0);
    }

    boolean hasStandIn() {
        return holder != SeatHolder.PERSON;
    }

    /** Whether {@link #passedTo} would change nothing. */
    boolean isAlready(SeatHolder other) {
        return holder == other && timeouts == 0;
    }

    /** A new holder starts without timeouts. */
    Attendance passedTo(SeatHolder next) {
        return new Attendance(next, 0, hasBookedLeaving, leaves, cancellations);
    }

    Attendance timedOut() {
        return timeouts + 1 == TIMEOUTS_TO_BE_AWAY
                ? passedTo(SeatHolder.AWAY)
                : new Attendance(holder, timeouts + 1, hasBookedLeaving, leaves, cancellations);
    }

    boolean mayLeaveAgain() {
        return leaves < MOST_LEAVES;
    }

    Attendance left() {
        return new Attendance(SeatHolder.AWAY, 0, hasBookedLeaving, leaves + 1, cancellations);
    }

    Attendance booked() {
        return new Attendance(holder, timeouts, true, leaves, cancellations);
    }

    /** The limit is on taking a booking back, and not on booking, so that nobody who wants to go is ever dealt in. */
    boolean mayCancel() {
        return hasBookedLeaving && cancellations < MOST_LEAVES;
    }

    Attendance cancelled() {
        return new Attendance(holder, timeouts, false, leaves, cancellations + 1);
    }

    /** This attendance with its leaves and cancellations counted from 0 again. */
    Attendance recounted() {
        return of(holder, timeouts, hasBookedLeaving);
    }
}
