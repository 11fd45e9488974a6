package io.github.hwatu.table;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one seat owes another for a round, once their debts are set against each other, and what it pays. Immutable. */
public final class SeatTransfer {
    private final int from;
    private final int to;
    private final long owed;
    private final long capped;
    private final long limited;
    private final long coins;
    private final Map<DebtKind, Long> reasons;

    SeatTransfer(int from, int to, long owed, Payments payments, Map<DebtKind, Long> reasons) {
        this.from = from;
        this.to = to;
        this.owed = owed;
        this.capped = payments.capped[from][to];
        this.limited = payments.limited[from][to];
        this.coins = payments.paid[from][to];
        this.reasons = reasons;
    }

    /** Returns the seat that pays. */
    public int from() {
        return from;
    }

    /** Returns the seat that is paid. */
    public int to() {
        return to;
    }

    /** Returns the coins before any cap, which are above 0. */
    public long owed() {
        return owed;
    }

    /** Returns the coins that change hands. They are less than is owed, or none, where the limit or a purse ran out. */
    public long coins() {
        return coins;
    }

    /** Returns the points of each kind that make up the debt. Those that were owed the other way are negative. */
    public Map<DebtKind, Long> reasons() {
        return reasons;
    }

    /** Returns the coins that the winner's cap took off the debt. */
    public long cutByCap() {
        return owed - capped;
    }

    /** Returns the coins that the table's limit then took off. */
    public long cutByLimit() {
        return capped - limited;
    }

    /** Returns the coins that were then forgiven, since the payer had no more. */
    public long cutByPurse() {
        return limited - coins;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SeatTransfer that
                && from == that.from
                && to == that.to
                && owed == that.owed
                && capped == that.capped
                && limited == that.limited
                && coins == that.coins
                && reasons.equals(that.reasons);
    }

    @Override
    public int hashCode() {
        return Objects.hash(from, to, coins);
    }

    @Override
    public String toString() {
        return from + " → " + to + " " + coins + (coins == owed ? "" : " of " + owed);
    }
}
