package io.github.hwatu.gostop.rules;

/** Which cards a seat that is left out sells. The first constant is standard. */
public enum GwangSells {
    /** Its 광 and jokers. */
    GWANG,
    /** Those, and 국진 and the two 쌍피 too. */
    SSANGPI
}
