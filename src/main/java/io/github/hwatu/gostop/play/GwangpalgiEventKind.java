package io.github.hwatu.gostop.play;

import io.github.hwatu.game.Kind;

/** What an event of 광팔기 reports. More may come: keep a default branch. */
public enum GwangpalgiEventKind implements Kind {
    /** A seat got its hand. Others see only the count. */
    DEALT,
    /** A seat is asked to join or fold. */
    ASKED,
    /** A seat joined. */
    JOINED,
    /** A seat folded. */
    FOLDED,
    /** A seat that was not asked sold its 광 and jokers, if it had any. Others see only the count. */
    SOLD,
    /** Something happened in the ordinary round, which starts with a deal of its own. */
    PLAY
}
