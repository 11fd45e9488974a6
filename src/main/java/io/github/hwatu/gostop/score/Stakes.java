package io.github.hwatu.gostop.score;

import io.github.hwatu.check.Checks;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What a point is worth in coins, and the most that the table lets a loser pay for one round. Immutable. */
public final class Stakes {
    private static final long NO_LIMIT = Long.MAX_VALUE;

    private final long coinsPerPoint;
    private final long limit;

    private Stakes(long coinsPerPoint, long limit) {
        this.coinsPerPoint = coinsPerPoint;
        this.limit = limit;
    }

    /**
     * Returns stakes with no limit.
     *
     * @throws IllegalArgumentException if the coins are negative
     */
    public static Stakes of(long coinsPerPoint) {
        return new Stakes(Checks.notNegative(BillFaults.THE_COINS_PER_POINT, coinsPerPoint), NO_LIMIT);
    }

    /**
     * Returns these stakes with a cap on each loser's payment for a round.
     *
     * @throws IllegalArgumentException if the coins are negative
     */
    public Stakes withLimit(long coins) {
        return new Stakes(coinsPerPoint, Checks.notNegative(BillFaults.THE_LIMIT, coins));
    }

    /** Returns what a point is worth. */
    public long coinsPerPoint() {
        return coinsPerPoint;
    }

    /** Returns the cap on each loser's payment for a round, if there is one. */
    public OptionalLong limit() {
        return limit == NO_LIMIT ? OptionalLong.empty() : OptionalLong.of(limit);
    }

    /**
     * Returns what so many points are worth, before any cap.
     *
     * @throws IllegalArgumentException if that is too large for a {@code long}
     */
    public long coins(long points) {
        return Checks.times(points, coinsPerPoint);
    }

    /** Returns what a loser pays of the coins that they owe for a round: no more than the limit, or than they own. */
    public long payable(long owed, long owned) {
        return Math.min(owed, Math.min(limit, owned));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Stakes that && coinsPerPoint == that.coinsPerPoint && limit == that.limit;
    }

    @Override
    public int hashCode() {
        return Objects.hash(coinsPerPoint, limit);
    }

    @Override
    public String toString() {
        return coinsPerPoint + " a point" + (limit == NO_LIMIT ? "" : ", limit " + limit);
    }
}
