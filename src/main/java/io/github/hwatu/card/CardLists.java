package io.github.hwatu.card;

import io.github.hwatu.internal.FaultMessage;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.List;

/** Reads several lists of cards as one, so that no card of a deck is handed out more often than the deck has it. */
final class CardLists {
    private static final String THREE_PI = "3피";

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
            throw fault.onLine(0);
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
            throw fault.onLine(place);
        }
        return List.copyOf(cards);
    }

    /**
     * To many players "3피" means the joker that is worth three, and not a 피 of March. This warns of it where the deck
     * has that joker and no list names it.
     */
    List<Warning> warnings(List<String> texts) {
        read(texts);
        List<Warning> warnings = new ArrayList<>();
        int joker = Card.JOKER_3.ordinal();
        for (int place = 1; place <= texts.size() && used[joker] < inDeck[joker]; place++) {
            if (CardText.words(texts.get(place - 1)).contains(THREE_PI)) {
                FaultMessage doubt = CardFaults.THREE_PI_DOUBT.of(Text.quote(THREE_PI));
                warnings.add(Warning.of(doubt.code(), place, doubt.english(), doubt.korean()));
            }
        }
        return List.copyOf(warnings);
    }

    private void reserveIfExact(String word) {
        CardSet meant = CardText.meanings(word);
        if (meant.size() == 1 && !take(meant.first())) {
            Card card = meant.first();
            throw new HwatuFormatException(
                    switch (inDeck[card.ordinal()]) {
                        case 0 ->
                            card.isJoker()
                                    ? CardFaults.JOKER_NOT_IN_DECK.of(card)
                                    : CardFaults.CARD_NOT_IN_DECK.of(card);
                        case 1 -> CardFaults.CARD_NAMED_TWICE.of(card);
                        default -> CardFaults.CARD_NAMED_TOO_OFTEN.of(card, inDeck[card.ordinal()]);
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
        throw new HwatuFormatException(CardFaults.CARD_NONE_LEFT.of(Text.quote(word)));
    }

    private boolean take(Card card) {
        boolean left = used[card.ordinal()] < inDeck[card.ordinal()];
        used[card.ordinal()] += left ? 1 : 0;
        return left;
    }
}
