package io.github.hwatu.ppong;

import static io.github.hwatu.testing.Cards.list;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertUnreadable;
import static io.github.hwatu.testing.Expect.assertValue;
import static io.github.hwatu.testing.Tables.FOUR;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PpongCalculatorTest {
    private final PpongCalculator standard = PpongCalculator.of(FOUR);

    private static List<PpongScore> scores(PpongRules rules, PpongEnding ending, String... hands) {
        return PpongCalculator.of(rules)
                .scores(ending, Arrays.stream(hands).map(PpongHand::parse).toList());
    }

    @ParameterizedTest
    @CsvSource({
        "3 4 5 6 6, 24, 0",
        "3 3 3 4 4, 8, 4",
        "5 5 5 5 4, 9, 0",
        "7 7 7 7 7, 14, 7",
        "4 4, 8, 4",
        "똥 비, 23, 0",
        "1G 1피 1월 9Y 국화, 18, 9",
        "'', 0, 0"
    })
    void aHandHasASumAndMayBeWaiting(String text, int sum, int awaited) {
        assertThat(PpongHand.parse(text).sum()).isEqualTo(sum);
        assertThat(PpongHand.parse(text).awaitedMonth().orElse(0)).isEqualTo(awaited);
    }

    @Test
    void gukjinIsACardOfItsOwnAfterANumberButNotAfterItsMonthsName() {
        assertThat(PpongHand.parse("9 국진").months()).containsExactly(9, 9);
        assertThat(PpongHand.parse("국화 국진").months()).containsExactly(9);
        assertThat(PpongHand.parse("3 9 띠").months()).containsExactly(3, 9);
    }

    @ParameterizedTest
    @CsvSource({
        "3 3 3, TRIPLE, 0",
        "3 3 3 4 4 4, TWO_TRIPLES, 0",
        "3 3 5 5 8 8, THREE_PAIRS, 0",
        "1 2 3 4 5 6, STRAIGHT, -21",
        "4 4 4 4 6 6, FOUR_AND_PAIR, -100",
        "2 2 6 6 6 6, FOUR_AND_PAIR, -100",
        "9 9 9 9 9 9, FOUR_AND_PAIR, -100"
    })
    void aCombinationScores(String text, Combination combination, int score) {
        assertThat(standard.combination(PpongHand.parse(text))).contains(combination);
        assertThat(standard.combinationScore(PpongHand.parse(text))).hasValue(score);
    }

    @Test
    void aStandardCombinationKeepsItsNameWhereAHouseRuleScoresTheSame() {
        assertThat(PpongCalculator.of(FOUR.withLowHand(10)).combination(PpongHand.parse("1 1 1 1 2 2")))
                .contains(Combination.FOUR_AND_PAIR);
    }

    @Test
    void everyHandOfUpToSixMonthsAgreesWithBruteForce() {
        PpongCalculator extremes =
                PpongCalculator.of(FOUR.withLowHand(15).withHighHand(60).withFourAndPairBonus(40));
        List<List<Integer>> hands = new ArrayList<>(List.of(List.of()));
        for (int i = 0; i < hands.size(); i++) {
            List<Integer> months = hands.get(i);
            for (int next = months.isEmpty() ? 1 : Collections.max(months); next <= 12 && months.size() < 6; next++) {
                hands.add(Stream.concat(months.stream(), Stream.of(next)).toList());
            }
            PpongHand hand =
                    PpongHand.ofMonths(months.stream().mapToInt(month -> month).toArray());

            assertThat(hand.months()).isEqualTo(months).hasSize(hand.size());
            assertThat(PpongHand.parse(hand.toString())).isEqualTo(hand);
            assertThat(hand.sum()).as("%s", months).isEqualTo(sumWithoutTriples(months));
            assertThat(hand.awaitedMonth().isPresent())
                    .as("%s", months)
                    .isEqualTo(List.of("2", "23", "5").contains(shape(months)));
            assertThat(standard.combinationScore(hand)).as("%s", months).isEqualTo(lowestScore(months, 100, 0, 99));
            assertThat(extremes.combinationScore(hand)).as("%s", months).isEqualTo(lowestScore(months, 40, 15, 60));
        }
        assertThat(hands).hasSize(18_564);
    }

    private static int sumWithoutTriples(List<Integer> sorted) {
        if (sorted.isEmpty()) {
            return 0;
        }
        boolean triple = sorted.size() >= 3 && sorted.get(0).equals(sorted.get(2));
        return (triple ? 0 : sorted.get(0)) + sumWithoutTriples(sorted.subList(triple ? 3 : 1, sorted.size()));
    }

    /** How often each month occurs, fewest first: 3 3 3 4 4 is "23". */
    private static String shape(List<Integer> months) {
        return months.stream()
                .distinct()
                .map(month -> "" + Collections.frequency(months, month))
                .sorted()
                .collect(Collectors.joining());
    }

    private static OptionalInt lowestScore(List<Integer> months, int bonus, int low, int high) {
        int total = months.stream().mapToInt(month -> month).sum();
        IntStream.Builder scores = IntStream.builder();
        switch (shape(months)) {
            case "3", "33", "222" -> scores.add(0);
            case "24", "6" -> scores.add(-bonus);
            case "111111" ->
                IntStream.of(-total)
                        .filter(score -> total == 6 * months.get(0) + 15)
                        .forEach(scores);
            default -> {}
        }
        if (months.size() == 6 && (total <= low || total >= high)) {
            scores.add(-100);
        }
        return scores.build().min();
    }

    @Test
    void eachScoreHasItsReason() {
        assertThat(scores(FOUR, PpongEnding.ppong(0), "", "1 2", "3 3 3 4 4", "5 6"))
                .hasToString("[0 (out), 3 (hand-sum), 8 (hand-sum), 11 (hand-sum)]");
        assertThat(scores(FOUR, PpongEnding.bagaji(0, 1), "4 4", "1 2", "3 4", "5 6"))
                .hasToString("[0 (out), 33 (bagaji), 7 (hand-sum), 11 (hand-sum)]");
        assertThat(scores(FOUR, PpongEnding.combination(1), "4 4", "1 2 3 4 5 6", "3 4", "5 6")
                        .get(1))
                .hasToString("-21 (straight)");
        assertThat(scores(FOUR, PpongEnding.stop(1), "2 4", "1 4", "3 4", "5 6").get(1))
                .hasToString("5 (stop)");
        assertThat(scores(FOUR, PpongEnding.stop(1), "2 3", "1 4", "3 4", "5 6").get(1))
                .hasToString("35 (failed-stop)")
                .extracting(PpongScore::penalty)
                .isEqualTo(30);
        assertThat(scores(FOUR, PpongEnding.exhausted(), "2 3", "1 4", "3 4", "5 6"))
                .extracting(PpongScore::reason)
                .containsOnly(PpongReason.HAND_SUM);
        assertThat(scores(FOUR, PpongEnding.combination(0), "4 4 4", "1 2", "3 4", "5 6")
                        .get(0)
                        .combination())
                .contains(Combination.TRIPLE);
    }

    @Test
    void anImpossibleRoundIsRefused() {
        assertRefused(() -> scores(FOUR, PpongEnding.exhausted(), "1 2"), "4 players, but there are 1 hands");
        assertRefused(
                () -> scores(FOUR.withDecks(1), PpongEnding.exhausted(), "1 1", "1 1", "1 2", "3 4"),
                "5 cards of month 1, and the table only 4");
        assertRefused(() -> scores(FOUR, PpongEnding.ppong(0), "1 2", "", "", ""), "can't go out by one claim");
        assertRefused(() -> scores(FOUR, PpongEnding.ppong(4), "", "", "", ""), "the seat");
        assertRefused(() -> scores(FOUR, PpongEnding.bagaji(0, 0), "", "", "", ""), "its own discard");
        assertRefused(
                () -> scores(FOUR, PpongEnding.combination(0), "8 9 10 11 12 1", "", "", ""), "is no combination");
        assertRefused(() -> scores(FOUR, PpongEnding.stop(0), "2 4", "", "", ""), "above the limit of 5");
        assertRefused(
                () -> scores(FOUR.withBagaji(BagajiRule.AUTOMATIC), PpongEnding.ppong(0), "", "", "", ""),
                "name the discarder");
        assertUnreadable(() -> PpongHand.parse("1 2 3 4 5 6 7"), 0, "at most six");
        assertUnreadable(() -> PpongHand.parse("13"), 0, "is not a month");
        assertUnreadable(() -> PpongHand.parse("J1"), 0, "without jokers");
        assertRefused(() -> PpongHand.of(list("J1")), "without jokers");
        assertRefused(() -> PpongHand.ofMonths(1, 2, 3, 4, 5, 6, 7), "from 0 to 6");
    }

    @Test
    void tiesShareAPlace() {
        assertThat(PpongCalculator.places(List.of(5L, -3L, 5L, 9L))).containsExactly(2, 1, 2, 4);
    }

    @Test
    void itsPartsAreValues() {
        List<PpongScore> scores = scores(FOUR, PpongEnding.stop(1), "2 3", "1 4", "3 4", "1 4");

        assertValue(() -> PpongHand.parse("4 3"), PpongHand.parse("3 3"));
        assertValue(
                () -> PpongEnding.bagaji(0, 1),
                PpongEnding.bagaji(0, 2),
                PpongEnding.bagaji(2, 1),
                PpongEnding.ppong(0));
        assertValue(() -> scores.get(0), scores.get(1), scores.get(2));
        assertValue(
                () -> FOUR.withStopLimit(3),
                FOUR,
                FOUR.withStopLimit(3).withDecks(1),
                PpongRules.forPlayers(5).withStopLimit(3));
        assertThat(List.of(PpongEnding.bagaji(0, 1), PpongEnding.exhausted()))
                .hasToString("[bagaji by seat 0 on seat 1, exhausted]");
        assertThat(FOUR.withDecks(1).withLowHand(9).withoutHighHand())
                .hasToString("ppong for 4 with one deck{low-hand=9}");
        assertThat(FOUR.withLowHand(9).withoutLowHand()).isEqualTo(FOUR);
        assertThat(standard.rules()).isEqualTo(FOUR);
        assertRefused(() -> PpongRules.forPlayers(7).withDecks(1), "one deck");
        assertRefused(() -> PpongRules.forPlayers(1), "from 2 to 8");
    }
}
