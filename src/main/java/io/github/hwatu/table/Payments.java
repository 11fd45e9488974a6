package io.github.hwatu.table;

import io.github.hwatu.internal.Lists;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntToLongFunction;

/** The steps by which debts are cut and paid. Rooms, rounds, records and sheets all settle here. */
final class Payments {
    /** Stands for the purse of a player who has none. */
    static final long NO_PURSE = Long.MAX_VALUE;

    /** Each is by the payer, and then the creditor. */
    final long[][] capped;

    final long[][] limited;
    final long[][] paid;

    Payments(long[][] owed, HouseTerms terms, IntToLongFunction purse) {
        int players = owed.length;
        long limit = terms.stakes().limit().orElse(Long.MAX_VALUE);
        BiFunction<Long, long[], long[]> share =
                terms.paysInSeatOrder() ? Payments::inSeatOrder : Payments::inProportion;
        capped = new long[players][players];
        limited = new long[players][];
        paid = new long[players][];
        for (int payer = 0; payer < players; payer++) {
            for (int creditor = 0; creditor < players; creditor++) {
                capped[payer][creditor] = terms.winnerCap()
                        ? Math.min(owed[payer][creditor], purse.applyAsLong(creditor))
                        : owed[payer][creditor];
            }
            limited[payer] = terms.stakes().limit().isPresent() ? share.apply(limit, capped[payer]) : capped[payer];
            long owned = purse.applyAsLong(payer);
            paid[payer] = owned == NO_PURSE ? limited[payer].clone() : share.apply(owned, limited[payer]);
        }
        if (!terms.paysInSeatOrder()) {
            payOutOfWhatWasReceived();
        }
    }

    /** Once, and all at the same time. What is still owed after that is forgiven. */
    private void payOutOfWhatWasReceived() {
        long[] received = new long[paid.length];
        Arrays.setAll(
                received,
                player -> Arrays.stream(paid).mapToLong(row -> row[player]).reduce(0, Payments::atMostALong));
        for (int each = 0; each < paid.length; each++) {
            int payer = each;
            long[] left = new long[paid.length];
            Arrays.setAll(left, creditor -> limited[payer][creditor] - paid[payer][creditor]);
            long[] more = inProportion(received[payer], left);
            Arrays.setAll(paid[payer], creditor -> paid[payer][creditor] + more[creditor]);
        }
    }

    /**
     * Each share is rounded down. The coins that are left go to the largest remainders, and among equals to the lower
     * seat.
     */
    private static long[] inProportion(long available, long[] debts) {
        long sum = Arrays.stream(debts).reduce(0, Payments::atMostALong);
        if (sum <= available && sum < Long.MAX_VALUE) {
            return debts.clone();
        }
        BigInteger all = Arrays.stream(debts).mapToObj(BigInteger::valueOf).reduce(BigInteger.ZERO, BigInteger::add);
        List<BigInteger[]> parts = Lists.tabulate(
                debts.length,
                creditor -> BigInteger.valueOf(debts[creditor])
                        .multiply(BigInteger.valueOf(available))
                        .divideAndRemainder(all));
        long[] shares = parts.stream().mapToLong(part -> part[0].longValue()).toArray();
        List<Integer> byRemainder = new ArrayList<>(Lists.tabulate(debts.length, creditor -> creditor));
        byRemainder.sort(Comparator.comparing((Integer creditor) -> parts.get(creditor)[1])
                .reversed());
        byRemainder.subList(0, (int) (available - Arrays.stream(shares).sum())).forEach(creditor -> shares[creditor]++);
        return shares;
    }

    private static long[] inSeatOrder(long available, long[] debts) {
        long[] shares = new long[debts.length];
        long left = available;
        for (int creditor = 0; creditor < debts.length; creditor++) {
            shares[creditor] = Math.min(left, debts[creditor]);
            left -= shares[creditor];
        }
        return shares;
    }

    private static long atMostALong(long coins, long more) {
        return coins > Long.MAX_VALUE - more ? Long.MAX_VALUE : coins + more;
    }

    /** The house's share of a net that is above 0, rounded down. */
    static long commission(long net, HouseTerms terms) {
        return BigInteger.valueOf(Math.max(0, net))
                .multiply(BigInteger.valueOf(terms.commission()))
                .divide(BigInteger.valueOf(HouseTerms.WHOLE))
                .longValue();
    }
}
