package io.github.hwatu.bot;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.IllegalMoveException;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.SplitMix;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.text.Games;
import java.util.List;
import java.util.function.Function;

/**
 * Measures players against each other. Each deal is played once with each player in each seat, so that the luck of the
 * cards cancels out. The same players and seed give the same standings.
 */
public final class Tournament {
    private Tournament() {}

    /**
     * Plays 맞고 or 고스톱: a round for each player, for each deal. Seat 0 leads, with no 나가리 before, and a mission is drawn
     * where the rules have them. Nothing carries over, so a push wins nothing.
     *
     * @throws IllegalArgumentException unless there is a player for each seat, and two deals or more
     * @throws IllegalMoveException if a player chooses a move that is not legal
     */
    public static Standings play(GoStopRules rules, List<? extends GoStopBot> players, int deals, long seed) {
        return play(rules, List.<GoStopBot>copyOf(players), GoStopBots::lineup, deals, seed);
    }

    /**
     * Plays 뽕: a round for each player, for each deal. Seat 0 leads, and every claim counts as simultaneous. A round is
     * won by the seat that ended it, unless by a failed 스톱.
     *
     * @throws IllegalArgumentException unless there is a player for each seat, and two deals or more
     * @throws IllegalMoveException if a player chooses a move that is not legal
     */
    public static Standings play(PpongRules rules, List<? extends PpongBot> players, int deals, long seed) {
        return play(rules, List.<PpongBot>copyOf(players), PpongBots::lineup, deals, seed);
    }

    /** Plays a tournament of any game. {@code seating} makes a lineup from the players in the order of their seats. */
    static <P> Standings play(Rules rules, List<P> players, Function<List<P>, Lineup> seating, int deals, long seed) {
        int seats = rules.players();
        Checks.require(players.size() == seats, () -> BotFaults.WRONG_NUMBER_OF_PLAYERS.of(seats, players.size()));
        Checks.within(BotFaults.THE_DEALS, deals, 2, Integer.MAX_VALUE / seats);
        long[][] figures = new long[seats][deals * seats];
        int[] wins = new int[seats];
        SplitMix chance = new SplitMix(seed);
        for (int deal = 0; deal < deals; deal++) {
            Round<?> dealt = Games.match(rules).deal(chance.nextLong()).round().get();
            for (int shift = 0; shift < seats; shift++) {
                int first = shift;
                Result result = seating.apply(Lists.tabulate(seats, seat -> players.get((first + seat) % seats)))
                        .play(dealt)
                        .result()
                        .get();
                for (int seat = 0; seat < seats; seat++) {
                    figures[(first + seat) % seats][deal * seats + shift] =
                            result.figures().get(seat);
                }
                BotPart.of(dealt).winner(result).ifPresent(seat -> wins[(first + seat) % seats]++);
            }
        }
        return new Standings(figures, wins);
    }
}
