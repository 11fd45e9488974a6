package io.github.hwatu.gostop.rules;

/** Where the jokers flipped in a turn that makes a 뻑 go. The first constant is standard. */
public enum JokerInPpeok {
    /** To the pile of the player who flipped them. */
    KEPT,
    /** Into the stack, for whoever takes it. */
    BURIED
}
