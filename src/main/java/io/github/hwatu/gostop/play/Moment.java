package io.github.hwatu.gostop.play;

import io.github.hwatu.game.Kind;

/** A named thing that a turn brought about. More may come: keep a default branch. */
public enum Moment implements Kind {
    /** 쪽: the flip took the card just played. */
    JJOK,
    /** 따닥: the play and the flip took all four of a month. */
    TTADAK,
    /** 뻑: the play, the flip and a floor card stay stacked on the floor. */
    PPEOK,
    /** 싹쓸이: the floor is empty. */
    SSAKSSEURI,
    /** Another player's 뻑 was taken. */
    PPEOK_TAKEN,
    /** 자뻑: the player took their own 뻑. */
    JAPPEOK,
    /** 폭탄: a whole month was taken at once. */
    POKTAN,
    /** Three that were dealt to the floor were taken. */
    DEALT_THREE
}
