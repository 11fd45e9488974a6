package io.github.hwatu.bench;

import java.util.Locale;

/** A mean and its standard error. */
final class Mean {
    private long count;
    private double sum;
    private double squares;

    void add(long value) {
        add((double) value);
    }

    void add(double value) {
        count++;
        sum += value;
        squares += value * value;
    }

    @Override
    public String toString() {
        double mean = sum / count;
        return String.format(
                Locale.ROOT,
                "%+.2f ± %.2f (%d)",
                mean,
                Math.sqrt((squares / count - mean * mean) / (count - 1)),
                count);
    }
}
