package io.github.hwatu.table;

import io.github.hwatu.gostop.score.Win;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a sheet was told for one of its rows. */
final class Entry {
    final SheetRowKind kind;

    /** Who is paid, pushed or left. */
    final @Nullable String player;

    /** The losers, or those who pay for anything else. */
    final List<String> payers;

    final @Nullable Win win;
    final int cardsSold;
    final @Nullable OpeningBonus bonus;

    /** The amount of a payment, a handover or a rebuy. */
    final long coins;

    private Entry(
            SheetRowKind kind,
            @Nullable String player,
            List<String> payers,
            @Nullable Win win,
            int cardsSold,
            @Nullable OpeningBonus bonus,
            long coins) {
        this.coins = coins;
        this.bonus = bonus;
        this.kind = kind;
        this.player = player;
        this.payers = List.copyOf(payers);
        this.win = win;
        this.cardsSold = cardsSold;
    }

    /** A round that nobody won. */
    static Entry of(SheetRowKind kind) {
        return new Entry(kind, null, List.of(), null, 0, null, 0);
    }

    /** A round that a player pushed or left. */
    static Entry by(SheetRowKind kind, String player) {
        return new Entry(kind, player, List.of(), null, 0, null, 0);
    }

    static Entry win(String winner, List<String> losers, Win win) {
        return new Entry(SheetRowKind.WIN, winner, losers, win, 0, null, 0);
    }

    static Entry sale(String seller, int cards, List<String> payers) {
        return new Entry(SheetRowKind.SALE, seller, payers, null, cards, null, 0);
    }

    static Entry bonus(String player, OpeningBonus bonus, List<String> payers) {
        return new Entry(SheetRowKind.OPENING_BONUS, player, payers, null, 0, bonus, 0);
    }

    /** A payment or a handover. */
    static Entry between(SheetRowKind kind, String from, String to, long coins) {
        return new Entry(kind, to, List.of(from), null, 0, null, coins);
    }

    static Entry rebuy(String player, long coins) {
        return new Entry(SheetRowKind.REBUY, player, List.of(), null, 0, null, coins);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Entry that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind.ordinal(), player, payers);
    }

    private List<?> parts() {
        return Arrays.asList(kind, player, payers, win, cardsSold, bonus, coins);
    }
}
