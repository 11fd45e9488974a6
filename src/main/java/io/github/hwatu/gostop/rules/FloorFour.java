package io.github.hwatu.gostop.rules;

/** What four of a month dealt to the floor bring about. The first constant is standard. */
public enum FloorFour {
    /** A redeal: nobody pays, and the 나가리 count stays. */
    REDEAL,
    /** 나가리: nobody pays, and the count rises. */
    NAGARI,
    /** The leader wins as by 총통. */
    LEADER_WINS
}
