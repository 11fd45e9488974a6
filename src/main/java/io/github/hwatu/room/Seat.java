package io.github.hwatu.room;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Kind;
import io.github.hwatu.internal.Text;
import java.util.function.Consumer;

/** What a room knows of the occupant of one seat. Nothing changes it once a table has it. */
final class Seat {
    static final int TIMEOUTS_TO_BE_AWAY = 3;

    /** How often a seat may leave between two deals, and how often take back a booking. Each time adds to the journal, and a client can cause it at will. */
    static final int MOST_LEAVES = 100;

    private static final int LONGEST_NAME = 100;

    enum Holder implements Kind {
        PERSON,
        AWAY,
        BOT
    }

    final long id;

    /** Empty for a seat without one. */
    String name = "";

    Holder holder = Holder.PERSON;

    /** The questions in a row whose time ran out. */
    int timeouts;

    boolean hasBookedLeaving;

    /** How often it has left, and taken back a booking, since the last deal. */
    int leaves;

    int cancellations;

    /** How far its stream is ahead of the spectators'. Private messages add to that, and a newcomer's starts behind. */
    long ahead;

    long total;
    long purse;

    Seat(long id) {
        this.id = id;
    }

    /** A copy with a change. */
    Seat with(Consumer<Seat> change) {
        Seat copy = new Seat(id);
        copy.name = name;
        copy.holder = holder;
        copy.timeouts = timeouts;
        copy.hasBookedLeaving = hasBookedLeaving;
        copy.leaves = leaves;
        copy.cancellations = cancellations;
        copy.ahead = ahead;
        copy.total = total;
        copy.purse = purse;
        change.accept(copy);
        return copy;
    }

    static String checkedName(String name) {
        Checks.require(
                name.codePointCount(0, name.length()) <= LONGEST_NAME
                        && name.codePoints().noneMatch(Text::breaksLine),
                () -> RoomFaults.NAME_MISFIT.of(LONGEST_NAME));
        return name;
    }

    boolean hasStandIn() {
        return holder != Holder.PERSON;
    }

    void passTo(Holder next) {
        holder = next;
        timeouts = 0;
    }

    void leave() {
        passTo(Holder.AWAY);
        leaves++;
    }

    void dealIn() {
        leaves = 0;
        cancellations = 0;
    }

    void timeOut() {
        if (++timeouts == TIMEOUTS_TO_BE_AWAY) {
            passTo(Holder.AWAY);
        }
    }
}
