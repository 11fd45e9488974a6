package io.github.hwatu.room;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.View;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.table.HouseTerms;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.text.RoundRecord;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A room's purses and totals. Every change to a purse is booked here. */
final class Money {
    private Money() {}

    static void setPurse(Change change, int seat, long coins) {
        Table table = change.table();
        table.setup.requireCoins();
        Checks.notNegative(GameFaults.THE_PURSE, coins);
        if (table.deal.isPlaying()) {
            throw new IllegalStateException("the round is not over");
        }
        Seat owner = table.seats.get(seat);
        boolean isIdle = owner.purse == coins && table.seats.hasPurses;
        if (!isIdle || table.version.keepsIdleCalls()) {
            change.book(MovementKind.ADJUSTMENT, owner, coins - owner.purse);
            change.tell(table.with(table.seats.withPurse(seat, coins)), MessageKind.TABLE_CHANGED, seat);
        }
    }

    static void bookReseating(Change change, Seats before, Seats after) {
        after.leavers.forEach(leaver -> change.book(MovementKind.DEPARTURE, leaver, -leaver.purse));
        for (Seat occupant : after.all) {
            if (!before.has(occupant.id)) {
                change.book(MovementKind.ARRIVAL, occupant, occupant.purse);
            }
        }
    }

    /** Takes the table just after its round was {@link #settled}. */
    static void bookRound(Change change, Table settled) {
        Settlement paid = settled.deal.settlement;
        if (paid == null || !settled.seats.hasPurses) {
            return;
        }
        for (int seat = 0; seat < settled.seats.size(); seat++) {
            long commission = paid.commissions().get(seat);
            long gain = paid.nets().get(seat) + commission;
            change.book(gain > 0 ? MovementKind.WIN : MovementKind.LOSS, settled.seats.get(seat), gain);
            change.book(MovementKind.COMMISSION, settled.seats.get(seat), -commission);
        }
    }

    /** In a game without coins, an empty purse keeps nobody from playing. */
    static List<Integer> emptyPurses(Table table) {
        return table.seats.hasPurses && table.setup.game.hasStakes()
                ? table.seats.where(seat -> seat.purse == 0)
                : List.of();
    }

    /** The table once its round, which is over, has been paid as its record says; empty if that can't be counted. */
    static Optional<Table> settled(Table table) {
        return ifCountable(() -> Optional.of(paid(table)));
    }

    /** What {@link #settled} would pay if the viewer stopped now; empty if they can't, or it can't be counted. */
    static Optional<Settlement> ifStopped(View<?> view, HouseTerms terms, List<Long> purses, List<Long> totals) {
        return ifCountable(() -> {
            Optional<Settlement> paid = Settlement.ifStopped(view, terms, purses);
            // A stop that overflows a total would be void too.
            paid.ifPresent(settlement -> plus(totals, settlement.nets()));
            return paid;
        });
    }

    private static <T> Optional<T> ifCountable(Supplier<Optional<T>> counting) {
        try {
            return counting.get();
        } catch (HwatuException refusal) {
            if (!refusal.code().equals(Faults.AMOUNT_TOO_LARGE.code())) {
                throw refusal;
            }
            return Optional.empty();
        }
    }

    private static Table paid(Table table) {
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
