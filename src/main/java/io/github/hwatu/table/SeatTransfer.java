package io.github.hwatu.table;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one seat owes another for a round, once their debts are set against each other, and what it pays. Immutable. */
public final class SeatTransfer {
    private final int from;
    private final int to;
    private final long owed;
    private final long coins;

    SeatTransfer(int from, int to, long owed, long coins) {
        this.from = from;
        this.to = to;
        this.owed = owed;
        this.coins = coins;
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

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SeatTransfer that
                && from == that.from
                && to == that.to
                && owed == that.owed
                && coins == that.coins;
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
