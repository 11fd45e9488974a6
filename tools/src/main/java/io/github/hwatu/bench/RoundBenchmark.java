package io.github.hwatu.bench;

import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Threads;

/** Random rounds of 맞고 (shuffle, deal, list the moves, apply), beside the bare engine. */
public class RoundBenchmark extends Timed {
    @Benchmark
    public GoStopRound round() {
        GoStopRound round = deal(GoStopRules.matgo());
        while (!round.isOver()) {
            round = anyMove(round);
        }
        return round;
    }

    /** The time of a round on each of two threads. They do 2× the work of one if it is that of {@link #round}. */
    @Benchmark
    @Threads(2)
    public GoStopRound roundOnTwoThreads() {
        return round();
    }

    @Benchmark
    public long bareRound() throws Throwable {
        return (long) Bare.PLAY.invokeExact();
    }
}
