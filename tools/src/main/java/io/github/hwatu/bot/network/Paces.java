package io.github.hwatu.bot.network;

import java.util.Arrays;

/** How fast each feature learns. One that is seldom on has few lessons to learn from, and so takes longer steps. */
final class Paces {
    /** A feature that is on in this share of the lessons learns at the plain rate. */
    private static final double PLAIN_SHARE = 0.2;

    private static final double POWER = 0.4;
    private static final double FASTEST = 6;
    private static final int LESSONS_TO_A_RECKONING = 100_000;

    private final long[] uses;
    private final float[] paces;
    private long lessons;

    Paces(int features) {
        this.uses = new long[features];
        this.paces = new float[features];
        Arrays.fill(paces, 1);
    }

    void countLesson() {
        if (++lessons % LESSONS_TO_A_RECKONING == 0) {
            for (int row = 0; row < paces.length; row++) {
                paces[row] = (float) Math.min(FASTEST, StrictMath.pow(PLAIN_SHARE * lessons / (uses[row] + 1), POWER));
            }
        }
    }

    /** Counts a use of the feature, and returns what its step is multiplied by. */
    float use(int row) {
        uses[row]++;
        return paces[row];
    }
}
