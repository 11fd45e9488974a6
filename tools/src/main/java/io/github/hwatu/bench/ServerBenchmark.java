package io.github.hwatu.bench;

import io.github.hwatu.game.Violation;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.text.Records;
import java.util.Arrays;
import java.util.Optional;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** What a server does with a round of 맞고 that is halfway through. */
public class ServerBenchmark extends Timed {
    private static final int ROUNDS = 256;

    private final GoStopRound[] rounds = new GoStopRound[ROUNDS];
    private final GoStopMove[] moves = new GoStopMove[ROUNDS];
    private final String[] records = new String[ROUNDS];
    private int at;

    @Setup
    public void setUp() {
        Arrays.setAll(rounds, i -> halfway());
        Arrays.setAll(
                moves,
                i -> anyMove(rounds[i]).history().get(rounds[i].moveCount()).move());
        Arrays.setAll(records, i -> Records.write(rounds[i]));
    }

    private int next() {
        at = (at + 1) % ROUNDS;
        return at;
    }

    @Benchmark
    public Optional<Violation> check() {
        int i = next();
        return rounds[i].check(rounds[i].seatToMove(), moves[i]);
    }

    @Benchmark
    public GoStopView view() {
        return rounds[next()].viewFor(0);
    }

    @Benchmark
    public String writeRecord() {
        return Records.write(rounds[next()]);
    }

    @Benchmark
    public GoStopRound readRecord() {
        return Records.readGoStop(records[next()]);
    }
}
