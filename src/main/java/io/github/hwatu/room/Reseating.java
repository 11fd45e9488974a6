package io.github.hwatu.room;

import io.github.hwatu.catalog.Carry;
import io.github.hwatu.internal.Lists;

/** How a table changes between rounds: who stays, who arrives, who leaves, and what carries over. */
final class Reseating {
    private Reseating() {}

    static void apply(Change change, TableChange wanted) {
        Table before = change.table();
        Dealing.requireBetweenRounds(before);
        Setup setup = Setup.fitting(wanted.rules, wanted.settings.orElse(before.setup.settings));
        Seats seats = before.seats.reseated(wanted.seats);
        Carry reseated = before.progress.carry.reseated(Lists.map(before.seats.ids(), seats::seatOf));
        Carry carry = setup.game.fitted(setup.rules, wanted.keepsCarry ? reseated : reseated.withoutCounts());
        Table after = before.with(setup)
                .with(seats)
                .with(before.progress.carrying(carry))
                .with(before.deal.cleared(before.version));
        Money.bookReseating(change, before.seats, seats);
        if (startsANewMatch(before, after)) {
            change.tell(after.with(seats.withoutTotals()).with(after.progress.newMatch()), MessageKind.SEATS_CHANGED);
        } else if (!isAlike(before, after) || change.countsEvenIfAlike) {
            change.tell(after, MessageKind.SEATS_CHANGED);
        }
    }

    /**
     * A match of an agreed length is among the same players under the same rules. Otherwise a newcomer would win it
     * with a total of 0.
     */
    private static boolean startsANewMatch(Table before, Table after) {
        boolean isTheSameMatch =
                before.setup.rules.equals(after.setup.rules) && after.seats.leavers.isEmpty() && !before.isOver();
        return (before.setup.length.isPresent() || after.setup.length.isPresent()) && !isTheSameMatch;
    }

    private static boolean isAlike(Table before, Table after) {
        return before.setup.rules.equals(after.setup.rules)
                && before.setup.settings.equals(after.setup.settings)
                && before.seats.ids().equals(after.seats.ids())
                && before.progress.carry.equals(after.progress.carry);
    }
}
