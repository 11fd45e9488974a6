package io.github.hwatu.gostop.rules;

/** Whether two cards in hand may bomb two on the floor. The first constant is standard. */
public enum TwoCardBomb {
    /** They may not. */
    OFF,
    /** They may, and the bill does not count it. */
    PLAIN,
    /** They may, and it counts as a 폭탄 on the bill. */
    DOUBLES
}
