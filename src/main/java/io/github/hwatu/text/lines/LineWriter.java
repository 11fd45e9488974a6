package io.github.hwatu.text.lines;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Text;
import java.util.List;

/** Builds the lines of a record. */
public final class LineWriter {
    private final StringBuilder text = new StringBuilder();
    private int lines;
    private int version = 1;

    /** Adds a line; with no value, the key alone. */
    public LineWriter line(String key, String value) {
        text.append(key).append(value.isEmpty() ? "" : " ").append(value).append('\n');
        Checks.require(++lines < LineReader.MAX_LINES, () -> LineFaults.TOO_MANY_TAGS.of());
        return this;
    }

    public LineWriter line(String key, long number) {
        return line(key, String.valueOf(number));
    }

    public LineWriter cards(String key, Iterable<Card> cards) {
        return line(key, Text.spaced(cards));
    }

    /** Adds a line unless it has no cards. */
    public LineWriter anyCards(String key, Iterable<Card> cards) {
        return cards.iterator().hasNext() ? cards(key, cards) : this;
    }

    /** Notes that what is written needs at least this version of the format. */
    public LineWriter needing(int needed) {
        version = Math.max(version, needed);
        return this;
    }

    /** The lowest version of the format that holds what has been written. */
    public int version() {
        return version;
    }

    /** The lines under a first one that gives these words and their version. */
    public String under(String heading) {
        return heading + " " + version + "\n" + text;
    }

    /**
     * The lines as a record or a match's heading, in the lowest version that holds them. From version 3 on, an
     * {@code end} line closes them.
     */
    public String asBlock() {
        return under(Block.KEY) + (version >= Block.FIRST_WITH_END ? Block.END + "\n" : "");
    }

    /** The lines, without their ends. */
    public List<String> lines() {
        return List.of(text.substring(0, text.length() - 1).split("\n", -1));
    }

    /** The hands of a deal, and the cards after them under this key. Returns how many cards that was. */
    public int deal(Deck deck, int players, int handSize, String middleKey, int middleSize) {
        List<Card> cards = deck.toList();
        for (int seat = 0; seat < players; seat++) {
            cards("hand " + seat, cards.subList(seat * handSize, (seat + 1) * handSize));
        }
        int dealt = players * handSize + middleSize;
        cards(middleKey, cards.subList(players * handSize, dealt));
        return dealt;
    }

    public LineWriter stock(Deck deck, int from) {
        return cards("stock", deck.toList().subList(from, deck.size()));
    }
}
