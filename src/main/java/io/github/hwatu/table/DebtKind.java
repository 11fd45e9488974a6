package io.github.hwatu.table;

import io.github.hwatu.game.Kind;

/** Why one seat owes another for a round. More may come: keep a default branch. */
public enum DebtKind implements Kind {
    /** A loser's payment on the winner's bill. */
    BILL,
    /** The bill of an opponent, which a player who has forfeited pays. */
    FORFEIT,
    /** 첫뻑, 첫따닥 or 연뻑. */
    OPENING_BONUS,
    /** The 광 that were sold in 광팔기. */
    SALE
}
