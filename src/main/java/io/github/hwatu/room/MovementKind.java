package io.github.hwatu.room;

import io.github.hwatu.game.Kind;

/** Why a {@link Movement} changed a purse. More may come: keep a default branch. */
public enum MovementKind implements Kind {
    /** The occupant sat down with these coins. */
    ARRIVAL,
    /** The host set the purse, and this is the difference that it made. */
    ADJUSTMENT,
    /** The occupant came out of a round so much ahead, before the commission. */
    WIN,
    /** The occupant came out of a round so much behind. */
    LOSS,
    /** The house took its share of a win. */
    COMMISSION,
    /** The occupant left the table, and took all that was in the purse. */
    DEPARTURE
}
