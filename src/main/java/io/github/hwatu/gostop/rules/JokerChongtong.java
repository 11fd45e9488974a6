package io.github.hwatu.gostop.rules;

/** When four of a month that a joker's draw has completed may win as 총통. The first constant is standard. */
public enum JokerChongtong {
    /** Never: only a dealt hand wins so. */
    OFF,
    /** Until the player's first turn has ended. */
    FIRST_TURN,
    /** On any of the player's turns, after a 고 too. */
    ALWAYS
}
