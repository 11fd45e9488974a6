package io.github.hwatu.table;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A payment that helps to settle an evening. Immutable. */
public final class Transfer {
    private final String from;
    private final String to;
    private final long coins;

    Transfer(String from, String to, long coins) {
        this.from = from;
        this.to = to;
        this.coins = coins;
    }

    /** Returns the player who pays. */
    public String from() {
        return from;
    }

    /** Returns the player who is paid. */
    public String to() {
        return to;
    }

    /** Returns the amount, which is above 0. */
    public long coins() {
        return coins;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Transfer that && from.equals(that.from) && to.equals(that.to) && coins == that.coins;
    }

    @Override
    public int hashCode() {
        return Objects.hash(from, to, coins);
    }

    @Override
    public String toString() {
        return from + " → " + to + " " + coins;
    }
}
