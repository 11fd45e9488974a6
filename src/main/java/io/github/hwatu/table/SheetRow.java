package io.github.hwatu.table;

import io.github.hwatu.gostop.score.Bill;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One entry of a {@link ScoreSheet}. Its figures are coins, one for each player, and each list adds up to 0. */
public final class SheetRow {
    private final SheetRowKind kind;
    private final @Nullable String player;
    private final @Nullable Bill bill;
    private final List<Long> owed;
    private final List<Long> paid;
    private final List<Long> totals;

    SheetRow(
            SheetRowKind kind,
            @Nullable String player,
            @Nullable Bill bill,
            List<Long> owed,
            List<Long> paid,
            List<Long> totals) {
        this.kind = kind;
        this.player = player;
        this.bill = bill;
        this.owed = owed;
        this.paid = paid;
        this.totals = totals;
    }

    /** Returns what the entry records. */
    public SheetRowKind kind() {
        return kind;
    }

    /** Returns the winner or the seller, if there is one. */
    public Optional<String> player() {
        return Optional.ofNullable(player);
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
                && kind == that.kind
                && Objects.equals(player, that.player)
                && Objects.equals(bill, that.bill)
                && owed.equals(that.owed)
                && paid.equals(that.paid)
                && totals.equals(that.totals);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, player, paid);
    }

    @Override
    public String toString() {
        return kind.id() + " " + paid;
    }
}
