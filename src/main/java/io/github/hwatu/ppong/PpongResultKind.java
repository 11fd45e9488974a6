package io.github.hwatu.ppong;

import io.github.hwatu.game.Kind;

/** How a round of 뽕 ended. More may come: keep a default branch. */
public enum PpongResultKind implements Kind {
    /** A player went out by a claim. */
    PPONG,
    /** A player went out by a claim with a 바가지, which costs the discarder. */
    BAGAJI,
    /** A player showed a combination. */
    COMBINATION,
    /** A player called 스톱 with the lowest hand sum. */
    STOP,
    /** A player called 스톱, and another's hand sum was the same or lower. */
    FAILED_STOP,
    /** A player drew from an empty stock. */
    EXHAUSTED
}
