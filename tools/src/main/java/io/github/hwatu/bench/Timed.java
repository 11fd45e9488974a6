package io.github.hwatu.bench;

import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.rules.GoStopRules;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The settings that every benchmark shares. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
// A heap that is still growing would charge a benchmark for the system's page faults.
@Fork(
        value = 3,
        jvmArgsAppend = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
public abstract class Timed {
    final SplittableRandom random = new SplittableRandom(2);

    final GoStopRound deal(GoStopRules rules) {
        return deal(rules, GoStopStart.standard());
    }

    final GoStopRound anyMove(GoStopRound round) {
        int seat = round.seatToMove();
        List<GoStopMove> moves = round.legalMoves(seat);
        return round.apply(seat, moves.get(random.nextInt(moves.size())));
    }

    /** A round after ten moves, or fewer if it ends. */
    final GoStopRound halfway() {
        GoStopRound round = deal(GoStopRules.matgo());
        while (!round.isOver() && round.moveCount() < 10) {
            round = anyMove(round);
        }
        return round.isOver() ? halfway() : round;
    }

    final GoStopRound deal(GoStopRules rules, GoStopStart start) {
        return GoStopRound.deal(rules, rules.deck().shuffled(random.nextLong()), start);
    }
}
