package io.github.hwatu.bench;

import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Mission;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One random move, with its share of the deal. */
public class MoveBenchmark extends Timed {
    public enum Table {
        MATGO,
        GOSTOP,
        ONLINE,
        ROOM
    }

    @Param
    public Table table;

    private GoStopRules rules;
    private GoStopStart start;
    private GoStopRound round;

    @Setup
    public void setUp() {
        rules = switch (table) {
            case MATGO -> GoStopRules.matgo();
            case GOSTOP -> GoStopRules.goStop();
            case ROOM -> GoStopRules.matgoRoom();
            case ONLINE -> GoStopRules.matgoOnline();
        };
        start = rules.missions() ? GoStopStart.standard().withMission(Mission.draw(1L)) : GoStopStart.standard();
        round = deal(rules, start);
    }

    @Benchmark
    public GoStopRound move() {
        while (round.isOver()) {
            round = deal(rules, start);
        }
        round = anyMove(round);
        return round;
    }
}
