package io.github.hwatu.ppong;

/** How many players must have claimed before 스톱. The first constant is standard. */
public enum StopQuorum {
    /** More than half. */
    MAJORITY,
    /** Two. */
    TWO,
    /** None. */
    NONE
}
