package io.github.hwatu.table;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.GameNames;
import io.github.hwatu.gostop.score.Stakes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.function.ToLongFunction;

/** Who owes whom in one entry, in coins. Debts that run both ways between two players are set against each other. */
final class Debts {
    private final long[][] coins;

    Debts(int players) {
        coins = new long[players][players];
    }

    /** Debts by which each player wins or loses so much. The gains add up to 0. */
    static Debts thatComeTo(List<Long> gains) {
        Debts debts = new Debts(gains.size());
        long[] left = gains.stream().mapToLong(gain -> gain).toArray();
        for (int from = 0; from < left.length; from++) {
            for (int to = 0; to < left.length && left[from] < 0; to++) {
                long coins = -Math.max(left[from], -Math.max(0, left[to]));
                debts.add(from, to, coins);
                left[from] += coins;
                left[to] -= coins;
            }
        }
        return debts;
    }

    int players() {
        return coins.length;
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

    /** All that a finished round makes anybody owe; {@code players} has the player in each seat. */
    Debts add(Round<?> round, List<Integer> players, Stakes stakes) {
        Result result = round.result().orElseThrow(() -> Checks.refused(TableFaults.ENTRY_ROUND_NOT_OVER.of()));
        TablePart game = TablePart.of(round.rules())
                .orElseThrow(
                        () -> Checks.refused(TableFaults.SETTLEMENT_WITHOUT_COINS.of(GameNames.of(round.rules()))));
        for (int payer = 0; payer < players.size(); payer++) {
            for (int payee = 0; payee < players.size(); payee++) {
                add(players.get(payer), players.get(payee), stakes.coins(game.owed(result, payer, payee)));
            }
        }
        return this;
    }

    /** What each debtor pays each creditor. A payer whose cap falls short serves their creditors in the players' order. */
    List<SeatTransfer> pay(IntToLongFunction cap) {
        List<SeatTransfer> transfers = new ArrayList<>();
        for (int from = 0; from < coins.length; from++) {
            long left = cap.applyAsLong(from);
            for (int to = 0; to < coins.length; to++) {
                if (coins[from][to] > 0) {
                    long paid = Math.min(left, coins[from][to]);
                    left -= paid;
                    transfers.add(new SeatTransfer(from, to, coins[from][to], paid));
                }
            }
        }
        return List.copyOf(transfers);
    }

    /** What each player wins, or loses if negative. The function chooses which amount of a transfer counts. */
    static List<Long> net(int players, List<SeatTransfer> transfers, ToLongFunction<SeatTransfer> amount) {
        long[] net = new long[players];
        for (SeatTransfer transfer : transfers) {
            net[transfer.from()] = Checks.plus(net[transfer.from()], -amount.applyAsLong(transfer));
            net[transfer.to()] = Checks.plus(net[transfer.to()], amount.applyAsLong(transfer));
        }
        return new Figures(players, player -> net[player]);
    }
}
