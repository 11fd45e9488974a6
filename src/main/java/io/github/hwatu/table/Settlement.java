package io.github.hwatu.table;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Description;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A finished round in coins: what each seat owed each other, what it paid, and what the house took. Immutable.
 *
 * <ol>
 *   <li>All that one seat owes another is added up, and the two directions are set against each other.
 *   <li>Under the winner's cap, each debt is cut to its creditor's purse.
 *   <li>A payer whose debts come to more than the limit has them cut to it, in proportion.
 *   <li>Each payer pays from their purse, in proportion if it falls short, and then once more out of what they
 *       received.
 *   <li>Each seat that has won gives the house its commission.
 * </ol>
 *
 * <p>Each way of making one throws {@link IllegalArgumentException} if the round is not over or is of 뽕, if the purses
 * are negative or are not one for each seat, or if a net is too large for a {@code long}.
 */
public final class Settlement {
    private final HouseTerms terms;
    private final List<Long> purses;
    private final List<SeatTransfer> transfers;
    private final List<Long> commissions;
    private final List<Long> nets;

    Settlement(Debts debts, HouseTerms terms, List<Long> purses) {
        this.terms = terms;
        this.purses = purses;
        this.transfers = debts.pay(terms, seat -> purses.isEmpty() ? Payments.NO_PURSE : purses.get(seat));
        List<Long> won = Debts.net(debts.players(), transfers, SeatTransfer::coins);
        this.commissions = new Figures(won.size(), seat -> Payments.commission(won.get(seat), terms));
        this.nets = new Figures(won.size(), seat -> won.get(seat) - commissions.get(seat));
    }

    private static Settlement of(Rules rules, Result result, HouseTerms terms, List<Long> purses) {
        int seats = rules.players();
        Checks.require(
                purses.isEmpty() || purses.size() == seats,
                () -> TableFaults.SETTLEMENT_WRONG_PURSES.of(seats, purses.size()));
        Debts debts = new Debts(seats)
                .add(rules, result, Lists.tabulate(seats, seat -> seat), terms.stakes(), seat -> !purses.isEmpty());
        return new Settlement(
                debts, terms, Lists.map(purses, coins -> Checks.notNegative(GameFaults.THE_PURSE, (long) coins)));
    }

    /** Returns the settlement at a table without purses, where every player can pay in full. */
    public static Settlement of(Round<?> round, Stakes stakes) {
        return of(round, HouseTerms.of(stakes), List.of());
    }

    /**
     * Returns the settlement between seats that owned these coins as the round began. There is no winner's cap and no
     * commission; for those, pass {@link HouseTerms}.
     */
    public static Settlement of(Round<?> round, Stakes stakes, List<Long> purses) {
        Checks.require(
                !purses.isEmpty(),
                () -> TableFaults.SETTLEMENT_WRONG_PURSES.of(round.rules().players(), 0));
        return of(round, HouseTerms.of(stakes), purses);
    }

    /**
     * Returns the settlement on a house's terms.
     *
     * @param purses what each seat owned as the round began; none at a table without purses
     */
    public static Settlement of(Round<?> round, HouseTerms terms, List<Long> purses) {
        Result result = round.result().orElseThrow(() -> Checks.refused(TableFaults.ENTRY_ROUND_NOT_OVER.of()));
        return of(round.rules(), result, terms, purses);
    }

    /**
     * Returns exactly the settlement that the viewer's stop (스톱) would bring. It is empty unless the viewer is being
     * asked go (고) or stop.
     */
    public static Optional<Settlement> ifStopped(View<?> view, HouseTerms terms, List<Long> purses) {
        return TablePart.of(view.rules()).ifStopped(view).map(result -> of(view.rules(), result, terms, purses));
    }

    /** Returns the terms. */
    public HouseTerms terms() {
        return terms;
    }

    /** Returns the stakes of the terms. */
    public Stakes stakes() {
        return terms.stakes();
    }

    /** Returns what each seat owned as the round began; none if no purses were given. */
    public List<Long> purses() {
        return purses;
    }

    /** Returns a transfer for each pair of seats of which one owed the other, by payer and then by creditor. */
    public List<SeatTransfer> transfers() {
        return transfers;
    }

    /** Returns what each seat gives the house. */
    public List<Long> commissions() {
        return commissions;
    }

    /**
     * Returns the coins that each seat wins after its commission, or loses if negative. With the commissions they add
     * up to 0.
     */
    public List<Long> nets() {
        return nets;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Settlement that
                && terms.equals(that.terms)
                && purses.equals(that.purses)
                && transfers.equals(that.transfers)
                && commissions.equals(that.commissions)
                && nets.equals(that.nets);
    }

    @Override
    public int hashCode() {
        return Objects.hash(terms, transfers);
    }

    @Override
    public String toString() {
        return new Description("Settlement")
                .add(terms.toString())
                .addIf(!purses.isEmpty(), "purses " + purses)
                .add(transfers.toString())
                .toString();
    }
}
