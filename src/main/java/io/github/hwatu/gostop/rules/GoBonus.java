package io.github.hwatu.gostop.rules;

/** The points that calls of 고 add. The first constant is standard. */
public enum GoBonus {
    /** One for every call. */
    EVERY,
    /** One for each of the first two calls. */
    FIRST_TWO,
    /** One for each call up to 2고, and none from 3고. */
    UNTIL_DOUBLING
}
