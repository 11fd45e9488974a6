package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.ArbitraryHands.hand;
import static io.github.hwatu.invariants.Families.MONTH_CARDS;
import static io.github.hwatu.testing.Tables.FOUR;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.ppong.PpongCalculator;
import io.github.hwatu.ppong.PpongHand;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** What a hand of 뽕 adds up to, waits for and can show. */
@PropertyDefaults(tries = 500)
class HandsOfPpongTest implements ArbitraryHands {
    private static final PpongCalculator STANDARD = PpongCalculator.of(FOUR);

    /** How many cards the hand has of each of its months, most first: a triple and a pair are "32". */
    private static String shape(PpongHand hand) {
        return hand.months().stream()
                .distinct()
                .map(hand::count)
                .sorted(Comparator.reverseOrder())
                .map(String::valueOf)
                .collect(Collectors.joining());
    }

    private static int total(PpongHand hand) {
        return hand.months().stream().mapToInt(month -> month).sum();
    }

    private static PpongHand with(PpongHand hand, int month, int copies) {
        return hand(Lists.concat(hand.months(), Collections.nCopies(copies, month)));
    }

    @Provide
    Arbitrary<PpongHand> smallHands() {
        return handsOf(0, 3);
    }

    @Property
    void onlyTheMonthsOfItsCardsMatter(@ForAll("piles") CardSet pile, @ForAll long seed) {
        List<Card> cards = Deck.of(pile.intersection(MONTH_CARDS).toList()).shuffled(seed).toList().stream()
                .limit(6)
                .toList();

        assertThat(PpongHand.of(cards).months())
                .isEqualTo(cards.stream().map(Card::month).sorted().toList());
        assertThat(PpongHand.parse(Text.spaced(cards))).isEqualTo(PpongHand.of(cards));
    }

    @Property
    void aHandReadsBack(@ForAll("hands") PpongHand hand) {
        assertThat(PpongHand.parse(hand.toString())).isEqualTo(hand).hasSameHashCodeAs(hand);
        assertThat(hand.size()).isEqualTo(hand.months().size());
    }

    @Property
    void withoutATripleItsSumIsItsMonthsAddedUp(@ForAll("hands") PpongHand hand) {
        Assume.that(shape(hand).matches("[12]*"));

        assertThat(STANDARD.sum(hand)).isEqualTo(total(hand));
    }

    @Property
    void aTripleAddsNothingToTheSum(
            @ForAll("smallHands") PpongHand hand, @ForAll @IntRange(min = 1, max = 12) int month) {
        assertThat(STANDARD.sum(with(hand, month, 3))).isEqualTo(STANDARD.sum(hand));
    }

    @Property
    void aTableMayCountTriplesToo(@ForAll("hands") PpongHand hand) {
        assertThat(PpongCalculator.of(FOUR.withTriplesCount(true)).sum(hand)).isEqualTo(total(hand));
    }

    @Property
    void aPairAloneOrBesideATripleWaitsForItsMonth(@ForAll("hands") PpongHand hand) {
        Optional<Integer> pair = hand.months().stream()
                .filter(month -> hand.count(month) % 3 == 2)
                .findAny();

        assertThat(hand.awaitedMonth().stream().boxed().findAny())
                .isEqualTo(pair.filter(month -> shape(hand).matches("2|32|5")));
    }

    @Property
    void aTripleTwoTriplesAndThreePairsScoreNothing(@ForAll("drawnHands") PpongHand hand) {
        assertThat(STANDARD.combinationScore(hand).equals(OptionalInt.of(0)))
                .isEqualTo(shape(hand).matches("3|33|222"));
    }

    @Property
    void fourAndAPairOrSixAlikeScoreMinusAHundredOrWhatTheTableSays(
            @ForAll("drawnHands") PpongHand hand, @ForAll @IntRange(min = 58, max = 200) int bonus) {
        assertThat(STANDARD.combinationScore(hand).equals(OptionalInt.of(-100)))
                .isEqualTo(shape(hand).matches("42|6"));
        assertThat(PpongCalculator.of(FOUR.withFourAndPairBonus(bonus))
                        .combinationScore(hand)
                        .equals(OptionalInt.of(-bonus)))
                .isEqualTo(shape(hand).matches("42|6"));
    }

    @Property
    void sixMonthsInARowButNotRoundTheYearScoreMinusTheirSum(@ForAll("drawnHands") PpongHand hand) {
        boolean isAStraight =
                hand.months().equals(Lists.tabulate(6, step -> hand.months().get(0) + step));

        assertThat(STANDARD.combinationScore(hand).equals(OptionalInt.of(-total(hand))))
                .isEqualTo(isAStraight);
    }

    @Property
    void nothingElseIsACombination(@ForAll("hands") PpongHand hand) {
        Assume.that(!shape(hand).matches("3|33|222|42|6|111111"));

        assertThat(STANDARD.combination(hand)).isEmpty();
    }

    @Property
    void aTableMayScoreSixCardsThatAreLowOrHighEnoughAtMinusAHundred(
            @ForAll("drawnHands") PpongHand hand, @ForAll @IntRange(min = -1, max = 1) int margin) {
        int bound = Math.max(6, Math.min(72, total(hand) + margin));
        OptionalInt hundred = hand.size() == 6 ? OptionalInt.of(-100) : STANDARD.combinationScore(hand);

        assertThat(PpongCalculator.of(FOUR.withLowHand(bound)).combinationScore(hand))
                .isEqualTo(total(hand) <= bound ? hundred : STANDARD.combinationScore(hand));
        assertThat(PpongCalculator.of(FOUR.withHighHand(bound)).combinationScore(hand))
                .isEqualTo(total(hand) >= bound ? hundred : STANDARD.combinationScore(hand));
    }

    @Property
    void aTableMayLetFourAlikeScoreNothingAndABetterCombinationStillCounts(@ForAll("hands") PpongHand hand) {
        assertThat(PpongCalculator.of(FOUR.withFourAlike(true)).combinationScore(hand))
                .isEqualTo(shape(hand).matches("[45]1*") ? OptionalInt.of(0) : STANDARD.combinationScore(hand));
    }
}
