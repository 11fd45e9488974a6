package io.github.hwatu.card;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.internal.FaultMessage;
import io.github.hwatu.internal.NotInEquals;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A host's own ids for the cards, one for one. It turns the host's hands and stock into the library's, and the cards of
 * an event back into the host's ids. Make it once, and share it between tables. Immutable.
 *
 * @param <T> the host's id, such as an {@code Integer} or an enum, which must have its own {@code equals}
 */
public final class CardMap<T> {
    private final Map<T, Card> cards;

    @NotInEquals
    private final Map<Card, T> ids = new EnumMap<>(Card.class);

    private CardMap(Map<T, Card> cards) {
        this.cards = cards;
        cards.forEach((id, card) -> {
            T other = ids.put(requireNonNull(card), requireNonNull(id));
            if (other != null) {
                throw refused(CardFaults.CARD_HAS_TWO_IDS.of(card, quoted(other), quoted(id)));
            }
        });
        CardSet lacking = Deck.withoutJokers().toSet().minus(CardSet.copyOf(ids.keySet()));
        if (!lacking.isEmpty()) {
            throw refused(CardFaults.CARD_WITHOUT_ID.of(lacking));
        }
    }

    /**
     * Returns the map with these ids. It needs the 48 month cards, and may have jokers.
     *
     * @throws IllegalArgumentException if a month card has no id, or a card has two
     */
    public static <T> CardMap<T> of(Map<T, Card> cards) {
        return new CardMap<>(new LinkedHashMap<>(cards));
    }

    /**
     * Returns the map that numbers the cards one by one, in the host's order.
     *
     * @param first the id of the first card, which is mostly 0 or 1
     * @throws IllegalArgumentException if the order lacks a month card, or has a card twice
     */
    public static CardMap<Integer> numbered(int first, Deck order) {
        Map<Integer, Card> cards = new LinkedHashMap<>();
        for (int place = 0; place < order.size(); place++) {
            cards.put(Math.addExact(first, place), order.get(place));
        }
        return new CardMap<>(cards);
    }

    /**
     * Returns the card that has this id.
     *
     * @throws IllegalArgumentException if none has
     */
    public Card card(T id) {
        Card card = cards.get(id);
        if (card == null) {
            throw refused(CardFaults.ID_UNKNOWN.of(quoted(id)));
        }
        return card;
    }

    /**
     * Returns the id of a card.
     *
     * @throws IllegalArgumentException for a joker that this map does not have
     */
    public T id(Card card) {
        T id = ids.get(card);
        if (id == null) {
            throw refused(CardFaults.CARD_WITHOUT_ID.of(card));
        }
        return id;
    }

    /**
     * Returns the cards that have these ids, such as a hand or the floor.
     *
     * @throws IllegalArgumentException if an id is unknown, or is given twice
     */
    public CardSet toSet(Iterable<? extends T> own) {
        return toDeck(own).toSet();
    }

    /**
     * Returns the cards that have these ids, in their order, such as a stock from its top down.
     *
     * @throws IllegalArgumentException if an id is unknown, or is given twice
     */
    public Deck toDeck(Iterable<? extends T> own) {
        Set<Card> inOrder = new LinkedHashSet<>();
        for (T id : own) {
            if (!inOrder.add(card(id))) {
                throw refused(CardFaults.ID_REPEATED.of(quoted(id)));
            }
        }
        return Deck.of(List.copyOf(inOrder));
    }

    /**
     * Returns the id of each card, in their order, as an unmodifiable list.
     *
     * @throws IllegalArgumentException for a joker that this map does not have
     */
    public List<T> ids(Iterable<Card> some) {
        List<T> own = new ArrayList<>();
        some.forEach(card -> own.add(id(card)));
        return Collections.unmodifiableList(own);
    }

    private String quoted(T id) {
        return Text.quote(String.valueOf(id));
    }

    private static HwatuException refused(FaultMessage reason) {
        return new HwatuException(reason.code(), 0, reason.english(), reason.korean());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CardMap<?> that && cards.equals(that.cards);
    }

    @Override
    public int hashCode() {
        return cards.hashCode();
    }

    /** Returns the size alone. A host may number the cards in a secret order, and this text ends up in logs. */
    @Override
    public String toString() {
        return "CardMap[" + cards.size() + " cards]";
    }
}
