package io.github.hwatu.table;

import io.github.hwatu.check.Checks;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.Stakes;
import java.util.List;
import java.util.function.IntToLongFunction;

/** Who owes whom in one entry, in coins. Debts that run both ways between two players are set against each other. */
final class Debts {
    private final long[][] coins;

    Debts(int players) {
        coins = new long[players][players];
    }

    Debts add(int from, int to, long owed) {
        coins[from][to] = Checks.plus(coins[from][to], owed);
        coins[to][from] = -coins[from][to];
        return this;
    }

    /** The same from each of several players. */
    Debts add(List<Integer> payers, int to, long owed) {
        payers.forEach(payer -> add(payer, to, owed));
        return this;
    }

    /** A bill's payments; {@code seats} has the winner, then each loser. */
    Debts add(Bill bill, List<Integer> seats, Stakes stakes) {
        for (int loser = 0; loser < bill.payments().size(); loser++) {
            add(
                    seats.get(loser + 1),
                    seats.get(0),
                    stakes.coins(bill.payments().get(loser).points()));
        }
        return this;
    }

    /** What each player wins or loses. A payer whose cap falls short serves their creditors in the players' order. */
    List<Long> net(IntToLongFunction cap) {
        long[] net = new long[coins.length];
        for (int from = 0; from < coins.length; from++) {
            long left = cap.applyAsLong(from);
            for (int to = 0; to < coins.length; to++) {
                long paid = Math.min(left, Math.max(0, coins[from][to]));
                left -= paid;
                net[from] = Checks.plus(net[from], -paid);
                net[to] = Checks.plus(net[to], paid);
            }
        }
        return new Figures(net.length, player -> net[player]);
    }
}
