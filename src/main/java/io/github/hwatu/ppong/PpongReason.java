package io.github.hwatu.ppong;

import io.github.hwatu.game.Kind;

/** Why a seat scores what it does in a round of 뽕. More may come: keep a default branch. */
public enum PpongReason implements Kind {
    /** It went out by a claim, and scores 0. */
    OUT,
    /** It showed a combination, and scores that. */
    COMBINATION,
    /** It scores its hand sum. */
    HAND_SUM,
    /** It discarded into a 바가지, and scores its hand sum and the penalty. */
    BAGAJI,
    /** It called a 스톱 that succeeded. */
    STOP,
    /** It called a 스톱 that failed, and scores its hand sum and the penalty. */
    FAILED_STOP
}
