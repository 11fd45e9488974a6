package io.github.hwatu.room;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.text.RoundRecord;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A room's purses and totals. */
final class Money {
    private Money() {}

    static void setPurse(Change change, int seat, long coins) {
        Table table = change.table;
        table.requireCoins();
        Checks.notNegative(GameFaults.THE_PURSE, coins);
        if (table.isPlaying()) {
            throw new IllegalStateException("the round is not over");
        }
        if (table.seat(seat).purse == coins && table.hasPurses && table.version > 1) {
            return;
        }
        table.change(seat, owner -> owner.purse = coins);
        requireCountable(table);
        table.hasPurses = true;
        change.tell(MessageKind.TABLE_CHANGED, seat, null);
    }

    /** One seat may win every coin at the table, and its purse must hold them. */
    static void requireCountable(Table table) {
        long room = Long.MAX_VALUE;
        for (Seat seat : table.seats) {
            room -= seat.purse;
            Checks.require(room >= 0, () -> RoomFaults.PURSES_TOO_LARGE.of(Long.MAX_VALUE));
        }
    }

    /** Purses rest in a game without coins. */
    static List<Integer> emptyPurses(Table table) {
        return table.hasPurses && table.game().hasStakes() ? table.seatsWhere(seat -> seat.purse == 0) : List.of();
    }

    /** The round is paid as its record says. */
    static void settle(Table table) {
        RoundRecord bare = table.recordOf(table.dealt());
        RoundRecord record = table.terms()
                .map(terms -> bare.withTerms(terms, table.purses()))
                .orElse(bare);
        Settlement paid = record.settlement().orElse(null);
        List<Long> totals = plus(table.totals(), gains(table.dealt(), paid));
        List<Long> purses = pursesAfter(table.purses(), paid);
        table.seats = Lists.tabulate(
                totals.size(),
                number -> table.seat(number).with(seat -> {
                    seat.total = totals.get(number);
                    seat.purse = table.hasPurses ? purses.get(number) : 0;
                }));
        table.record = record;
        table.settlement = paid;
    }

    static List<Long> pursesAfter(List<Long> before, @Nullable Settlement paid) {
        return paid == null ? before : plus(before, paid.nets());
    }

    /** Each amount with its seat's gain; none where there are no amounts. */
    static List<Long> plus(List<Long> amounts, List<Long> gains) {
        return Lists.tabulate(amounts.size(), seat -> Checks.plus(amounts.get(seat), gains.get(seat)));
    }

    /** What a round adds to each total: coins, or in a game without them its scores. */
    static List<Long> gains(Round<?> over, @Nullable Settlement settlement) {
        return settlement != null ? settlement.nets() : over.result().get().figures();
    }
}
