package io.github.hwatu.gostop.rules;

/** What happens to a 뻑 on a final turn. The first constant is standard. */
public enum FinalTurnPpeok {
    /** It is a 뻑 like any other. */
    STANDS,
    /** The player takes all three cards, and it is no 뻑. */
    TAKES
}
