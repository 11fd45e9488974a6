package io.github.hwatu.bench;

/** Times pairs of benchmarks in short turns, so that both meet the same noise, and prints the median ratios. */
public final class Ratios {
    private Ratios() {}

    public static void main(String[] args) throws Throwable {
        RoundBenchmark rounds = new RoundBenchmark();
        Turns.print(
                "speed of rounds, against the bare engine",
                rounds::bareRound,
                () -> rounds.round().moveCount());
        ScoreBenchmark scores = new ScoreBenchmark();
        scores.setUp();
        System.gc(); // Packs the piles together, as the bare masks are.
        Turns.print("speed of points, against the bare engine", scores::barePoints, scores::points);
        Turns.print(
                "time of a move in gostop, against matgo",
                move(MoveBenchmark.Table.GOSTOP),
                move(MoveBenchmark.Table.MATGO));
        Turns.print(
                "time of a move online, against matgo",
                move(MoveBenchmark.Table.ONLINE),
                move(MoveBenchmark.Table.MATGO));
        Turns.print(
                "time of a move with eight own sets, against matgo",
                move(MoveBenchmark.Table.OWN_SETS),
                move(MoveBenchmark.Table.MATGO));
        Turns.print(
                "time of a move in a room, against matgo",
                move(MoveBenchmark.Table.ROOM),
                move(MoveBenchmark.Table.MATGO));
    }

    private static Turns.Work move(MoveBenchmark.Table table) {
        MoveBenchmark moves = new MoveBenchmark();
        moves.table = table;
        moves.setUp();
        return () -> moves.move().moveCount();
    }
}
