package io.github.hwatu.gostop.score;

import io.github.hwatu.check.Checks;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What one loser pays the winner: {@link #points()} is {@link #share()} plus {@link #dokbak()}. */
public final class Payment {
    private static final Stakes POINTS = Stakes.of(1);
    private static final long NO_PURSE = Long.MAX_VALUE;

    private final List<Factor> factors;
    private final @Nullable GukjinPlacement gukjin;
    private final long share;
    private final long dokbak;
    private final long purse;
    private final long coinsOwed;
    private final long coinsPaid;

    Payment(List<Factor> factors, @Nullable GukjinPlacement gukjin, long share) {
        this(factors, gukjin, share, 0, POINTS, NO_PURSE);
    }

    private Payment(
            List<Factor> factors,
            @Nullable GukjinPlacement gukjin,
            long share,
            long dokbak,
            Stakes stakes,
            long purse) {
        this.factors = List.copyOf(factors);
        this.gukjin = gukjin;
        this.share = share;
        this.dokbak = dokbak;
        this.purse = purse;
        this.coinsOwed = stakes.coins(Checks.plus(share, dokbak));
        this.coinsPaid = stakes.payable(coinsOwed, purse);
    }

    Payment withDokbak(long points) {
        return new Payment(factors, gukjin, share, points, POINTS, purse);
    }

    Payment priced(Stakes stakes) {
        return priced(stakes, purse);
    }

    Payment priced(Stakes stakes, long owned) {
        return new Payment(factors, gukjin, share, dokbak, stakes, owned);
    }

    /** Returns the coins that this loser owns, if the bill was told. */
    public OptionalLong purse() {
        return purse == NO_PURSE ? OptionalLong.empty() : OptionalLong.of(purse);
    }

    /** Returns the points that this loser pays. */
    public long points() {
        return share + dokbak;
    }

    /** Returns this loser's own share: {@link Bill#basePoints()} times every factor. */
    public long share() {
        return share;
    }

    /**
     * Returns the points that move between two losers when one pays for both, by dokbak (독박) or after a refused shodang
     * (쇼당). For the loser who pays both it is the other's share. For the other it is minus their own share. Otherwise
     * it is 0.
     */
    public long dokbak() {
        return dokbak;
    }

    /** Returns the factors of this loser's own share, in the order of {@link FactorKind}. */
    public List<Factor> factors() {
        return factors;
    }

    /** Returns where this loser's 국진 was counted; empty if they do not have it. */
    public Optional<GukjinPlacement> gukjin() {
        return Optional.ofNullable(gukjin);
    }

    /** Returns the points in coins, before any cap. Until the bill is given stakes, a point is one coin. */
    public long coinsOwed() {
        return coinsOwed;
    }

    /** Returns the coins that change hands, after the table's limit and the loser's purse. */
    public long coinsPaid() {
        return coinsPaid;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Payment that
                && factors.equals(that.factors)
                && gukjin == that.gukjin
                && share == that.share
                && dokbak == that.dokbak
                && purse == that.purse
                && coinsOwed == that.coinsOwed
                && coinsPaid == that.coinsPaid;
    }

    @Override
    public int hashCode() {
        return Objects.hash(factors, points(), coinsPaid);
    }

    @Override
    public String toString() {
        return points() + " " + factors + (purse == NO_PURSE ? "" : " from a purse of " + purse);
    }
}
