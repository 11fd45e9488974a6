package io.github.hwatu.gostop.rules;

/** Who pays for the 광 that are sold. The first constant is standard. */
public enum GwangPayers {
    /** The two players other than the leader. */
    OTHERS,
    /** All three players. */
    ALL
}
