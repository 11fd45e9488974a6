package io.github.hwatu.gostop.rules;

/** How 국진 counts, for everybody. The first constant is standard. */
public enum GukjinRule {
    /** Whichever way is better for its holder. */
    BEST,
    /** Always as a 열끗. */
    YEOLKKEUT,
    /** Always as 피 worth two. */
    SSANGPI
}
