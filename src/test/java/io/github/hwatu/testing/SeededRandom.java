package io.github.hwatu.testing;

import java.security.SecureRandom;
import java.util.Random;

/** A source for a host that gives the same numbers for the same seed, on every JVM. */
public final class SeededRandom extends SecureRandom {
    private static final long serialVersionUID = 1L;

    private final Random numbers;

    public SeededRandom(long seed) {
        this.numbers = new Random(seed);
    }

    @Override
    public void nextBytes(byte[] bytes) {
        numbers.nextBytes(bytes);
    }
}
