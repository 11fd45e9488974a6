package io.github.hwatu.gostop.play;

import io.github.hwatu.game.Kind;

/** How a round of 맞고 or 고스톱 ended. More may come: keep a default branch. */
public enum GoStopResultKind implements Kind {
    /** A player called 스톱. */
    STOP,
    /** A player won by 총통. */
    CHONGTONG,
    /** A player made a third 뻑. */
    SAMPPEOK,
    /** 나가리: nobody won, and the next round's bill doubles. */
    NAGARI,
    /** Four of a month lay on the floor: the round is dealt again. */
    REDEAL,
    /** A player pushed (밀기): nobody pays a bill, and the next win doubles. */
    PUSH,
    /** A player won by 허당. */
    HEODANG,
    /** A player left (기권), and pays each opponent. */
    FORFEIT;

    boolean hasWinner() {
        return switch (this) {
            case STOP, CHONGTONG, SAMPPEOK, HEODANG -> true;
            case NAGARI, REDEAL, PUSH, FORFEIT -> false;
        };
    }

    /** Whether one seat ends the round in this way. */
    boolean isByASeat() {
        return this != NAGARI && this != REDEAL;
    }
}
