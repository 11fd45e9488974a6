package io.github.hwatu.room;

import io.github.hwatu.game.Move;
import java.util.OptionalInt;

/** Where the moves that no person makes come from: the stand-ins, or a line of the journal. */
interface Deputy {
    /** The move for the seat to move, whose time is up. */
    Move answer(Change change);

    /** The seat that a stand-in claims the open discard for, if any. */
    OptionalInt claimant(Change change);
}
