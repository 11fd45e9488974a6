package io.github.hwatu.bench;

import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One random move, with its share of the deal. */
public class MoveBenchmark extends Timed {
    public enum Table {
        MATGO,
        GOSTOP,
        ONLINE
    }

    @Param
    public Table table;

    private GoStopRules rules;
    private GoStopRound round;

    @Setup
    public void setUp() {
        rules = switch (table) {
            case MATGO -> GoStopRules.matgo();
            case GOSTOP -> GoStopRules.goStop();
            case ONLINE -> GoStopRules.matgoOnline();
        };
        round = deal(rules);
    }

    @Benchmark
    public GoStopRound move() {
        while (round.isOver()) {
            round = deal(rules);
        }
        round = anyMove(round);
        return round;
    }
}
