package io.github.hwatu.ppong;

import io.github.hwatu.game.Kind;
import io.github.hwatu.internal.Text;

/** The kinds of move in 뽕. More may come: keep a default branch. */
public enum PpongMoveKind implements Kind {
    /** Draw the top of the stock. */
    DRAW,
    /** Discard a card, and perhaps declare 바가지. */
    DISCARD,
    /** Claim the open discard, in or out of turn. */
    PPONG,
    /** Withdraw a 바가지, in or out of turn. */
    WITHDRAW,
    /** Show a combination, and go out. */
    SHOW,
    /** Call 스톱 in place of drawing. */
    STOP;

    /** Made once, since every view that is sent has it for each legal move. */
    private final String id = Text.id(this);

    @Override
    public String id() {
        return id;
    }
}
