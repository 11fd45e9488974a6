package io.github.hwatu.table;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.RandomAccess;
import java.util.function.IntToLongFunction;

/** A figure for each player, unboxed, since a long evening keeps three such lists for every entry. */
final class Figures extends AbstractList<Long> implements RandomAccess {
    private final long[] figures;

    Figures(int players, IntToLongFunction figure) {
        figures = new long[players];
        Arrays.setAll(figures, figure);
    }

    @Override
    public Long get(int player) {
        return figures[player];
    }

    @Override
    public int size() {
        return figures.length;
    }
}
