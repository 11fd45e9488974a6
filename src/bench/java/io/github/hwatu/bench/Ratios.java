package io.github.hwatu.bench;

import java.util.Arrays;
import java.util.Locale;

/** Times pairs of benchmarks in short turns, so that both meet the same noise, and prints the median ratios. */
public final class Ratios {
    private static final int WARM_UP = 20;
    private static final int TURNS = 41;
    private static final long TURN_NANOS = 50_000_000;

    /** Keeps each result alive. */
    static volatile long sink;

    private interface Work {
        long run() throws Throwable;
    }

    private Ratios() {}

    public static void main(String[] args) throws Throwable {
        RoundBenchmark rounds = new RoundBenchmark();
        print(
                "speed of rounds, against the bare engine",
                rounds::bareRound,
                () -> rounds.round().moveCount());
        ScoreBenchmark scores = new ScoreBenchmark();
        scores.setUp();
        System.gc(); // Packs the piles together, as the bare masks are.
        print("speed of points, against the bare engine", scores::barePoints, scores::points);
        print(
                "time of a move in gostop, against matgo",
                move(MoveBenchmark.Table.GOSTOP),
                move(MoveBenchmark.Table.MATGO));
        print(
                "time of a move online, against matgo",
                move(MoveBenchmark.Table.ONLINE),
                move(MoveBenchmark.Table.MATGO));
        print(
                "time of a move in a room, against matgo",
                move(MoveBenchmark.Table.ROOM),
                move(MoveBenchmark.Table.MATGO));
    }

    private static Work move(MoveBenchmark.Table table) {
        MoveBenchmark moves = new MoveBenchmark();
        moves.table = table;
        moves.setUp();
        return () -> moves.move().moveCount();
    }

    private static void print(String name, Work first, Work second) throws Throwable {
        double[] ratios = new double[WARM_UP + TURNS];
        for (int turn = 0; turn < ratios.length; turn++) {
            ratios[turn] = nanosEach(first) / nanosEach(second);
        }
        Arrays.sort(ratios, WARM_UP, ratios.length);
        System.out.printf(Locale.ROOT, "%.2f  %s%n", ratios[WARM_UP + TURNS / 2], name);
    }

    private static double nanosEach(Work work) throws Throwable {
        long start = System.nanoTime();
        long done = 0;
        long sum = 0;
        while (System.nanoTime() - start < TURN_NANOS) {
            for (int i = 0; i < 200; i++, done++) {
                sum += work.run();
            }
        }
        sink = sum;
        return (double) (System.nanoTime() - start) / done;
    }
}
