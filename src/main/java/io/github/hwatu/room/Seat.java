package io.github.hwatu.room;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Kind;

/** What a room knows of one seat. Immutable. */
final class Seat {
    static final int TIMEOUTS_TO_BE_AWAY = 3;
    static final Seat NEW = new Seat(Holder.PERSON, 0, 0, 0, 0);

    enum Holder implements Kind {
        PERSON,
        AWAY,
        BOT
    }

    final Holder holder;

    /** The questions in a row whose time ran out. */
    final int timeouts;

    /** The messages that only this seat has had. */
    final long noted;

    final long total;
    final long purse;

    Seat(Holder holder, int timeouts, long noted, long total, long purse) {
        this.holder = holder;
        this.timeouts = timeouts;
        this.noted = noted;
        this.total = total;
        this.purse = purse;
    }

    boolean hasStandIn() {
        return holder != Holder.PERSON;
    }

    Seat heldBy(Holder next) {
        return new Seat(next, 0, noted, total, purse);
    }

    Seat timedOut() {
        return timeouts + 1 == TIMEOUTS_TO_BE_AWAY
                ? heldBy(Holder.AWAY)
                : new Seat(holder, timeouts + 1, noted, total, purse);
    }

    Seat withNote() {
        return new Seat(holder, timeouts, noted + 1, total, purse);
    }

    Seat withPurse(long coins) {
        return new Seat(holder, timeouts, noted, total, coins);
    }

    Seat adding(long toTotal, long toPurse) {
        return new Seat(holder, timeouts, noted, Checks.plus(total, toTotal), Checks.plus(purse, toPurse));
    }
}
