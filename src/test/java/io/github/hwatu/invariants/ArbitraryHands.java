package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.ArbitraryCards.between;

import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.PpongHand;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;

/** Hands of 뽕. They shrink to fewer cards and to January. */
interface ArbitraryHands extends ArbitraryRules {
    /** Most have their cards from a few months, or pairs and triples would be rare. */
    default Arbitrary<PpongHand> handsOf(int fewest, int most) {
        return between(1, 12)
                .list()
                .ofMinSize(1)
                .ofMaxSize(6)
                .withSizeDistribution(RandomDistribution.uniform())
                .flatMap(months -> Arbitraries.of(months)
                        .list()
                        .ofMinSize(fewest)
                        .ofMaxSize(most)
                        .withSizeDistribution(RandomDistribution.uniform()))
                .map(ArbitraryHands::hand);
    }

    @Provide
    default Arbitrary<PpongHand> hands() {
        return handsOf(0, 6);
    }

    /** A player who has not drawn holds five cards, or two after a claim. */
    @Provide
    default Arbitrary<PpongHand> restingHands() {
        return Arbitraries.oneOf(handsOf(2, 2), handsOf(5, 5));
    }

    /** Straights are among them, whole or with one card wrong. */
    @Provide
    default Arbitrary<PpongHand> drawnHands() {
        Arbitrary<PpongHand> nearlyStraight = Combinators.combine(between(0, 11), between(4, 6))
                .as((start, last) -> hand(Lists.map(List.of(0, 1, 2, 3, 4, last), step -> (start + step) % 12 + 1)));
        return Arbitraries.frequencyOf(
                Tuple.of(1, handsOf(3, 3)), Tuple.of(4, handsOf(6, 6)), Tuple.of(1, nearlyStraight));
    }

    /** One for each of four players, that two decks can give. */
    @Provide
    default Arbitrary<List<PpongHand>> tablesOfHands() {
        return restingHands().list().ofSize(4).filter(ArbitraryHands::fitTwoDecks);
    }

    static boolean fitTwoDecks(List<PpongHand> hands) {
        return IntStream.rangeClosed(1, 12)
                .allMatch(month ->
                        hands.stream().mapToInt(hand -> hand.count(month)).sum() <= 8);
    }

    static PpongHand hand(List<Integer> months) {
        return PpongHand.ofMonths(months.stream().mapToInt(month -> month).toArray());
    }
}
