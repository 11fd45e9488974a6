package io.github.hwatu.bench;

import io.github.hwatu.ppong.PpongMatch;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongRules;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Rounds and matches of 뽕 at two lengths. Default moves run a round of four through its whole stock, in 151 moves. */
public class GrowthBenchmark extends Timed {
    private static final PpongRules RULES = PpongRules.forPlayers(4);

    @Param({"1", "10"})
    public int length;

    private final PpongRound dealt = PpongRound.deal(RULES, RULES.deck().shuffled(1L));

    @Benchmark
    public PpongRound roundOf15Moves() {
        PpongRound round = dealt;
        while (round.moveCount() < 15 * length) {
            round = round.applyDefault();
        }
        return round;
    }

    @Benchmark
    public PpongMatch matchOf10Rounds() {
        PpongMatch match = PpongMatch.of(RULES, 10 * length);
        while (match.canDeal()) {
            match = match.deal(random.nextLong());
            for (PpongRound round = match.round().orElseThrow();
                    !round.isOver();
                    round = match.round().orElseThrow()) {
                match = match.apply(round.seatToMove(), round.defaultMove().orElseThrow());
            }
        }
        return match;
    }
}
