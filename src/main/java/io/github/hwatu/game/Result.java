package io.github.hwatu.game;

import java.util.List;

/** How a round ended. It holds no secret, so everybody may see it. */
public interface Result {
    /** Returns the way in which the round ended. */
    Kind kind();

    /**
     * Returns a figure for each seat, as a record's {@code result} line has them: points won or lost in 맞고 and 고스톱, and
     * the round's scores in 뽕, where low is good.
     */
    List<Long> figures();

    /** Returns the seat that leads the next round. */
    int nextLeader();
}
