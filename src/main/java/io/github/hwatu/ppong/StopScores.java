package io.github.hwatu.ppong;

/** What a 스톱 that succeeds scores. The first constant is standard. */
public enum StopScores {
    /** The caller's hand sum. */
    HAND,
    /** Nothing. */
    ZERO
}
