package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.Families.DECK;
import static io.github.hwatu.invariants.Families.MONTH_CARDS;
import static io.github.hwatu.invariants.Families.ofMonth;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.Text;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.testing.SeededRandom;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;

@PropertyDefaults(tries = 200)
class TheDeckTest implements ArbitraryRules {
    @Property
    void aShuffleIsAPermutation(@ForAll List<Card> cards, @ForAll long seed) {
        assertThat(Deck.of(cards).shuffled(seed).toList()).containsExactlyInAnyOrderElementsOf(cards);
    }

    @Property
    void aSecureShuffleIsAPermutation(@ForAll List<Card> cards, @ForAll long seed) {
        assertThat(Deck.of(cards).shuffled(new SeededRandom(seed)).toList()).containsExactlyInAnyOrderElementsOf(cards);
    }

    @Property
    void eachCodeReadsBack(@ForAll Card card) {
        assertThat(Card.parse(card.toString())).isEqualTo(card);
    }

    @Property
    void aSetOfCardsReadsBack(@ForAll("piles") CardSet cards) {
        assertThat(CardSet.parse(cards.toString())).isEqualTo(cards);
    }

    @Property
    void aDeckReadsBackInItsOrder(@ForAll List<Card> cards) {
        assertThat(Deck.parse(Text.spaced(cards)).toList()).isEqualTo(cards);
    }

    @Property
    void eachMonthHasFourCards(@ForAll @IntRange(min = 1, max = 12) int month) {
        assertThat(ofMonth(DECK, month)).hasSize(4);
    }

    @Property
    void goStopHasEachMonthCardOnceAndTheTablesJokers(@ForAll("tables") GoStopRules rules) {
        assertThat(rules.deck().toList()).containsExactlyElementsOf(MONTH_CARDS.union(rules.jokers()));
    }

    @Property
    void ppongHasEachMonthCardOnceForEachDeckAndNoJoker(@ForAll("ppongTables") PpongRules rules, @ForAll Card card) {
        assertThat(Collections.frequency(rules.deck().toList(), card)).isEqualTo(card.isJoker() ? 0 : rules.decks());
    }
}
