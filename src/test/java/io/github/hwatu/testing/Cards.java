package io.github.hwatu.testing;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import java.util.List;

/** Cards as a test writes them. */
public final class Cards {
    private Cards() {}

    public static Card card(String text) {
        return Card.parse(text);
    }

    public static CardSet cards(String text) {
        return CardSet.parse(text);
    }

    public static List<Card> list(String text) {
        return Deck.parse(text).toList();
    }
}
