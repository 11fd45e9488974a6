package io.github.hwatu.gostop.play;

import io.github.hwatu.game.Kind;

/** What a {@link Cue} announces. More may come: keep a default branch. */
public enum CueKind implements Kind {
    /** A pile has completed a set, or has its third, fourth or fifth 광. */
    SET_COMPLETED,
    /** 비상: a pile lacks one card of a set that it can still complete. */
    SET_THREATENED,
    /** A pile has gained cards of the mission. */
    MISSION_CARD,
    /** A pile's points have changed. */
    POINTS
}
