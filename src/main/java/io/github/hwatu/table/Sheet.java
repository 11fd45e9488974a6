package io.github.hwatu.table;

import java.util.List;

/** An evening's figures for named players: a {@link ScoreSheet} or a {@link PpongSheet}. Immutable. */
public interface Sheet {
    /** Returns the players' names. Every list of figures is in this order. */
    List<String> players();

    /** Returns each player's total so far. */
    List<Long> totals();
}
