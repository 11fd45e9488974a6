package io.github.hwatu.bot;

import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A mean over samples, and how far it may be off. Immutable. */
public final class Estimate {
    private final double mean;
    private final double standardError;
    private final int samples;

    Estimate(double mean, double standardError, int samples) {
        this.mean = mean;
        this.standardError = standardError;
        this.samples = samples;
    }

    /** Returns the mean. */
    public double mean() {
        return mean;
    }

    /** Returns the standard error of the mean. */
    public double standardError() {
        return standardError;
    }

    /** Returns the number of samples, which is at least 2. */
    public int samples() {
        return samples;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Estimate that
                && Double.compare(mean, that.mean) == 0
                && Double.compare(standardError, that.standardError) == 0
                && samples == that.samples;
    }

    @Override
    public int hashCode() {
        return Objects.hash(mean, standardError, samples);
    }

    /** Returns the mean and its standard error, as in {@code +8.25 ± 0.90}. */
    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%+.2f ± %.2f", mean, standardError);
    }
}
