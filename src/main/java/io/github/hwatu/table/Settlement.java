package io.github.hwatu.table;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Description;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A finished round of 맞고, 고스톱 or 광팔기 in coins: its bill, opening bonuses, sales and forfeit together. A {@link
 * ScoreSheet} settles a round by the same code. Immutable.
 *
 * <p>Debts between two seats are set against each other. The limit, and the payer's purse as the round began, cap each
 * payer's total. A payer who can't pay all pays their creditors in seat order.
 */
public final class Settlement {
    private final Stakes stakes;
    private final List<Long> purses;
    private final List<SeatTransfer> transfers;
    private final List<Long> nets;

    Settlement(Debts debts, Stakes stakes, List<Long> purses) {
        this.stakes = stakes;
        this.purses = purses;
        this.transfers = debts.pay(
                payer -> stakes.payable(Long.MAX_VALUE, purses.isEmpty() ? Long.MAX_VALUE : purses.get(payer)));
        this.nets = Debts.net(debts.players(), transfers, SeatTransfer::coins);
    }

    private static Debts debts(Round<?> round, Stakes stakes) {
        int seats = round.rules().players();
        return new Debts(seats).add(round, Lists.tabulate(seats, seat -> seat), stakes);
    }

    /**
     * Returns the settlement among players who can pay whatever they owe.
     *
     * @throws IllegalArgumentException if the round is not over or is one of 뽕, or an amount is too large for a {@code long}
     */
    public static Settlement of(Round<?> round, Stakes stakes) {
        return new Settlement(debts(round, stakes), stakes, List.of());
    }

    /**
     * Returns the settlement among players who pay no more than they own.
     *
     * @param purses the coins that each seat owned as the round began
     * @throws IllegalArgumentException also unless there is a purse for each seat, and none is negative
     */
    public static Settlement of(Round<?> round, Stakes stakes, List<Long> purses) {
        Checks.require(
                purses.size() == round.rules().players(),
                () -> TableFaults.SETTLEMENT_WRONG_PURSES.of(round.rules().players(), purses.size()));
        return new Settlement(
                debts(round, stakes),
                stakes,
                Lists.map(purses, coins -> Checks.notNegative(GameFaults.THE_PURSE, (long) coins)));
    }

    /** Returns the stakes. */
    public Stakes stakes() {
        return stakes;
    }

    /** Returns each seat's purse as the round began; none if no purses were given. */
    public List<Long> purses() {
        return purses;
    }

    /** Returns who pays whom, by the payer's seat and then the payee's. */
    public List<SeatTransfer> transfers() {
        return transfers;
    }

    /** Returns the coins that each seat wins, or loses if negative. They add up to 0. */
    public List<Long> nets() {
        return nets;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Settlement that
                && stakes.equals(that.stakes)
                && purses.equals(that.purses)
                && transfers.equals(that.transfers)
                && nets.equals(that.nets);
    }

    @Override
    public int hashCode() {
        return Objects.hash(stakes, transfers);
    }

    @Override
    public String toString() {
        return new Description("Settlement")
                .add(stakes.toString())
                .addIf(!purses.isEmpty(), "purses " + purses)
                .add(transfers.toString())
                .toString();
    }
}
