package io.github.hwatu.bot;

import io.github.hwatu.game.Kind;

/** How near a seat is to a 박. More may come: keep a default branch. */
public enum Danger implements Kind {
    /** With the pile that it has, no cards still to be taken would bring it on. */
    NONE,
    /** It would fall on the seat if an opponent took enough of the cards that are left. */
    POSSIBLE,
    /** It would fall on the seat if an opponent stopped now. */
    DUE
}
