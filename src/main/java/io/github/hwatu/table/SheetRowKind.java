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
    /** A plain payment from one player to another. */
    PAYMENT,
    /** A round that a player pushed (밀기). */
    PUSH,
    /** A round that a player left (기권). */
    FORFEIT
}
