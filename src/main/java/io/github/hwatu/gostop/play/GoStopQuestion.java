package io.github.hwatu.gostop.play;

import io.github.hwatu.game.Kind;

/** What the seat to move is asked. More may come: keep a default branch. */
public enum GoStopQuestion implements Kind {
    /** Win by 총통, or play on? */
    CHONGTONG,
    /** Take a turn: a joker, a play, a 흔들기, a 폭탄 or a flip. */
    TURN,
    /** Which of two floor cards does the flipped card take? */
    TAKE,
    /** 고 or 스톱? */
    GO_OR_STOP,
    /** Does 국진 lie as a 열끗, or as 피? */
    GUKJIN,
    /** Accept the 쇼당, or refuse it? */
    SHODANG
}
