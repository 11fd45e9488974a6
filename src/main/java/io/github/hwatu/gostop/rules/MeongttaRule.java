package io.github.hwatu.gostop.rules;

/** Which shares seven or more 열끗 double. The first constant is standard. */
public enum MeongttaRule {
    /** Every share. */
    ON,
    /** None. */
    OFF,
    /** 멍박: only the share of a loser with no 열끗. */
    MEONGBAK
}
