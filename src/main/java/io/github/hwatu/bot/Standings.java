package io.github.hwatu.bot;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Result;
import io.github.hwatu.internal.Lists;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of a {@link Tournament}. A player is known by its index in the list that was given, and each method throws
 * {@link IllegalArgumentException} for any other. The rounds of one deal count as one sample. Immutable.
 */
public final class Standings {
    /** Each player's mean figure for each deal. */
    private final double[][] means;

    private final int[] wins;

    Standings(double[][] means, int[] wins) {
        this.means = means;
        this.wins = wins;
    }

    /** Returns the number of rounds that were played. */
    public int rounds() {
        return means.length * means[0].length;
    }

    /** Returns the number of rounds that the player won. */
    public int wins(int player) {
        return wins[index(player)];
    }

    /** Returns the player's {@link Result#figures() figure} for a round: points won, or in 뽕 the score, where low is good. */
    public Estimate figure(int player) {
        double[] own = means[index(player)];
        return estimate(deal -> own[deal]);
    }

    /** Returns by how much the player's figure is above the other's. */
    public Estimate difference(int player, int other) {
        double[] own = means[index(player)];
        double[] others = means[index(other)];
        return estimate(deal -> own[deal] - others[deal]);
    }

    private Estimate estimate(IntToDoubleFunction ofDeal) {
        Samples samples = new Samples();
        IntStream.range(0, means[0].length).mapToDouble(ofDeal).forEach(samples::add);
        return samples.estimate();
    }

    private int index(int player) {
        return Checks.within(BotFaults.THE_PLAYER, player, 0, wins.length - 1);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Standings that
                && Arrays.deepEquals(means, that.means)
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
