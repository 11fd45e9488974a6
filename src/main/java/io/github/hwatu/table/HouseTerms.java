package io.github.hwatu.table;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.check.Checks;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Text;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The terms on which a round is paid: the stakes, and what a house adds to them. Immutable.
 *
 * <p>A {@link Settlement} applies them in this order: the winner's cap, the limit, the purses, and the commission.
 */
public final class HouseTerms {

    static final int WHOLE = 10_000;

    private final Stakes stakes;
    private final boolean winnerCap;
    private final int commission;
    private final boolean seatOrder;

    private HouseTerms(Stakes stakes, boolean winnerCap, int commission, boolean seatOrder) {
        this.stakes = requireNonNull(stakes);
        this.winnerCap = winnerCap;
        this.commission = commission;
        this.seatOrder = seatOrder;
    }

    /** Returns terms with these stakes, no {@linkplain #withWinnerCap winner's cap} and no commission. */
    public static HouseTerms of(Stakes stakes) {
        return new HouseTerms(stakes, false, 0, false);
    }

    /** Returns these terms with other stakes. */
    public HouseTerms withStakes(Stakes other) {
        return new HouseTerms(other, winnerCap, commission, seatOrder);
    }

    /**
     * Returns these terms with the winner's cap on or off. Under it, nobody wins more from one player than is in their
     * own purse.
     */
    public HouseTerms withWinnerCap(boolean on) {
        return new HouseTerms(stakes, on, commission, seatOrder);
    }

    /**
     * Returns these terms with a commission (딜러비) on each seat's winnings in a round.
     *
     * @param basisPoints hundredths of a percent, so 500 is 5%
     * @throws IllegalArgumentException unless it is from 0 to 5,000
     */
    public HouseTerms withCommission(int basisPoints) {
        return new HouseTerms(
                stakes, winnerCap, Checks.within(TableFaults.THE_COMMISSION, basisPoints, 0, WHOLE / 2), seatOrder);
    }

    /**
     * Returns these terms as release 1.1.0 paid them, for a round that it stored. A payer who falls short then pays the
     * creditors in seat order, and nothing out of what they receive.
     */
    public HouseTerms withPaymentInSeatOrder() {
        return new HouseTerms(stakes, winnerCap, commission, true);
    }

    /** Returns what a point is worth, and the limit. */
    public Stakes stakes() {
        return stakes;
    }

    /** Returns whether the winner's cap is on. It needs purses. */
    public boolean winnerCap() {
        return winnerCap;
    }

    /** Returns the commission, in hundredths of a percent. */
    public int commission() {
        return commission;
    }

    /** Returns whether creditors are paid {@linkplain #withPaymentInSeatOrder() in seat order}. */
    public boolean paysInSeatOrder() {
        return seatOrder;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HouseTerms that
                && stakes.equals(that.stakes)
                && winnerCap == that.winnerCap
                && commission == that.commission
                && seatOrder == that.seatOrder;
    }

    @Override
    public int hashCode() {
        return Objects.hash(stakes, winnerCap, commission, seatOrder);
    }

    @Override
    public String toString() {
        return stakes
                + (winnerCap ? ", winner's cap" : "")
                + (commission > 0 ? ", commission " + Text.percent(commission) : "")
                + (seatOrder ? ", paid in seat order" : "");
    }
}
