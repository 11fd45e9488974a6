package io.github.hwatu.ppong;

import io.github.hwatu.game.Kind;

/** What the seat to move in 뽕 is asked. More may come: keep a default branch. */
public enum PpongQuestion implements Kind {
    /** Draw, or call 스톱. Meanwhile anybody but the discarder may claim the last discard. */
    DRAW,
    /** Having drawn: discard, or show a combination. */
    DISCARD,
    /** Having claimed: discard. */
    DISCARD_AFTER_CLAIM
}
