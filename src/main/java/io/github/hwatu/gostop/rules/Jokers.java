package io.github.hwatu.gostop.rules;

import static io.github.hwatu.card.Card.JOKER_1;
import static io.github.hwatu.card.Card.JOKER_2;
import static io.github.hwatu.card.Card.JOKER_3;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.internal.Lists;
import java.util.List;

/** The values of the setting {@code jokers}. A code is the place of its jokers in the list, the standard ones first. */
final class Jokers {
    private static final List<CardSet> SETS = List.of(
            CardSet.of(JOKER_1, JOKER_2),
            CardSet.empty(),
            CardSet.of(JOKER_1),
            CardSet.of(JOKER_2),
            CardSet.of(JOKER_3),
            CardSet.of(JOKER_1, JOKER_3),
            CardSet.of(JOKER_2, JOKER_3),
            CardSet.of(JOKER_1, JOKER_2, JOKER_3));

    private static final List<Deck> DECKS = Lists.map(
            SETS, jokers -> Deck.of(Deck.withoutJokers().toSet().union(jokers).toList()));

    static final List<Integer> CODES = Lists.tabulate(SETS.size(), code -> code);

    private Jokers() {}

    static CardSet cards(int code) {
        return SETS.get(code);
    }

    static Deck deck(int code) {
        return DECKS.get(code);
    }

    static String text(int code) {
        return text(cards(code));
    }

    static String text(CardSet jokers) {
        return jokers.isEmpty() ? "none" : jokers.toString().replace(' ', ',');
    }
}
