package io.github.hwatu.table;

import io.github.hwatu.check.Checks;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.function.IntFunction;

/** Who owes whom in one entry, in points. Debts that run both ways between two players are set against each other. */
final class Debts {
    private final long[][] points;

    Debts(int players) {
        points = new long[players][players];
    }

    void add(int from, int to, long owed) {
        points[from][to] = Checks.plus(points[from][to], owed);
        points[to][from] = -points[from][to];
    }

    /** A bill's payments; {@code seats} has the winner, then each loser. */
    void add(Bill bill, List<Integer> seats) {
        for (int loser = 0; loser < bill.payments().size(); loser++) {
            add(seats.get(loser + 1), seats.get(0), bill.payments().get(loser).points());
        }
    }

    /** What each player wins or loses in coins. A payer who can't pay all serves their creditors in the sheet's order. */
    List<Long> net(Stakes stakes, IntFunction<Long> owned) {
        long[] net = new long[points.length];
        for (int from = 0; from < points.length; from++) {
            long left = stakes.payable(Long.MAX_VALUE, owned.apply(from));
            for (int to = 0; to < points.length; to++) {
                long paid = Math.min(left, stakes.coins(Math.max(0, points[from][to])));
                left -= paid;
                net[from] = Checks.plus(net[from], -paid);
                net[to] = Checks.plus(net[to], paid);
            }
        }
        return Lists.tabulate(net.length, player -> net[player]);
    }
}
