package io.github.hwatu.gostop.score;

import io.github.hwatu.game.Kind;

/** How a {@link Win} was given. More may come: keep a default branch. */
public enum WinKind implements Kind {
    /** A win by 스톱, from each player's cards. */
    PILES,
    /** A win by 스톱, from each player's counts. */
    COUNTS,
    /** A win by 스톱, from points that the table counted itself. */
    POINTS,
    /** A win by 총통. */
    CHONGTONG,
    /** A win by 삼뻑. */
    SAMPPEOK,
    /** A win by 허당. */
    HEODANG
}
