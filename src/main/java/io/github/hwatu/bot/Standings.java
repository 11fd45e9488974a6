package io.github.hwatu.bot;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Result;
import io.github.hwatu.internal.Lists;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of a {@link Tournament}. A player is known by its index in the list that was given, and each method
 * throws {@link IllegalArgumentException} for any other. The rounds of one deal count as one sample. Immutable.
 */
public final class Standings {
    /** Each player's figure in each round. The rounds of a deal follow each other. */
    private final long[][] figures;

    private final int[] wins;

    Standings(long[][] figures, int[] wins) {
        this.figures = figures;
        this.wins = wins;
    }

    /** Returns the number of rounds that were played. */
    public int rounds() {
        return figures[0].length;
    }

    /** Returns the number of rounds that the player won. */
    public int wins(int player) {
        return wins[index(player)];
    }

    /**
     * Returns the player's {@link Result#figures() figure} for a round: points won, or in 뽕 the score, where low is
     * good.
     */
    public Estimate figure(int player) {
        long[] own = figures[index(player)];
        return estimate(deal -> mean(own, deal));
    }

    /** Returns by how much the player's figure is above the other's. */
    public Estimate difference(int player, int other) {
        long[] own = figures[index(player)];
        long[] others = figures[index(other)];
        return estimate(deal -> mean(own, deal) - mean(others, deal));
    }

    /**
     * Returns these standings as if nobody had won or lost more than so many points in one round. Most of the noise
     * comes from a few huge bills, so capped standings tell two players apart in fewer rounds.
     *
     * @throws IllegalArgumentException if the points are negative
     */
    public Standings cappedAt(long points) {
        Checks.notNegative(BotFaults.THE_CAP, points);
        long[][] capped = new long[figures.length][];
        Arrays.setAll(
                capped,
                player -> Arrays.stream(figures[player])
                        .map(figure -> Math.max(-points, Math.min(figure, points)))
                        .toArray());
        return new Standings(capped, wins);
    }

    private double mean(long[] ofAPlayer, int deal) {
        double mean = 0;
        for (int round = deal * wins.length; round < (deal + 1) * wins.length; round++) {
            mean += (double) ofAPlayer[round] / wins.length;
        }
        return mean;
    }

    private Estimate estimate(IntToDoubleFunction ofDeal) {
        Samples samples = new Samples();
        IntStream.range(0, rounds() / wins.length).mapToDouble(ofDeal).forEach(samples::add);
        return samples.estimate();
    }

    private int index(int player) {
        return Checks.within(BotFaults.THE_PLAYER, player, 0, wins.length - 1);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Standings that
                && Arrays.deepEquals(figures, that.figures)
                && Arrays.equals(wins, that.wins);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(wins);
    }

    /** Returns the rounds, then each player's figure and wins. */
    @Override
    public String toString() {
        return rounds() + " rounds: "
                + String.join(
                        "; ", Lists.tabulate(wins.length, player -> figure(player) + ", " + wins[player] + " won"));
    }
}
