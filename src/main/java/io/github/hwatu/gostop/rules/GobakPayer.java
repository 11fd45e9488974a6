package io.github.hwatu.gostop.rules;

/** Who pays 독박 when both losers called 고. The first constant is standard. */
public enum GobakPayer {
    /** The one who made the latest call. */
    LAST,
    /** The one who made the earliest call. */
    FIRST
}
