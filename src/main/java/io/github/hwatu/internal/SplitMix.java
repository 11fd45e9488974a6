package io.github.hwatu.internal;

/** The SplitMix64 generator. A seed means the same deal for ever, so nothing here may change. */
public final class SplitMix {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;
    private static final long LOW_HALF = 0xFFFFFFFFL;

    private long state;

    /** A generator whose state starts at the seed. */
    public SplitMix(long seed) {
        state = seed;
    }

    /** A new seed that depends on both values. */
    public static long combine(long seed, long value) {
        return mix(mix(seed + GAMMA) ^ value);
    }

    /** The next 64 bits. */
    public long nextLong() {
        state += GAMMA;
        return mix(state);
    }

    /** An unbiased number from 0 up to the bound, which is left out. */
    public int nextInt(int bound) {
        long product = (nextLong() >>> 32) * bound;
        while ((product & LOW_HALF) < bound && (product & LOW_HALF) < (1L << 32) % bound) {
            product = (nextLong() >>> 32) * bound;
        }
        return (int) (product >>> 32);
    }

    private static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
