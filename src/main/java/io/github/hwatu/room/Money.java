package io.github.hwatu.room;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.table.Settlement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A room's purses and totals. */
final class Money {
    private Money() {}

    static void setPurse(Change change, int seat, long coins) {
        Table table = change.table;
        table.requireCoins();
        RoomFaults.within(GameFaults.THE_PURSE, coins, 0, RoomSettings.MOST_COINS);
        if (table.isPlaying()) {
            throw new IllegalStateException("the round is not over");
        }
        if (table.seat(seat).purse == coins && table.hasPurses && table.version > 1) {
            return;
        }
        table.change(seat, before -> before.withPurse(coins));
        table.hasPurses = true;
        change.tell(MessageKind.TABLE_CHANGED, seat, null);
    }

    static List<Integer> emptyPurses(Table table) {
        return table.hasPurses ? table.seatsWhere(seat -> seat.purse == 0) : List.of();
    }

    static void settle(Table table) {
        Round<?> over = table.dealt();
        table.settlement = table.stakes()
                .map(stakes -> settlement(over, stakes, table.purses()))
                .orElse(null);
        List<Long> gains = gains(over, table.settlement);
        List<Seat> before = table.seats;
        table.seats = Lists.tabulate(
                before.size(), seat -> before.get(seat).adding(gains.get(seat), table.hasPurses ? gains.get(seat) : 0));
    }

    static Settlement settlement(Round<?> over, Stakes stakes, List<Long> purses) {
        return purses.isEmpty() ? Settlement.of(over, stakes) : Settlement.of(over, stakes, purses);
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
