package io.github.hwatu.room;

import io.github.hwatu.catalog.Carry;
import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.Rules;
import io.github.hwatu.internal.Lists;

/** How a table changes between rounds: who stays, who arrives, who leaves, and what carries over. */
final class Reseating {
    private Reseating() {}

    static void apply(Change change, TableChange wanted) {
        Table table = change.table;
        Dealing.requireBetweenRounds(table);
        Table before = new Table(table);
        table.play(wanted.rules, fitted(wanted.settings.orElse(table.settings), wanted.rules));
        table.seats =
                Lists.map(wanted.seats, seat -> seat.arrives() ? arrival(table, seat) : before.seat(seat.oldSeat));
        table.hasPurses |= wanted.seats.stream().anyMatch(seat -> seat.purse.isPresent());
        Money.requireCountable(table);
        table.leavers = Lists.filter(before.seats, seat -> !table.has(seat.id));

        Carry reseated = before.carry.reseated(
                Lists.map(before.seats, seat -> table.ids().indexOf(seat.id)));
        table.carry = table.game().fitted(table.rules, wanted.keepsCarry ? reseated : reseated.withoutCounts());

        if (startsANewMatch(before, table)) {
            table.changeEach(seat -> seat.total = 0);
            table.roundsNotCounted = table.roundNumber;
        } else if (isAlike(before, table) && !change.followsLeavers) {
            return;
        }
        table.forgetTheRound();
        change.tell(MessageKind.SEATS_CHANGED);
    }

    /** Settings outlive the game that they were made for, so their start is cut down to what this one can have. */
    private static RoomSettings fitted(RoomSettings settings, Rules rules) {
        MatchStart first = settings.start();
        MatchStart start = MatchStart.standard().withLeader(first.leader() < rules.players() ? first.leader() : 0);
        boolean keepsLength = first.length().isPresent()
                && RoomPart.of(rules).length(rules, start).isPresent();
        return settings.withStart(keepsLength ? start.withLength(first.length().getAsInt()) : start);
    }

    /** The message of the change is number 1 in a newcomer's stream. */
    private static Seat arrival(Table table, NewSeat wanted) {
        Seat seat = new Seat(table.nextId++);
        seat.holder = wanted.holder;
        seat.name = wanted.name;
        seat.purse = wanted.purse.orElse(0);
        seat.ahead = -table.told;
        return seat;
    }

    /** A match of an agreed length is among the same players under the same rules. A newcomer's total of 0 would otherwise win it. */
    private static boolean startsANewMatch(Table before, Table after) {
        boolean isTheSameMatch = before.rules.equals(after.rules) && after.leavers.isEmpty() && !before.isOver();
        return (before.roundsLeft().isPresent() || after.roundsLeft().isPresent()) && !isTheSameMatch;
    }

    private static boolean isAlike(Table before, Table after) {
        return before.rules.equals(after.rules)
                && before.settings.equals(after.settings)
                && before.ids().equals(after.ids())
                && before.carry.equals(after.carry);
    }
}
