package io.github.hwatu.gostop.rules;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.mask.Masks;
import java.util.List;
import java.util.stream.IntStream;

/** The values of the setting {@code jokers}. A code has one bit for each of J1, J2 and J3. */
final class Jokers {
    static final List<Integer> CODES = List.of(0b011, 0, 0b001, 0b010, 0b100, 0b101, 0b110, 0b111);

    private static final Deck[] DECKS = IntStream.range(0, CODES.size())
            .mapToObj(code ->
                    Deck.of(Deck.withoutJokers().toSet().union(cards(code)).toList()))
            .toArray(Deck[]::new);

    private Jokers() {}

    static CardSet cards(int code) {
        return Masks.toSet(code * Masks.of(Card.JOKER_1));
    }

    static Deck deck(int code) {
        return DECKS[code];
    }

    static String text(int code) {
        return text(cards(code));
    }

    static String text(CardSet jokers) {
        return jokers.isEmpty() ? "none" : jokers.toString().replace(' ', ',');
    }
}
