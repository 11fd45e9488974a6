package io.github.hwatu.table;

import io.github.hwatu.card.Warning;
import io.github.hwatu.internal.Lists;
import java.util.List;

/** An evening's figures for named players: a {@link ScoreSheet} or a {@link PpongSheet}. Immutable. */
public interface Sheet {
    /** Returns the players' names. Every list of figures is in this order. */
    List<String> players();

    /** Returns each player's total so far. */
    List<Long> totals();

    /**
     * Returns the doubts that came up as this sheet was read from text, in the order of their lines. Show them before
     * any money moves. A sheet that was made in code has none, and they are no part of a sheet's equality.
     */
    default List<Warning> warnings() {
        return List.of();
    }

    /** Returns those of the {@link #warnings()} whose line or comment was not counted at all. */
    default List<Warning> notCounted() {
        return Lists.filter(warnings(), warning -> warning.code().matches("(long-)?line-left-out|comment-left-out"));
    }
}
