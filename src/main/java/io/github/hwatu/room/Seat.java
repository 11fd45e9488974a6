package io.github.hwatu.room;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Kind;

/** What a room knows of one seat. Immutable. */
final class Seat {
    static final int TIMEOUTS_TO_BE_AWAY = 3;

    /** How often a seat may leave between two deals. Each time adds to the journal, and a client can cause it at will. */
    static final int MOST_LEAVES = 100;

    static final Seat NEW = new Seat(Holder.PERSON, 0, 0, 0, 0, 0);

    enum Holder implements Kind {
        PERSON,
        AWAY,
        BOT
    }

    final Holder holder;

    /** The questions in a row whose time ran out. */
    final int timeouts;

    /** How often it has left since the last deal. */
    final int leaves;

    /** The messages that only this seat has had. */
    final long noted;

    final long total;
    final long purse;

    Seat(Holder holder, int timeouts, int leaves, long noted, long total, long purse) {
        this.holder = holder;
        this.timeouts = timeouts;
        this.leaves = leaves;
        this.noted = noted;
        this.total = total;
        this.purse = purse;
    }

    boolean hasStandIn() {
        return holder != Holder.PERSON;
    }

    Seat heldBy(Holder next) {
        return new Seat(next, 0, leaves, noted, total, purse);
    }

    Seat leaving() {
        return new Seat(Holder.AWAY, 0, leaves + 1, noted, total, purse);
    }

    Seat dealtIn() {
        return new Seat(holder, timeouts, 0, noted, total, purse);
    }

    Seat timedOut() {
        return timeouts + 1 == TIMEOUTS_TO_BE_AWAY
                ? heldBy(Holder.AWAY)
                : new Seat(holder, timeouts + 1, leaves, noted, total, purse);
    }

    Seat withNote() {
        return new Seat(holder, timeouts, leaves, noted + 1, total, purse);
    }

    Seat withPurse(long coins) {
        return new Seat(holder, timeouts, leaves, noted, total, coins);
    }

    Seat adding(long toTotal, long toPurse) {
        return new Seat(holder, timeouts, leaves, noted, Checks.plus(total, toTotal), Checks.plus(purse, toPurse));
    }
}
