package io.github.hwatu.gostop.play;

import io.github.hwatu.game.Kind;

/** The kinds of move in 맞고 and 고스톱. More may come: keep a default branch. */
public enum GoStopMoveKind implements Kind {
    /** Win at once by 총통. */
    CHONGTONG,
    /** Show the four cards of a 총통 and play on, which counts as a 흔들기. */
    PLAYON,
    /** Play a joker from the hand, and draw a card for it. */
    JOKER,
    /** Play a month card. */
    PLAY,
    /** 흔들기: show three or more of a month, and play one. */
    SHAKE,
    /** 폭탄: take a whole month at once. */
    BOMB,
    /** Use up a flip-only turn. */
    FLIP,
    /** Choose the floor card that the flipped card takes. */
    TAKE,
    /** 고: play on. */
    GO,
    /** 스톱: win the round. */
    STOP,
    /** In 광팔기, take one of the three places. */
    JOIN,
    /** In 광팔기, sit the round out. */
    FOLD
}
