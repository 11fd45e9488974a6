package io.github.hwatu.text.json;

import io.github.hwatu.card.Card;
import org.jspecify.annotations.Nullable;

/** Finds the card of a code without making a string of it. */
final class CardCodes {
    private static final int PLACES = 512;

    /** Each card at the hash of its code. At this size no two share a place. */
    private static final Card[] BY_HASH = new Card[PLACES];

    static {
        for (Card card : Card.values()) {
            BY_HASH[card.toString().hashCode() & (PLACES - 1)] = card;
        }
    }

    private CardCodes() {}

    /** Null unless the token is a string that is a card's code. */
    static @Nullable Card at(Tokens tokens, int token) {
        Card card = BY_HASH[tokens.hash(token) & (PLACES - 1)];
        return card != null && tokens.first(token) == '"' && tokens.is(token, card.toString()) ? card : null;
    }
}
