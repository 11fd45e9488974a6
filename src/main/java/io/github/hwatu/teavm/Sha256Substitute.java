package io.github.hwatu.teavm;

import static java.lang.Integer.rotateRight;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.hwatu.internal.Text;

/** SHA-256, as FIPS 180-4 defines it. Under TeaVM it takes the place of the class in {@code internal}. */
public final class Sha256Substitute {
    private static final int BLOCK = 64;

    /** The first 32 bits of the fractions of the cube roots of the first 64 primes. */
    private static final int[] ROUND_CONSTANTS = {
        0x428a2f98,
        0x71374491,
        0xb5c0fbcf,
        0xe9b5dba5,
        0x3956c25b,
        0x59f111f1,
        0x923f82a4,
        0xab1c5ed5,
        0xd807aa98,
        0x12835b01,
        0x243185be,
        0x550c7dc3,
        0x72be5d74,
        0x80deb1fe,
        0x9bdc06a7,
        0xc19bf174,
        0xe49b69c1,
        0xefbe4786,
        0x0fc19dc6,
        0x240ca1cc,
        0x2de92c6f,
        0x4a7484aa,
        0x5cb0a9dc,
        0x76f988da,
        0x983e5152,
        0xa831c66d,
        0xb00327c8,
        0xbf597fc7,
        0xc6e00bf3,
        0xd5a79147,
        0x06ca6351,
        0x14292967,
        0x27b70a85,
        0x2e1b2138,
        0x4d2c6dfc,
        0x53380d13,
        0x650a7354,
        0x766a0abb,
        0x81c2c92e,
        0x92722c85,
        0xa2bfe8a1,
        0xa81a664b,
        0xc24b8b70,
        0xc76c51a3,
        0xd192e819,
        0xd6990624,
        0xf40e3585,
        0x106aa070,
        0x19a4c116,
        0x1e376c08,
        0x2748774c,
        0x34b0bcb5,
        0x391c0cb3,
        0x4ed8aa4a,
        0x5b9cca4f,
        0x682e6ff3,
        0x748f82ee,
        0x78a5636f,
        0x84c87814,
        0x8cc70208,
        0x90befffa,
        0xa4506ceb,
        0xbef9a3f7,
        0xc67178f2
    };

    /** It starts as the same of the square roots of the first eight. */
    private final int[] state = {
        0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19
    };

    private final int[] words = new int[BLOCK];
    private long length;

    /** Adds text, as UTF-8. */
    public Sha256Substitute add(String text) {
        for (byte b : text.getBytes(UTF_8)) {
            add(b);
        }
        return this;
    }

    /** The hash of all that was added. Nothing may be added after it. */
    public byte[] finish() {
        long bits = 8 * length;
        add((byte) 0x80);
        while (length % BLOCK != BLOCK - Long.BYTES) {
            add((byte) 0);
        }
        for (int shift = Long.SIZE - 8; shift >= 0; shift -= 8) {
            add((byte) (bits >>> shift));
        }
        byte[] hash = new byte[Integer.BYTES * state.length];
        for (int i = 0; i < hash.length; i++) {
            hash[i] = (byte) (state[i / 4] >>> (24 - 8 * (i % 4)));
        }
        return hash;
    }

    /** The hash in small hex digits. */
    public String finishInHex() {
        return Text.hex(finish());
    }

    private void add(byte b) {
        int word = (int) (length++ % BLOCK) / Integer.BYTES;
        words[word] = (words[word] << 8) | (b & 0xff);
        if (length % BLOCK == 0) {
            compress();
        }
    }

    private void compress() {
        for (int t = 16; t < BLOCK; t++) {
            int early = words[t - 15];
            int late = words[t - 2];
            words[t] = words[t - 16]
                    + (rotateRight(early, 7) ^ rotateRight(early, 18) ^ (early >>> 3))
                    + words[t - 7]
                    + (rotateRight(late, 17) ^ rotateRight(late, 19) ^ (late >>> 10));
        }
        int[] v = state.clone();
        for (int t = 0; t < BLOCK; t++) {
            int choice = (v[4] & v[5]) ^ (~v[4] & v[6]);
            int majority = (v[0] & v[1]) ^ (v[0] & v[2]) ^ (v[1] & v[2]);
            int first = v[7]
                    + (rotateRight(v[4], 6) ^ rotateRight(v[4], 11) ^ rotateRight(v[4], 25))
                    + choice
                    + ROUND_CONSTANTS[t]
                    + words[t];
            int second = (rotateRight(v[0], 2) ^ rotateRight(v[0], 13) ^ rotateRight(v[0], 22)) + majority;
            for (int i = v.length - 1; i > 0; i--) {
                v[i] = v[i - 1];
            }
            v[4] += first;
            v[0] = first + second;
        }
        for (int i = 0; i < state.length; i++) {
            state[i] += v[i];
        }
    }
}
