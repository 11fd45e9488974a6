package io.github.hwatu.bot;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.IllegalMoveException;
import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.SplitMix;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongResult;
import io.github.hwatu.ppong.PpongResultKind;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongRules;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiFunction;

/**
 * Measures players against each other. Each deal is played once with each player in each seat, so that the luck of the
 * cards cancels out. The same players and seed give the same standings.
 */
public final class Tournament {
    private Tournament() {}

    /**
     * Plays 맞고 or 고스톱: a round for each player, for each deal. Seat 0 leads, with no 나가리 before, and a mission is
     * drawn where the rules have them. Nothing carries over, so a push wins nothing.
     *
     * @throws IllegalArgumentException unless there is a player for each seat, and two deals or more
     * @throws IllegalMoveException if a player chooses a move that is not legal
     */
    public static Standings play(GoStopRules rules, List<? extends GoStopBot> players, int deals, long seed) {
        return play(rules, players, deals, seed, (deal, seated) -> {
            GoStopRound round = GoStopMatch.of(rules).deal(deal).round().get();
            while (!round.isOver()) {
                int seat = round.seatToMove();
                round = round.apply(seat, seated.get(seat).choose(round.viewFor(seat)));
            }
            GoStopResult result = round.result().get();
            return new Outcome(result.figures(), result.winner());
        });
    }

    /**
     * Plays 뽕: a round for each player, for each deal. Seat 0 leads, and every claim counts as simultaneous. A round is
     * won by the seat that ended it, unless by a failed 스톱.
     *
     * @throws IllegalArgumentException unless there is a player for each seat, and two deals or more
     * @throws IllegalMoveException if a player chooses a move that is not legal
     */
    public static Standings play(PpongRules rules, List<? extends PpongBot> players, int deals, long seed) {
        return play(rules, players, deals, seed, (deal, seated) -> {
            PpongResult result = playOut(PpongRound.deal(rules, rules.deck().shuffled(deal)), seated);
            return new Outcome(
                    result.figures(),
                    result.kind() == PpongResultKind.FAILED_STOP ? OptionalInt.empty() : result.endedBy());
        });
    }

    static PpongResult playOut(PpongRound start, List<? extends PpongBot> seated) {
        PpongRound round = start;
        while (!round.isOver()) {
            round = next(round, seated);
        }
        return round.result().get();
    }

    private static PpongRound next(PpongRound round, List<? extends PpongBot> seated) {
        for (int seat : round.claimOrder()) {
            if (!round.check(seat, PpongMove.ppong()).isPresent()
                    && seated.get(seat).claims(round.viewFor(seat))) {
                return round.apply(seat, PpongMove.ppong());
            }
        }
        int seat = round.seatToMove();
        return round.apply(seat, seated.get(seat).choose(round.viewFor(seat)));
    }

    private static final class Outcome {
        final List<Long> figures;
        final OptionalInt winner;

        Outcome(List<Long> figures, OptionalInt winner) {
            this.figures = figures;
            this.winner = winner;
        }
    }

    private static <P> Standings play(
            Rules rules, List<P> players, int deals, long seed, BiFunction<Long, List<P>, Outcome> round) {
        int seats = rules.players();
        Checks.require(players.size() == seats, () -> BotFaults.WRONG_NUMBER_OF_PLAYERS.of(seats, players.size()));
        Checks.within(BotFaults.THE_DEALS, deals, 2, Integer.MAX_VALUE / seats);
        long[][] figures = new long[seats][deals * seats];
        int[] wins = new int[seats];
        SplitMix chance = new SplitMix(seed);
        for (int deal = 0; deal < deals; deal++) {
            long ofTheDeal = chance.nextLong();
            for (int shift = 0; shift < seats; shift++) {
                int first = shift;
                Outcome outcome =
                        round.apply(ofTheDeal, Lists.tabulate(seats, seat -> players.get((first + seat) % seats)));
                for (int seat = 0; seat < seats; seat++) {
                    figures[(first + seat) % seats][deal * seats + shift] = outcome.figures.get(seat);
                }
                outcome.winner.ifPresent(seat -> wins[(first + seat) % seats]++);
            }
        }
        return new Standings(figures, wins);
    }
}
