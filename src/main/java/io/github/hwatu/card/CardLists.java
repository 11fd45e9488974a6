package io.github.hwatu.card;

import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.List;

/** Reads several lists of cards as one, so that no card of a deck is handed out more often than the deck has it. */
final class CardLists {
    private final int[] inDeck = new int[Card.COUNT];
    private final int[] used = new int[Card.COUNT];

    CardLists(Deck deck) {
        for (int i = 0; i < deck.size(); i++) {
            inDeck[deck.get(i).ordinal()]++;
        }
    }

    /** Reads one list, whose faults have no line. */
    List<Card> read(String text) {
        try {
            return read(List.of(text)).get(0);
        } catch (HwatuFormatException fault) {
            throw new HwatuFormatException(fault.reason());
        }
    }

    /** Exact names take their cards first; then each loose one takes the first that is left. */
    List<List<Card>> read(List<String> texts) {
        List<List<String>> lists = new ArrayList<>();
        List<List<Card>> cards = new ArrayList<>();
        int place = 0;
        try {
            for (String text : texts) {
                place++;
                List<String> words = CardText.words(text);
                words.forEach(this::reserveIfExact);
                lists.add(words);
            }
            place = 0;
            for (List<String> words : lists) {
                place++;
                List<Card> list = new ArrayList<>();
                words.forEach(word -> list.add(cardFor(word)));
                cards.add(List.copyOf(list));
            }
        } catch (HwatuFormatException fault) {
            throw new HwatuFormatException(place, fault.reason());
        }
        return List.copyOf(cards);
    }

    private void reserveIfExact(String word) {
        CardSet meant = CardText.meanings(word);
        if (meant.size() == 1 && !take(meant.first())) {
            Card card = meant.first();
            throw new HwatuFormatException(
                    switch (inDeck[card.ordinal()]) {
                        case 0 ->
                            card + " is not in this deck"
                                    + (card.isJoker() ? "; the rule jokers says which jokers are" : "");
                        case 1 -> card + " is named twice, and a card can be in only one place";
                        default ->
                            card + " is named more than the " + inDeck[card.ordinal()] + " times that the deck has it";
                    });
        }
    }

    private Card cardFor(String word) {
        CardSet meant = CardText.meanings(word);
        for (Card card : meant) {
            if (meant.size() == 1 || take(card)) {
                return card;
            }
        }
        throw new HwatuFormatException(
                Text.quote(word) + " is one too many: the deck has no such card that is not named elsewhere");
    }

    private boolean take(Card card) {
        boolean left = used[card.ordinal()] < inDeck[card.ordinal()];
        used[card.ordinal()] += left ? 1 : 0;
        return left;
    }
}
