package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.ArbitraryCards.between;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongStart;
import io.github.hwatu.testing.Tables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;

/** Finished rounds of each game. One shrinks to the standard rules, an even deal and the first move of each list. */
interface ArbitraryRounds extends ArbitraryRules {
    /**
     * A choice with this number forfeits, where that is allowed. The few numbers just below it choose the last legal
     * move, since the rarest kinds of move are listed last.
     */
    int FORFEIT = 59;

    int LAST_MOVE = 52;

    @Provide
    default Arbitrary<GoStopRound> goStopRounds() {
        return goStopRounds(tables());
    }

    @Provide
    default Arbitrary<GoStopRound> standardRounds() {
        return goStopRounds(Arbitraries.of(MATGO, GO_STOP));
    }

    default Arbitrary<GoStopRound> goStopRounds(Arbitrary<GoStopRules> tables) {
        return Combinators.combine(tables, shuffles(), starts(), choices())
                .as((rules, shuffle, start, choices) -> (GoStopRound) playedOut(
                        GoStopRound.deal(
                                rules, shuffle.apply(rules.deck()), fitted(start, rules.players(), rules.pushLimit())),
                        choices));
    }

    @Provide
    default Arbitrary<GwangpalgiRound> gwangpalgiRounds() {
        return Combinators.combine(
                        gwangpalgiTables(),
                        shuffles(),
                        Arbitraries.longs(),
                        starts(),
                        Arbitraries.subsetOf(0, 1, 2, 3),
                        choices())
                .as((rules, shuffle, seed, any, seats, choices) -> {
                    GoStopStart start = fitted(any, rules.players(), Integer.parseInt(rules.value("push-limit")));
                    List<Integer> folded = seats.stream()
                            .filter(seat -> rules.yeonsa() && seat != start.leader())
                            .sorted()
                            .toList();
                    return (GwangpalgiRound) playedOut(
                            GwangpalgiRound.deal(
                                    rules,
                                    shuffle.apply(rules.deck()),
                                    rules.deck().shuffled(seed),
                                    start.withFolded(folded)),
                            choices);
                });
    }

    @Provide
    default Arbitrary<PpongRound> ppongRounds() {
        return Combinators.combine(ppongTables(), shuffles(), between(0, 7), choices())
                .as((rules, shuffle, leader, choices) -> (PpongRound) playedOut(
                        PpongRound.deal(
                                rules,
                                shuffle.apply(rules.deck()),
                                PpongStart.standard().withLeader(leader % rules.players())),
                        choices));
    }

    /** 맞고, 고스톱 or 광팔기. */
    @Provide
    default Arbitrary<Round<GoStopMove>> roundsForMoney() {
        return Arbitraries.frequencyOf(
                Tuple.of(3, goStopRounds().map(round -> round)),
                Tuple.of(1, gwangpalgiRounds().map(round -> round)));
    }

    @Provide
    default Arbitrary<Round<?>> roundsOfAnyGame() {
        return Arbitraries.frequencyOf(
                Tuple.of(3, roundsForMoney().map(round -> round)),
                Tuple.of(1, ppongRounds().map(round -> round)));
    }

    /**
     * Some of the shuffles are poor, and leave cards of a month together. They deal the 총통, 흔들기, 폭탄 and pairs that a
     * good shuffle seldom does.
     */
    private Arbitrary<UnaryOperator<Deck>> shuffles() {
        return Combinators.combine(Arbitraries.longs(), Arbitraries.of(1, 1, 1, 2, 3))
                .as((seed, run) -> deck -> {
                    List<Card> cards = deck.toList().stream().sorted().toList();
                    List<List<Card>> runs = new ArrayList<>();
                    for (int from = 0; from < cards.size(); from += run) {
                        runs.add(cards.subList(from, Math.min(from + run, cards.size())));
                    }
                    Collections.shuffle(runs, new Random(seed));
                    return Deck.of(runs.stream().flatMap(List::stream).toList());
                });
    }

    private Arbitrary<GoStopStart> starts() {
        return Combinators.combine(
                        between(0, 5),
                        between(0, 4),
                        between(0, 3),
                        between(0, 50),
                        missions().optional(0.3))
                .as((leader, nagari, pushes, step, mission) -> {
                    GoStopStart start = GoStopStart.standard()
                            .withLeader(leader)
                            .withNagari(nagari)
                            .withPushes(pushes)
                            .withStep(step);
                    return mission.map(start::withMission).orElse(start);
                });
    }

    private static GoStopStart fitted(GoStopStart start, int players, int pushLimit) {
        return start.withLeader(start.leader() % players).withPushes(start.pushes() % (pushLimit + 1));
    }

    /** The players make these choices in turn, and begin again after the last. */
    private Arbitrary<List<Integer>> choices() {
        return between(0, FORFEIT).list().ofMinSize(1).ofMaxSize(40).withSizeDistribution(RandomDistribution.uniform());
    }

    private static <M extends Move> Round<M> playedOut(Round<M> dealt, List<Integer> choices) {
        Round<M> round = dealt;
        while (!round.isOver()) {
            assertThat(round.moveCount()).as("every round ends").isLessThan(400);
            SeatMove<M> next = chosen(round, choices.get(round.moveCount() % choices.size()));
            round = round.apply(next.seat(), next.move());
        }
        return round;
    }

    private static <M extends Move> SeatMove<M> chosen(Round<M> round, int choice) {
        int leaver = round.moveCount() / 2 % round.rules().players();
        if (choice == FORFEIT
                && !(round instanceof PpongRound)
                && round.check(leaver, "forfeit").isEmpty()) {
            return SeatMove.of(leaver, round.parseMove("forfeit"));
        }
        List<SeatMove<M>> moves = Tables.everyLegalMove(round);
        return moves.get(choice >= LAST_MOVE ? moves.size() - 1 : choice % moves.size());
    }
}
