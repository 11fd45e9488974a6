package io.github.hwatu.text.lines;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** The cards of several lines, read as one list against the table's deck. */
public final class CardLines {
    private final Map<Line, List<Card>> cards = new LinkedHashMap<>();
    private final Deck deck;

    public CardLines(Deck deck, List<Line> lines) {
        this.deck = deck;
        List<List<Card>> lists;
        try {
            lists = deck.parseLists(Lists.map(lines, Line::rest));
        } catch (HwatuFormatException fault) {
            throw Checks.unreadable(lines.get((int) fault.line() - 1).number(), fault);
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
    public static Deck deal(Deck deck, List<Line> lines, IntUnaryOperator sizes) {
        CardLines read = new CardLines(deck, lines);
        List<Card> all = new ArrayList<>();
        lines.forEach(line -> all.addAll(read.list(line)));
        for (int i = 0; i < lines.size() - 1; i++) {
            int size = read.list(lines.get(i)).size();
            if (size != sizes.applyAsInt(i)) {
                throw lines.get(i)
                        .fault(LineFaults.WRONG_NUMBER_OF_CARDS.of(
                                lines.get(i).key(), size, sizes.applyAsInt(i), read.unnamed(all)));
            }
        }
        return lines.get(lines.size() - 1).read(() -> {
            Rounds.requireWholeDeck(all, deck);
            return Deck.of(all);
        });
    }

    private Phrase unnamed(List<Card> named) {
        List<Card> missing = new ArrayList<>(deck.toList());
        named.forEach(missing::remove);
        return missing.isEmpty()
                ? Phrase.of("")
                : LineFaults.UNNAMED_CARDS.with(Text.spaced(missing.subList(0, Math.min(6, missing.size()))));
    }

    public List<Card> list(Line line) {
        return requireNonNull(cards.get(line));
    }

    public CardSet set(Line line) {
        return CardSet.copyOf(list(line));
    }
}
