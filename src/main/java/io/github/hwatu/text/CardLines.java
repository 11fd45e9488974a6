package io.github.hwatu.text;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** The cards of several lines, read as one list against the table's deck. */
final class CardLines {
    private final Map<Line, List<Card>> cards = new LinkedHashMap<>();
    private final Deck deck;

    CardLines(Deck deck, List<Line> lines) {
        this.deck = deck;
        List<List<Card>> lists;
        try {
            lists = deck.parseLists(Rounds.map(lines, Line::rest));
        } catch (HwatuFormatException fault) {
            throw lines.get((int) fault.line() - 1).fault(fault.reason());
        }
        for (int i = 0; i < lines.size(); i++) {
            cards.put(lines.get(i), lists.get(i));
        }
    }

    /**
     * A whole deal, from lines that each have so many cards, and then the stock.
     *
     * @param sizes the size of each line but the last
     */
    static Deck deal(Deck deck, List<Line> lines, IntUnaryOperator sizes) {
        CardLines read = new CardLines(deck, lines);
        List<Card> all = new ArrayList<>();
        lines.forEach(line -> all.addAll(read.list(line)));
        for (int i = 0; i < lines.size() - 1; i++) {
            int size = read.list(lines.get(i)).size();
            if (size != sizes.applyAsInt(i)) {
                throw lines.get(i)
                        .fault(lines.get(i).key() + " has " + size + " cards, and needs " + sizes.applyAsInt(i)
                                + read.unnamed(all));
            }
        }
        return lines.get(lines.size() - 1).read(() -> {
            Rounds.requireWholeDeck(all, deck);
            return Deck.of(all);
        });
    }

    private String unnamed(List<Card> named) {
        List<Card> missing = new ArrayList<>(deck.toList());
        named.forEach(missing::remove);
        return missing.isEmpty() ? "" : "; no line has " + Text.spaced(missing.subList(0, Math.min(6, missing.size())));
    }

    List<Card> list(Line line) {
        return requireNonNull(cards.get(line));
    }

    CardSet set(Line line) {
        return CardSet.copyOf(list(line));
    }
}
