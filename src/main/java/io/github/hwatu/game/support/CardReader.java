package io.github.hwatu.game.support;

import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.hasAll;
import static io.github.hwatu.card.mask.Masks.hasAny;
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.toSet;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.internal.FaultMessage;
import io.github.hwatu.internal.Text;
import java.util.Arrays;
import java.util.List;

/** Reads the cards of a value out of a deck, so that none comes more often than the deck has it. */
public final class CardReader {
    private static final Deck EVERY_CARD = Deck.of(List.of(Card.values()));

    private final Deck deck;
    private long left;

    /** The cards of which the second copy is left too, at a table of two decks. */
    private long leftTwice;

    public CardReader(Deck deck) {
        this.deck = deck;
        this.left = Masks.of(deck.toSet());
        this.leftTwice = deck.size() > count(left) ? left : NONE;
    }

    /** A reader for a value that belongs to no table, and may have any joker. */
    public static CardReader ofAnyTable() {
        return new CardReader(EVERY_CARD);
    }

    /** Reads the cards of a mission or a set. A name such as 1피 is refused, since it may mean either of two cards. */
    public static CardSet exactly(List<String> words) {
        return CardSet.parse(Text.spaced(Deck.parse(Text.spaced(words)).toList()));
    }

    public Card card(Node node) {
        Card card = node.card();
        if (hasAny(leftTwice, Masks.of(card))) {
            leftTwice = minus(leftTwice, Masks.of(card));
        } else if (hasAny(left, Masks.of(card))) {
            left = minus(left, Masks.of(card));
        } else {
            throw node.refused(surplus(card));
        }
        return card;
    }

    private FaultMessage surplus(Card card) {
        if (!deck.toSet().contains(card)) {
            return GameFaults.CARD_NOT_IN_TABLE_DECK.of(card);
        }
        return deck.size() > deck.toSet().size()
                ? GameFaults.CARD_TOO_OFTEN.of(card)
                : GameFaults.CARD_IN_TWO_PLACES.of(card);
    }

    public List<Card> list(Node node) {
        List<? extends Node> items = node.items(0, deck.size());
        if (items.isEmpty()) {
            return List.of();
        }
        Card[] cards = new Card[items.size()];
        for (int i = 0; i < cards.length; i++) {
            cards[i] = card(items.get(i));
        }
        return Arrays.asList(cards);
    }

    public long mask(Node node) {
        long cards = node.distinctCards();
        if (cards == Node.NOT_DISTINCT_CARDS || !hasAll(left, cards) || leftTwice != NONE) {
            // One by one, which finds the fault if there is one.
            return Masks.of(CardSet.copyOf(list(node)));
        }
        left = minus(left, cards);
        return cards;
    }

    public CardSet set(Node node) {
        return toSet(mask(node));
    }

    /** The cards of which a copy has not been read. */
    public long left() {
        return left;
    }
}
