package io.github.hwatu.text.sheet;

import io.github.hwatu.check.Checks;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.PileCounts;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What an entry says of one player, or of both losers: the words from that name up to the next. It is immutable, and
 * {@link SegmentGrammar} reads it.
 */
final class Segment {
    /** The name, or the word for both. */
    final Token head;

    /** Each word that was said, with its number, or 1. A factor is under {@link SheetWord#TIMES}. */
    final Map<SheetWord, Integer> said;

    /** Each 박 that was escaped. */
    final Set<SheetWord> escaped;

    /** The coins that stand beside the words. */
    final List<Long> coins;

    /** The table's own sets that the winner is said to have. */
    final List<OwnSet> sets;

    final @Nullable String cards;
    final @Nullable PileCounts counts;

    /** The token that ends it, which may bear on the next name too. */
    final Token last;

    Segment(
            Token head,
            Map<SheetWord, Integer> said,
            Set<SheetWord> escaped,
            List<Long> coins,
            List<OwnSet> sets,
            @Nullable String cards,
            @Nullable PileCounts counts,
            Token last) {
        this.head = head;
        this.said = Collections.unmodifiableMap(said);
        this.escaped = escaped;
        this.coins = coins;
        this.sets = sets;
        this.cards = cards;
        this.counts = counts;
        this.last = last;
    }

    /** A player whom the entry does not name. */
    static Segment of(String name) {
        Token head = Token.of(Token.Type.NAME, name);
        return new Segment(head, Map.of(), Set.of(), List.of(), List.of(), null, null, head);
    }

    String name() {
        return head.text;
    }

    boolean isAPlayer() {
        return head.is(Token.Type.NAME);
    }

    boolean says(SheetWord word) {
        return said.containsKey(word);
    }

    boolean hasAPile() {
        return cards != null || counts != null;
    }

    boolean isBare() {
        return hasOnlyCoins() && coins.isEmpty();
    }

    boolean hasOnlyCoins() {
        return said.isEmpty() && escaped.isEmpty() && sets.isEmpty() && !hasAPile();
    }

    /** This segment with one more word, which it must not have yet. */
    Segment with(SheetWord word, int number) {
        Checks.require(!says(word), () -> SheetFaults.ENTRY_WORD_REPEATED.of(word.phrase(), name()));
        Map<SheetWord, Integer> more = copyOfSaid();
        more.put(word, number);
        return new Segment(head, more, escaped, coins, sets, cards, counts, last);
    }

    Segment without(Collection<SheetWord> words) {
        Map<SheetWord, Integer> fewer = copyOfSaid();
        fewer.keySet().removeAll(words);
        return new Segment(head, fewer, escaped, coins, sets, cards, counts, last);
    }

    private Map<SheetWord, Integer> copyOfSaid() {
        Map<SheetWord, Integer> copy = new EnumMap<>(SheetWord.class);
        copy.putAll(said);
        return copy;
    }
}
