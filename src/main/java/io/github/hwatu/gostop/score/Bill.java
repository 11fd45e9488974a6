package io.github.hwatu.gostop.score;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.NotInEquals;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** What each loser pays the winner, item by item. Immutable. {@code Wording} makes a receipt of it. */
public final class Bill {
    private final Score score;
    private final int goes;
    private final int goBonus;
    private final List<Payment> payments;
    private final boolean byShodang;
    private final @Nullable Stakes stakes;

    @NotInEquals
    private final long points;

    @NotInEquals
    private final long coinsOwed;

    Bill(Score score, int goes, int goBonus, List<Payment> payments, boolean byShodang) {
        this(score, goes, goBonus, payments, byShodang, null);
    }

    private Bill(
            Score score, int goes, int goBonus, List<Payment> payments, boolean byShodang, @Nullable Stakes stakes) {
        this.byShodang = byShodang;
        this.score = score;
        this.goes = goes;
        this.goBonus = goBonus;
        this.payments = List.copyOf(payments);
        this.stakes = stakes;
        this.points = sum(Payment::points);
        this.coinsOwed = sum(Payment::coinsOwed);
    }

    /**
     * Returns the winner's score. Gukjin (국진) counts where it makes the bill largest, so this can be lower than the
     * pile's best score.
     */
    public Score score() {
        return score;
    }

    /** Returns the winner's calls of 고 that the bill counts; none for 총통 or 삼뻑. */
    public int goes() {
        return goes;
    }

    /** Returns the points that the calls of 고 add. */
    public int goBonus() {
        return goBonus;
    }

    /** Returns the score and the 고 bonus together: what the factors multiply. */
    public int basePoints() {
        return score.points() + goBonus;
    }

    /** Returns a payment for each loser, in the order in which the {@link Win} has them. */
    public List<Payment> payments() {
        return payments;
    }

    /** Returns whether one loser pays both shares for having refused a 쇼당, and not for having called 고. */
    public boolean isByShodang() {
        return byShodang;
    }

    /** Returns the points that the winner gets from all losers. */
    public long points() {
        return points;
    }

    /** Returns the stakes, if the bill was given any. */
    public Optional<Stakes> stakes() {
        return Optional.ofNullable(stakes);
    }

    /** Returns the coins that all losers owe, before any cap. */
    public long coinsOwed() {
        return coinsOwed;
    }

    /** Returns the coins that the winner gets, after the caps. */
    public long coinsPaid() {
        return sum(Payment::coinsPaid);
    }

    /**
     * Returns this bill priced in coins. Points stay as they are.
     *
     * @throws IllegalArgumentException if an amount would be too large for a {@code long}
     */
    public Bill withStakes(Stakes stakes) {
        return new Bill(
                score, goes, goBonus, Lists.map(payments, payment -> payment.priced(stakes)), byShodang, stakes);
    }

    /**
     * Returns this bill for a loser who owns only so many coins, and so pays no more than that.
     *
     * @param loser the index of the loser's payment
     * @throws IllegalArgumentException if there is no such loser, or the coins are negative
     */
    public Bill withPurse(int loser, long coins) {
        Checks.within(BillFaults.THE_LOSER, loser, 0, payments.size() - 1);
        Stakes priced = stakes().orElse(Stakes.of(1));
        Payment capped = payments.get(loser).priced(priced, Checks.notNegative(GameFaults.THE_PURSE, coins));
        return new Bill(score, goes, goBonus, Lists.replace(payments, loser, capped), byShodang, priced);
    }

    Bill withoutCards() {
        return new Bill(score.withoutCards(), goes, goBonus, payments, byShodang, stakes);
    }

    private long sum(ToLongFunction<Payment> amount) {
        long sum = 0;
        for (Payment payment : payments) {
            sum = Checks.plus(sum, amount.applyAsLong(payment));
        }
        return sum;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bill that
                && score.equals(that.score)
                && goes == that.goes
                && goBonus == that.goBonus
                && byShodang == that.byShodang
                && payments.equals(that.payments)
                && Objects.equals(stakes, that.stakes);
    }

    @Override
    public int hashCode() {
        return Objects.hash(score, goes, payments);
    }

    @Override
    public String toString() {
        return "Bill[" + score + ", " + goes + " go, payments " + payments + (stakes == null ? "" : ", " + stakes)
                + "]";
    }
}
