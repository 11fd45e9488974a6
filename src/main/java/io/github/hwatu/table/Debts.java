package io.github.hwatu.table;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Faults;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.function.ToLongFunction;

/** Who owes whom in one entry, in coins. Debts that run both ways between two players are set against each other. */
final class Debts {
    private final long[][] coins;

    /** For the debts of a round, the points of each kind behind them, by the payer and the creditor. */
    private final Map<List<Integer>, Map<DebtKind, Long>> reasons = new HashMap<>();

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

    /** Adds all that a finished round makes its seats owe. {@code players} has the player in each seat. */
    Debts add(Rules rules, Result result, List<Integer> players, Stakes stakes, IntPredicate hasAPurse) {
        TablePart game = TablePart.of(rules);
        for (int payer = 0; payer < players.size(); payer++) {
            for (int payee = 0; payee < players.size(); payee++) {
                Map<DebtKind, Long> points = new EnumMap<>(DebtKind.class);
                for (DebtKind kind : DebtKind.values()) {
                    points.put(kind, game.owed(result, kind, payer, payee) - game.owed(result, kind, payee, payer));
                }
                add(players.get(payer), players.get(payee), points, stakes, hasAPurse.test(players.get(payer)));
            }
        }
        return this;
    }

    /**
     * Adds a debt if its points come to more than 0. A debt too large for a {@code long} becomes the largest one, but
     * only where a purse or a limit will cut it further.
     */
    void add(int from, int to, Map<DebtKind, Long> points, Stakes stakes, boolean hasAPurse) {
        long sum = points.values().stream().reduce(0L, Checks::plus);
        if (sum > 0) {
            boolean isCut = (hasAPurse || stakes.limit().isPresent()) && stakes.coinsPerPoint() > Long.MAX_VALUE / sum;
            add(from, to, isCut ? Long.MAX_VALUE : stakes.coins(sum));
            Map<DebtKind, Long> kept = new EnumMap<>(points);
            kept.values().removeIf(each -> each == 0);
            reasons.put(List.of(from, to), Collections.unmodifiableMap(kept));
        }
    }

    /** What each player pays each other, by payer and then by creditor. */
    List<SeatTransfer> pay(HouseTerms terms, IntToLongFunction purse) {
        long[][] owed = Arrays.stream(coins)
                .map(row -> Arrays.stream(row).map(debt -> Math.max(0, debt)).toArray())
                .toArray(long[][]::new);
        Payments payments = new Payments(owed, terms, purse);
        List<SeatTransfer> transfers = new ArrayList<>();
        for (int from = 0; from < coins.length; from++) {
            for (int to = 0; to < coins.length; to++) {
                if (owed[from][to] > 0) {
                    transfers.add(new SeatTransfer(
                            from, to, owed[from][to], payments, reasons.getOrDefault(List.of(from, to), Map.of())));
                }
            }
        }
        return List.copyOf(transfers);
    }

    /** What each player wins, or loses if negative. The function chooses which amount of a transfer counts. */
    static List<Long> net(int players, List<SeatTransfer> transfers, ToLongFunction<SeatTransfer> amount) {
        // The sum on the way may not fit a long, where the net does.
        BigInteger[] net = new BigInteger[players];
        Arrays.fill(net, BigInteger.ZERO);
        for (SeatTransfer transfer : transfers) {
            BigInteger coins = BigInteger.valueOf(amount.applyAsLong(transfer));
            net[transfer.from()] = net[transfer.from()].subtract(coins);
            net[transfer.to()] = net[transfer.to()].add(coins);
        }
        for (BigInteger each : net) {
            Checks.require(each.bitLength() < Long.SIZE, () -> Faults.AMOUNT_TOO_LARGE.of(each));
        }
        return new Figures(players, player -> net[player].longValue());
    }
}
