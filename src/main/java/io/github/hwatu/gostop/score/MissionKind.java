package io.github.hwatu.gostop.score;

import io.github.hwatu.game.Kind;

/** How a mission multiplies. More may come: keep a default branch. */
public enum MissionKind implements Kind {
    /** It doubles the bill for each of its cards that the winner holds. */
    EACH,
    /** It multiplies the bill by its own number if the winner holds all its cards. */
    ALL
}
