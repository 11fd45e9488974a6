package io.github.hwatu.room;

import io.github.hwatu.game.Kind;

/**
 * A wait that lasts equally long whatever the hands are, so that its length gives no card away. More may come: keep a
 * default branch.
 */
public enum Pause implements Kind {
    /** The time after a deal of matgo or Go-Stop, in which each holder of a chongtong (총통) is asked in private. */
    OPENING,
    /** The time after a discard in ppong (뽕), in which any other seat may claim it and the next seat must wait. */
    CLAIMS
}
