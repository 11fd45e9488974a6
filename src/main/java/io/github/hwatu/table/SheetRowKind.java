package io.github.hwatu.table;

import io.github.hwatu.game.Kind;

/** What an entry of a score sheet records. More may come: keep a default branch. */
public enum SheetRowKind implements Kind {
    /** A round that somebody won. */
    WIN,
    /** A round that nobody won. */
    NAGARI,
    /** A round that was dealt again. */
    REDEAL,
    /** 광 that were sold. */
    SALE,
    /** An opening bonus, entered apart from its round. */
    OPENING_BONUS,
    /** A new debt of one player to another, such as a side bet. */
    PAYMENT,
    /** A round that a player pushed (밀기). */
    PUSH,
    /** A round that a player left (기권). */
    FORFEIT,
    /** A round that is given as each player's gain or loss in coins. */
    GAINS,
    /** Coins that a player added to their purse. */
    REBUY,
    /** Money that one player has handed to another, which lowers what is left to settle. */
    HANDOVER;

    /** Returns whether an entry of this kind is a round, and not something that happens in one or between two. */
    public boolean isRound() {
        return switch (this) {
            case WIN, NAGARI, REDEAL, PUSH, FORFEIT, GAINS -> true;
            case SALE, OPENING_BONUS, PAYMENT, REBUY, HANDOVER -> false;
        };
    }
}
