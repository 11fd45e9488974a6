package io.github.hwatu.bench;

import java.util.Arrays;
import java.util.Locale;

/** Times two things in short turns, so that what else the machine does falls on both alike. */
final class Turns {
    private static final int WARM_UP = 20;
    private static final int TURNS = 41;
    private static final long TURN_NANOS = 50_000_000;

    static volatile long sink;

    interface Work {
        long run() throws Throwable;
    }

    private Turns() {}

    static void print(String name, Work first, Work second) throws Throwable {
        print(name, first, second, 200);
    }

    /** The clock is read after so many runs, which is 1 for work that takes milliseconds. */
    static void print(String name, Work first, Work second, int runs) throws Throwable {
        double[] ratios = new double[WARM_UP + TURNS];
        for (int turn = 0; turn < ratios.length; turn++) {
            ratios[turn] = nanosEach(first, runs) / nanosEach(second, runs);
        }
        Arrays.sort(ratios, WARM_UP, ratios.length);
        System.out.printf(Locale.ROOT, "%.2f  %s%n", ratios[WARM_UP + TURNS / 2], name);
    }

    private static double nanosEach(Work work, int runs) throws Throwable {
        long start = System.nanoTime();
        long done = 0;
        long sum = 0;
        while (System.nanoTime() - start < TURN_NANOS) {
            for (int i = 0; i < runs; i++, done++) {
                sum += work.run();
            }
        }
        sink = sum;
        return (double) (System.nanoTime() - start) / done;
    }
}
