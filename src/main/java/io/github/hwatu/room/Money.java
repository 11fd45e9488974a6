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
        Table table = change.table();
        table.setup.requireCoins();
        Checks.notNegative(GameFaults.THE_PURSE, coins);
        if (table.deal.isPlaying()) {
            throw new IllegalStateException("the round is not over");
        }
        boolean isIdle = table.seats.get(seat).purse == coins && table.seats.hasPurses;
        if (!isIdle || table.version.keepsIdleCalls()) {
            change.tell(table.with(table.seats.withPurse(seat, coins)), MessageKind.TABLE_CHANGED, seat);
        }
    }

    /** In a game without coins, an empty purse keeps nobody from playing. */
    static List<Integer> emptyPurses(Table table) {
        return table.seats.hasPurses && table.setup.game.hasStakes()
                ? table.seats.where(seat -> seat.purse == 0)
                : List.of();
    }

    /** The table once its round, which is over, has been paid as its record says. */
    static Table settled(Table table) {
        RoundRecord bare = table.recordOf(table.dealt());
        RoundRecord record = table.terms()
                .map(terms -> bare.withTerms(terms, table.seats.purses()))
                .orElse(bare);
        Settlement paid = record.settlement().orElse(null);
        List<Long> totals = plus(table.seats.totals(), gains(table.dealt(), paid));
        List<Long> purses = pursesAfter(table.seats.purses(), paid);
        return table.with(table.seats.withMoney(totals, purses)).with(table.deal.settled(record, paid));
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
