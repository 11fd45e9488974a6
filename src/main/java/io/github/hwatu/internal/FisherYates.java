package io.github.hwatu.internal;

import java.util.function.IntUnaryOperator;

/** The one shuffle. Seeds and fair deals give the same order for ever, so nothing here may change. */
public final class FisherYates {
    private FisherYates() {}

    /** Shuffles in place, from the last item up. It is given a source of numbers from 0 up to a bound, which is left out. */
    public static void shuffle(byte[] order, IntUnaryOperator below) {
        for (int i = order.length - 1; i > 0; i--) {
            int j = below.applyAsInt(i + 1);
            byte item = order[i];
            order[i] = order[j];
            order[j] = item;
        }
    }
}
