package io.github.hwatu.gostop.score;

import io.github.hwatu.game.Kind;

/** What a line of a score is for. More may come: keep a default branch. */
public enum ScoreItem implements Kind {
    /** 삼광: three 광, without 비광. */
    SAMGWANG,
    /** 비삼광: three 광, 비광 among them. */
    BISAMGWANG,
    /** 사광: four 광. */
    SAGWANG,
    /** 오광: all five 광. */
    OGWANG,
    /** Five or more 열끗. */
    YEOLKKEUT,
    /** 고도리. */
    GODORI,
    /** Five or more 띠. */
    TTI,
    /** 홍단. */
    HONGDAN,
    /** 청단. */
    CHEONGDAN,
    /** 초단. */
    CHODAN,
    /** 피 worth ten or more. */
    PI,
    /** Points that the table counted itself. */
    COUNTED,
    /** The flat worth of 총통. */
    CHONGTONG,
    /** The flat worth of 삼뻑. */
    SAMPPEOK,
    /** The flat worth of 허당. */
    HEODANG,
    /** In a forfeit, what lifts the points to the line. */
    LINE,
    /** One of the table's own sets. The line has its name. */
    OWN_SET
}
