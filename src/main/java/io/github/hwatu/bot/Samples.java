package io.github.hwatu.bot;

/** A running mean and spread, by Welford's method. */
final class Samples {
    private int count;
    private double mean;
    private double squares;

    void add(double value) {
        double distance = value - mean;
        mean += distance / ++count;
        squares += distance * (value - mean);
    }

    double mean() {
        return mean;
    }

    /** The sum of the squared distances from the mean. */
    double squares() {
        return squares;
    }

    Estimate estimate() {
        return new Estimate(mean, Math.sqrt(squares / (count - 1) / count), count);
    }
}
