package io.github.hwatu.gostop.score;

import io.github.hwatu.game.Kind;

/** Where 국진 (9Y) is counted. It is never in both places. */
public enum GukjinPlacement implements Kind {
    /** As one 열끗. */
    YEOLKKEUT,
    /** As 피 worth two. */
    SSANGPI
}
