package io.github.hwatu.bench;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;

/** Points and bills of random piles of twenty cards. */
public class ScoreBenchmark extends Timed {
    private static final int PILES = 4_096;

    private final ScoreCalculator calculator = ScoreCalculator.of(GoStopRules.matgo());
    private final CardSet[] piles = new CardSet[PILES];
    private final long[] masks = new long[PILES];
    private final Win[] wins = new Win[PILES];
    private int next;

    @Setup
    public void setUp() {
        List<Deck> decks = Stream.generate(() -> Deck.withJokers().shuffled(random.nextLong()))
                .limit(PILES)
                .toList();
        Arrays.setAll(piles, i -> CardSet.copyOf(decks.get(i).toList().subList(0, 20)));
        Arrays.setAll(
                masks,
                i -> piles[i].stream().mapToLong(card -> 1L << card.ordinal()).sum());
        Arrays.setAll(
                wins,
                i -> Win.of(piles[i], CardSet.copyOf(decks.get(i).toList().subList(20, 32)))
                        .withGoes(1));
    }

    @Benchmark
    @OperationsPerInvocation(PILES)
    public long points() {
        long sum = 0;
        for (CardSet pile : piles) {
            sum += calculator.points(pile);
        }
        return sum;
    }

    @Benchmark
    @OperationsPerInvocation(PILES)
    public long barePoints() throws Throwable {
        long sum = 0;
        for (long mask : masks) {
            sum += (int) Bare.POINTS.invokeExact(mask);
        }
        return sum;
    }

    @Benchmark
    public Bill bill() {
        next = (next + 1) % PILES;
        return calculator.bill(wins[next]);
    }
}
