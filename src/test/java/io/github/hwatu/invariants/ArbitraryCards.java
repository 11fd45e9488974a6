package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.Families.DECK;
import static io.github.hwatu.invariants.Families.GWANG;
import static io.github.hwatu.invariants.Families.PI;
import static io.github.hwatu.invariants.Families.TTI;
import static io.github.hwatu.invariants.Families.YEOLKKEUT;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;

/** Cards and piles. Each shrinks by losing cards. */
interface ArbitraryCards {
    /** Every size is as likely as any other, so that none of a family is as common as all of it. */
    static Arbitrary<CardSet> someOf(CardSet cards) {
        return someOf(cards, 0, cards.size());
    }

    static Arbitrary<CardSet> someOf(CardSet cards, int fewest, int most) {
        return Arbitraries.of(cards.toList())
                .set()
                .ofMinSize(fewest)
                .ofMaxSize(most)
                .withSizeDistribution(RandomDistribution.uniform())
                .map(CardSet::copyOf);
    }

    static Arbitrary<Integer> between(int least, int most) {
        return Arbitraries.integers().between(least, most).withDistribution(RandomDistribution.uniform());
    }

    @Provide
    default Arbitrary<Card> standardCards() {
        return Arbitraries.of(DECK.toList());
    }

    @Provide
    default Arbitrary<CardSet> gwang() {
        return someOf(GWANG);
    }

    @Provide
    default Arbitrary<CardSet> yeolkkeut() {
        return someOf(YEOLKKEUT);
    }

    @Provide
    default Arbitrary<CardSet> tti() {
        return someOf(TTI);
    }

    @Provide
    default Arbitrary<CardSet> pi() {
        return someOf(PI);
    }

    @Provide
    default Arbitrary<CardSet> piles() {
        return Combinators.combine(gwang(), yeolkkeut(), tti(), pi())
                .as((gwang, yeolkkeut, tti, pi) ->
                        gwang.union(yeolkkeut).union(tti).union(pi));
    }

    /** Two or three piles from one deck. */
    @Provide
    default Arbitrary<List<CardSet>> disjointPiles() {
        return piles().list()
                .ofMinSize(2)
                .ofMaxSize(3)
                .withSizeDistribution(RandomDistribution.uniform())
                .map(ArbitraryCards::apart);
    }

    private static List<CardSet> apart(List<CardSet> wanted) {
        List<CardSet> piles = new ArrayList<>();
        CardSet taken = CardSet.empty();
        for (CardSet pile : wanted) {
            piles.add(pile.minus(taken));
            taken = taken.union(pile);
        }
        return piles;
    }
}
