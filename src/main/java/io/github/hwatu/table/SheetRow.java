package io.github.hwatu.table;

import io.github.hwatu.game.Kind;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.internal.Description;
import io.github.hwatu.internal.NotInEquals;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One entry of a {@link ScoreSheet}. Its figures are coins, one for each player, and each list adds up to 0. */
public final class SheetRow {
    private final Entry entry;
    private final @Nullable Bill bill;
    private final List<Long> owed;
    private final List<Long> paid;
    private final List<Long> totals;

    @NotInEquals("It tells of the text that was read")
    private final long line;

    SheetRow(Entry entry, @Nullable Bill bill, List<Long> owed, List<Long> paid, List<Long> totals, long line) {
        this.line = line;
        this.entry = entry;
        this.bill = bill;
        this.owed = owed;
        this.paid = paid;
        this.totals = totals;
    }

    /** Returns what the entry records. */
    public SheetRowKind kind() {
        return entry.kind;
    }

    /**
     * Returns who is paid: the winner, the seller, or whoever earns a bonus or gets a payment or a handover. For a
     * push, a forfeit or a rebuy it is who made it.
     */
    public Optional<String> player() {
        return Optional.ofNullable(entry.player);
    }

    /** Returns the losers of a win, in the order of the bill's payments, or those who pay for any other entry. */
    public List<String> payers() {
        return entry.payers;
    }

    /** Returns the win that was billed, with the sheet's 나가리 count. */
    public Optional<Win> win() {
        return Optional.ofNullable(entry.win);
    }

    /** Returns the number of cards of a sale; 0 for any other entry. */
    public int cardsSold() {
        return entry.cardsSold;
    }

    /** Returns the amount of a payment, a handover or a rebuy; 0 for any other entry. */
    public long coins() {
        return entry.coins;
    }

    /**
     * Returns the line that it was read from, counted from 1; 0 if it was not read. It is no part of a row's equality.
     */
    public long line() {
        return line;
    }

    /** Returns what earned the bonus, for an entry of {@link ScoreSheet#addOpeningBonus}. */
    public Optional<OpeningBonus> openingBonus() {
        return Optional.ofNullable(entry.bonus);
    }

    /** Returns the bill of a win, at the sheet's stakes and the losers' purses. */
    public Optional<Bill> bill() {
        return Optional.ofNullable(bill);
    }

    /** Returns what each player would have won, or lost if negative, without any cap. */
    public List<Long> owed() {
        return owed;
    }

    /** Returns what each player won, or lost if negative. */
    public List<Long> paid() {
        return paid;
    }

    /** Returns each player's total after this entry. */
    public List<Long> totals() {
        return totals;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SheetRow that
                && entry.equals(that.entry)
                && Objects.equals(bill, that.bill)
                && owed.equals(that.owed)
                && paid.equals(that.paid)
                && totals.equals(that.totals);
    }

    @Override
    public int hashCode() {
        return Objects.hash(entry, paid);
    }

    @Override
    public String toString() {
        return new Description(entry.kind.id())
                .addIf(
                        entry.player != null,
                        entry.player + (entry.payers.isEmpty() ? "" : " from " + String.join(" and ", entry.payers)))
                .addIf(entry.win != null, String.valueOf(entry.win))
                .count(entry.cardsSold, "sold")
                .addIf(entry.coins > 0, entry.coins + " coins")
                .addIf(entry.bonus != null, openingBonus().map(Kind::id).orElse(""))
                .add("paid " + paid)
                .toString();
    }
}
