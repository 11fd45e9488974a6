package io.github.hwatu.internal;

import java.util.function.IntUnaryOperator;

/** The one shuffle. Seeds and fair deals give the same order for ever, so nothing here may change. */
public final class FisherYates {
    private FisherYates() {}

    /**
     * Shuffles in place, from the last item to the first. The source must give a number that is at least 0 and below
     * the bound that it is passed.
     */
    public static void shuffle(byte[] order, IntUnaryOperator below) {
        for (int i = order.length - 1; i > 0; i--) {
            int j = below.applyAsInt(i + 1);
            byte item = order[i];
            order[i] = order[j];
            order[j] = item;
        }
    }
}
