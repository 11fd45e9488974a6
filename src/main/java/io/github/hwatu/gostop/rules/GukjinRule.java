package io.github.hwatu.gostop.rules;

/** How 국진 counts, for everybody. The first constant is standard. */
public enum GukjinRule {
    /** Whichever way is better for its holder. */
    BEST,
    /** Always as a 열끗. */
    YEOLKKEUT,
    /** Always as 피 worth two. */
    SSANGPI,
    /** Its taker is asked once where it lies, and the answer is for good. */
    ASKED,
    /**
     * It lies as a 열끗, and its holder is asked whenever moving it to the 피 would let them call 고 or 스톱 with more
     * points.
     */
    MOVABLE
}
