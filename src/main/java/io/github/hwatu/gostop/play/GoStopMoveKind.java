package io.github.hwatu.gostop.play;

import io.github.hwatu.game.Kind;
import io.github.hwatu.internal.Text;
import org.jspecify.annotations.Nullable;

/** The kinds of move in 맞고 and 고스톱. More may come: keep a default branch. */
public enum GoStopMoveKind implements Kind {
    /** Win at once by 총통. */
    CHONGTONG(GoStopQuestion.CHONGTONG),
    /** Show the four cards of a 총통 and play on, which counts as a 흔들기. */
    PLAYON(GoStopQuestion.CHONGTONG),
    /** Play a joker from the hand, and draw a card for it. */
    JOKER(GoStopQuestion.TURN),
    /** Play a month card. */
    PLAY(GoStopQuestion.TURN),
    /** 흔들기: show three or more of a month, and play one. */
    SHAKE(GoStopQuestion.TURN),
    /** 폭탄: take a whole month at once. */
    BOMB(GoStopQuestion.TURN),
    /** Use up a flip-only turn. */
    FLIP(GoStopQuestion.TURN),
    /** Choose the floor card that the flipped card takes. */
    TAKE(GoStopQuestion.TAKE),
    /** 고: play on. */
    GO(GoStopQuestion.GO_OR_STOP),
    /** 스톱: win the round. */
    STOP(GoStopQuestion.GO_OR_STOP),
    /** In 광팔기, take one of the three places. */
    JOIN(null),
    /** In 광팔기, sit the round out. */
    FOLD(null),
    /** Place 국진 as a 열끗 or as 피. */
    GUKJIN(GoStopQuestion.GUKJIN),
    /** 밀기: give up the win, and double the next. */
    PUSH(GoStopQuestion.GO_OR_STOP),
    /** 쇼당: show a card that each opponent needs, and offer to end the round. */
    SHODANG(GoStopQuestion.TURN),
    /** Accept a 쇼당. */
    ACCEPT(GoStopQuestion.SHODANG),
    /** Refuse a 쇼당. */
    REFUSE(GoStopQuestion.SHODANG),
    /** 기권: leave the round, in or out of turn. It is never listed among the legal moves. */
    FORFEIT(null);

    /** The question of a round that this move answers; null for a move that answers none of them. */
    final @Nullable GoStopQuestion answers;

    GoStopMoveKind(@Nullable GoStopQuestion answers) {
        this.answers = answers;
    }

    /** Made once, since every view that is sent has it for each legal move. */
    private final String id = Text.id(this);

    @Override
    public String id() {
        return id;
    }
}
