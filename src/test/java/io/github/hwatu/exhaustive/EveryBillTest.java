package io.github.hwatu.exhaustive;

import static io.github.hwatu.exhaustive.Cases.assertAgrees;
import static io.github.hwatu.exhaustive.Cases.assertTheManualCounts;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.exhaustive.KindsOfPile.Pile;
import io.github.hwatu.exhaustive.model.PlainPile;
import io.github.hwatu.exhaustive.model.PlainWin;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Payment;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.ScoreLine;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.testing.Tables;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Every kind of winner's pile is scored, and billed against every kind of loser's that can lie beside it. */
@Tag("heavy")
class EveryBillTest {
    private static final List<Pile> UNCONTESTED_PARTS = KindsOfPile.uncontestedParts();
    private static final CardSet UNCONTESTED = Cases.cards(KindsOfPile.UNCONTESTED);

    @Test
    void everyKindOfPileScoresAsInTheModelLineByLine() {
        ScoreCalculator calculator = ScoreCalculator.of(Tables.MATGO);
        Set<PlainPile> kinds = new HashSet<>();
        for (Pile contested : KindsOfPile.contestedParts()) {
            for (Pile pile : Lists.map(UNCONTESTED_PARTS, contested::plus)) {
                Map<String, Integer> lines = pile.kind().lines();

                assertAgrees(
                        calculator.score(pile.cards()).lines().stream()
                                .collect(Collectors.toMap(ScoreLine::id, ScoreLine::points)),
                        lines,
                        pile.cards()::toString);
                assertAgrees(
                        calculator.points(pile.cards()),
                        lines.values().stream().reduce(0, Integer::sum),
                        pile.cards()::toString);
                kinds.add(pile.kind());
            }
        }

        assertThat(kinds).hasSize(347_200);
        assertTheManualCounts(kinds.size(), "kinds of pile");
    }

    @Test
    void everyBillOfMatgoIsTheModels() {
        assertTheManualCounts(
                billAll(Tables.MATGO, winner -> Lists.map(KindsOfPile.losersBeside(winner), List::of)),
                "bills of matgo");
    }

    /** The other loser has the rest of the 광 and the 피, and 국진 if nobody else has. */
    @Test
    void everyBillOfGoStopIsTheModels() {
        long bills = billAll(
                Tables.GO_STOP,
                winner -> Lists.map(
                        KindsOfPile.losersBeside(winner),
                        loser -> List.of(loser, KindsOfPile.leftBeside(winner.plus(loser)))));

        assertTheManualCounts(bills, "bills of Go-Stop");
    }

    /** One loser bears on the other's share only through the winner's 국진, which is placed for both. */
    @Test
    void aWinnersGukjinIsPlacedAsInTheModelAgainstEveryPairOfPenalties() {
        long bills = billAll(
                Tables.GO_STOP,
                winner -> penalties(winner).stream()
                        .filter(first -> winner.kind().gukjin())
                        .flatMap(first -> penalties(winner.plus(first)).stream().map(second -> List.of(first, second)))
                        .toList());

        assertTheManualCounts(bills, "further bills");
    }

    /** Losers with a 광 or none, and with no 피, too few, or enough. */
    private static List<Pile> penalties(Pile taken) {
        return Lists.filter(
                KindsOfPile.losersBeside(taken),
                loser -> Set.of(0, 1, 6).contains(loser.kind().pi()));
    }

    /**
     * Bills each kind of winner against each table of losers that is given for its 광, 국진 and 피, and returns the count.
     */
    private static long billAll(GoStopRules rules, Function<Pile, List<List<Pile>>> tablesBeside) {
        ScoreCalculator calculator = ScoreCalculator.of(rules);
        return KindsOfPile.contestedParts().parallelStream()
                .mapToLong(contested -> {
                    List<List<Pile>> tables = tablesBeside.apply(contested);
                    Random counts = new Random(contested.cards().hashCode());
                    long bills = 0;
                    for (Pile winner : Lists.map(UNCONTESTED_PARTS, contested::plus)) {
                        for (List<Pile> losers : tables) {
                            bill(calculator, winner, losers, counts);
                            bills++;
                        }
                    }
                    return bills;
                })
                .sum();
    }

    /**
     * Compares one bill with the model's. The caller tries every kind of pile. The rest is drawn at random: the counts
     * of 고 and the like, the order of the losers, and whether a loser holds the cards that can't affect the bill.
     */
    private static void bill(ScoreCalculator calculator, Pile winner, List<Pile> table, Random random) {
        List<Pile> losers = table.size() == 2 && random.nextBoolean() ? List.of(table.get(1), table.get(0)) : table;
        PlainWin plain = new PlainWin(
                winner.kind(),
                Lists.map(losers, Pile::kind),
                random.nextInt(8),
                random.nextInt(3),
                random.nextInt(3),
                random.nextInt(5),
                random.nextInt(-1, losers.size()));
        List<CardSet> piles = new ArrayList<>(Lists.map(losers, Pile::cards));
        if (random.nextBoolean()) {
            piles.set(0, piles.get(0).union(UNCONTESTED.minus(winner.cards())));
        }
        Win counted = Win.of(winner.cards(), piles)
                .withGoes(plain.goes())
                .withShakes(plain.shakes())
                .withBombs(plain.bombs())
                .withNagari(plain.nagari());
        Win win = plain.gobak() < 0 ? counted : counted.withGobak(plain.gobak());

        Bill bill = calculator.bill(win);

        assertAgrees(
                new PlainWin.Outcome(
                        bill.score().points(),
                        bill.score().gukjin().equals(Optional.of(GukjinPlacement.SSANGPI)),
                        Lists.map(bill.payments(), Payment::points)),
                plain.bill(),
                win::toString);
    }
}
