package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.ArbitraryHands.fitTwoDecks;
import static io.github.hwatu.invariants.ArbitraryHands.hand;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Tables.FOUR;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.BagajiRule;
import io.github.hwatu.ppong.PpongCalculator;
import io.github.hwatu.ppong.PpongEnding;
import io.github.hwatu.ppong.PpongHand;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.ppong.PpongScore;
import io.github.hwatu.ppong.StopScores;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

/** What each seat scores as a round of 뽕 ends. The first seat stands for the one who ends it. */
@PropertyDefaults(tries = 300)
class ScoresOfPpongTest implements ArbitraryHands {
    @Provide
    Arbitrary<PpongRules> tablesOfFour() {
        return ppongHouses().map(house -> (PpongRules) house.appliedTo(FOUR));
    }

    @Provide
    Arbitrary<List<PpongHand>> handsWithOneWaiting() {
        return tablesOfHands().filter(hands -> hands.get(0).awaitedMonth().isPresent());
    }

    @Provide
    Arbitrary<List<PpongHand>> handsWithACombination() {
        return Combinators.combine(drawnHands(), tablesOfHands())
                .as((shown, hands) -> Lists.replace(hands, 0, shown))
                .filter(hands -> fitTwoDecks(hands)
                        && PpongCalculator.of(FOUR).combination(hands.get(0)).isPresent());
    }

    private static List<Integer> scores(PpongRules rules, PpongEnding ending, List<PpongHand> hands) {
        return Lists.map(PpongCalculator.of(rules).scores(ending, hands), PpongScore::points);
    }

    private static List<Integer> sums(PpongRules rules, List<PpongHand> hands) {
        return Lists.map(hands, PpongCalculator.of(rules)::sum);
    }

    @Property
    void whenTheStockRunsOutEverybodyScoresTheirHandSum(
            @ForAll("tablesOfFour") PpongRules rules, @ForAll("tablesOfHands") List<PpongHand> hands) {
        assertThat(scores(rules, PpongEnding.exhausted(), hands)).isEqualTo(sums(rules, hands));
    }

    @Property
    void aPlayerWhoGoesOutByAClaimScoresNothing(@ForAll("handsWithOneWaiting") List<PpongHand> hands) {
        assertThat(scores(FOUR, PpongEnding.ppong(0), hands)).isEqualTo(Lists.replace(sums(FOUR, hands), 0, 0));
    }

    @Property
    void aBagajiAddsItsPenaltyToTheDiscarderAndToNobodyElse(
            @ForAll("tablesOfFour") PpongRules rules,
            @ForAll("handsWithOneWaiting") List<PpongHand> hands,
            @ForAll @IntRange(min = 1, max = 3) int discarder) {
        List<Integer> plain = scores(rules.withBagaji(BagajiRule.DECLARED), PpongEnding.ppong(0), hands);

        assertThat(scores(rules, PpongEnding.bagaji(0, discarder), hands))
                .isEqualTo(Lists.replace(plain, discarder, plain.get(discarder) + rules.bagajiPenalty()));
    }

    @Property
    void aPlayerWhoShowsACombinationScoresItAndTheOthersTheirHandSums(
            @ForAll("tablesOfFour") PpongRules rules, @ForAll("handsWithACombination") List<PpongHand> hands) {
        int score = PpongCalculator.of(rules).combinationScore(hands.get(0)).orElseThrow();

        assertThat(scores(rules, PpongEnding.combination(0), hands))
                .isEqualTo(Lists.replace(sums(rules, hands), 0, score));
    }

    @Property(tries = 1_000)
    void aStopFailsAndCostsItsPenaltyJustIfAnotherHandSumIsAsLow(
            @ForAll("tablesOfFour") PpongRules any, @ForAll("tablesOfHands") List<PpongHand> hands) {
        PpongRules rules = any.withStopLimit(60);
        List<Integer> sums = sums(rules, hands);
        boolean fails = Collections.min(sums.subList(1, 4)) <= sums.get(0);
        int ifItStands = rules.stopScores() == StopScores.ZERO ? 0 : sums.get(0);

        assertThat(scores(rules, PpongEnding.stop(0), hands))
                .isEqualTo(Lists.replace(sums, 0, fails ? sums.get(0) + rules.failedStopPenalty() : ifItStands));
    }

    @Property
    void aHandThatCouldNotEndTheRoundInThatWayIsNeverScored(@ForAll("tablesOfHands") List<PpongHand> hands) {
        Assume.that(hands.get(0).awaitedMonth().isEmpty() && hands.get(0).sum() > 5);

        assertThat(List.of(
                        PpongEnding.ppong(0),
                        PpongEnding.bagaji(0, 1),
                        PpongEnding.combination(0),
                        PpongEnding.stop(0)))
                .allSatisfy(ending -> assertRefused(
                        () -> scores(FOUR, ending, hands), hands.get(0).toString()));
    }

    @Property
    void handsThatTheTableCouldNotHoldAreNeverScored(
            @ForAll("tablesOfHands") List<PpongHand> hands, @ForAll @IntRange(min = 1, max = 12) int month) {
        PpongHand five = hand(Collections.nCopies(5, month));

        assertRefused(() -> scores(FOUR, PpongEnding.exhausted(), hands.subList(0, 3)), "3");
        assertRefused(
                () -> scores(FOUR, PpongEnding.exhausted(), List.of(five, five, hands.get(2), hands.get(3))), "month");
    }

    @Property
    void aLowerTotalHasABetterPlaceAndEqualTotalsShareOne(@ForAll List<@LongRange(min = -3, max = 3) Long> totals) {
        List<Long> lowestFirst = totals.stream().sorted().toList();

        assertThat(PpongCalculator.places(totals))
                .isEqualTo(Lists.map(totals, total -> lowestFirst.indexOf(total) + 1));
    }

    @Property
    void asStandardABagajiCostsThirty(@ForAll("handsWithOneWaiting") List<PpongHand> hands) {
        assertThat(scores(FOUR, PpongEnding.bagaji(0, 1), hands).get(1))
                .isEqualTo(hands.get(1).sum() + 30);
    }

    @Property(tries = 1_000)
    void asStandardAStopNeedsASumOfFiveOrLessAndCostsThirtyIfItFails(@ForAll("tablesOfHands") List<PpongHand> hands) {
        int sum = hands.get(0).sum();
        boolean fails = Collections.min(sums(FOUR, hands).subList(1, 4)) <= sum;

        if (sum <= 5) {
            assertThat(scores(FOUR, PpongEnding.stop(0), hands).get(0)).isEqualTo(fails ? sum + 30 : sum);
        } else {
            assertRefused(
                    () -> scores(FOUR, PpongEnding.stop(0), hands), hands.get(0).toString());
        }
    }
}
