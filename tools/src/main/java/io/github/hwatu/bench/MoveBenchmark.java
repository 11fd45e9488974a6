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
        ROOM,
        OWN_SETS
    }

    private static final String EIGHT_SETS = "a 4 2Y 4Y 11G / b x2 4Y 4T 4P 4Q 7Y 7T 7P 7Q / c 2 1G 3G / d 3 8G 9Y"
            + " / e x2 5Y 6Y 10Y / f 1 11S 12S / g 5 1T 6T 12T / h x3 3G 9Y";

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
            case OWN_SETS -> GoStopRules.matgo().with("sets", EIGHT_SETS);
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
