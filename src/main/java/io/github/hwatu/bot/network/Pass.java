package io.github.hwatu.bot.network;

import java.util.Arrays;

/**
 * Runs sights through the network, and keeps the values of its units from the last one. Sights that follow each other
 * share most of their rows, so it adds and subtracts only the rows that differ. It belongs to one caller.
 */
final class Pass {
    final float[] wide = new float[Network.WIDE];
    final float[] narrow = new float[Network.NARROW];

    private final Network network;
    private final Rows last = new Rows();

    // The rows that are to be added, and what each is multiplied by.
    private final int[] rows = new int[2 * last.slots.length + 4];
    private final float[] factors = new float[rows.length];
    private int waiting;

    Pass(Network network) {
        this.network = network;
    }

    /** Forgets every sight so far, and with them the rounding that they have left. */
    void restart(Rows ofRules) {
        waiting = 0;
        Arrays.fill(wide, 0);
        Arrays.fill(last.slots, Rows.OFF);
        for (int slot = 0; slot < ofRules.length; slot++) {
            queue(ofRules.slots[slot], 1, 1);
        }
    }

    void run(Rows sight) {
        for (int slot = 0; slot < sight.length; slot++) {
            int row = sight.slots[slot];
            int old = last.slots[slot];
            int differs = ((row ^ old) | -(row ^ old)) >>> 31;
            queue(row, 1, differs);
            queue(old, -1, differs);
            last.slots[slot] = row;
        }
        addWaiting(network.first, wide);
        for (int unit = 0; unit < Network.WIDE; unit++) {
            queue(unit, wide[unit], ~Float.floatToRawIntBits(wide[unit]) >>> 31);
        }
        queue(Network.WIDE, 1, 1);
        Arrays.fill(narrow, 0);
        addWaiting(network.second, narrow);
    }

    /** The amount of an output, before the stake multiplies it. */
    float amount(int output) {
        float[] weights = network.third[output];
        float sum = weights[Network.NARROW];
        for (int unit = 0; unit < Network.NARROW; unit++) {
            sum += weights[unit] * Math.max(0, narrow[unit]);
        }
        return exp(sum);
    }

    /** The chance of winning the round, from 0 to 1. */
    float chance() {
        float odds = amount(Network.ODDS);
        return odds / (1 + odds);
    }

    /** Close to e to the power of x, and unlike {@link Math#exp} the same everywhere. */
    private static float exp(float x) {
        float power = 1 + Math.max(-16, Math.min(x, 10)) / 256;
        for (int i = 0; i < 8; i++) {
            power *= power;
        }
        return power;
    }

    /**
     * Queues the row if {@code wanted} is 1 and the row is not off. It writes the row in any case, and then keeps it or
     * not by arithmetic, since the processor would often mispredict a branch here.
     */
    private void queue(int row, float factor, int wanted) {
        rows[waiting] = row;
        factors[waiting] = factor;
        waiting += wanted & (~row >>> 31);
    }

    /** Four rows at a time, since starting a loop costs about as much as running it. */
    private void addWaiting(float[][] layer, float[] sums) {
        while (waiting % 4 != 0) {
            queue(0, 0, 1);
        }
        for (int at = 0; at < waiting; at += 4) {
            add(
                    sums,
                    layer[rows[at]],
                    factors[at],
                    layer[rows[at + 1]],
                    factors[at + 1],
                    layer[rows[at + 2]],
                    factors[at + 2],
                    layer[rows[at + 3]],
                    factors[at + 3]);
        }
        waiting = 0;
    }

    private static void add(
            float[] sums, float[] a, float p, float[] b, float q, float[] c, float r, float[] d, float s) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += (a[i] * p + b[i] * q) + (c[i] * r + d[i] * s);
        }
    }
}
