package io.github.hwatu.text.sheet;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.lines.Line;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a line of a sheet says of one player: the words from their name up to the next name. */
final class SheetSegment {
    private static final Pattern PART = Pattern.compile("[+-]?[0-9]+|[^0-9]+");
    private static final Map<String, String> SPOKEN =
            Map.of("원고", "1고", "투고", "2고", "쓰리고", "3고", "포고", "4고", "파이브고", "5고");
    private static final List<String> NOTHING = List.of("none", "없음");

    final String name;

    /** Each word that was said, with its number, or 1. */
    final Map<SheetWord, Integer> said = new EnumMap<>(SheetWord.class);

    @Nullable
    String cards;

    @Nullable
    PileCounts counts;

    private final Line line;
    private final SheetNames names;
    private final Deque<String> parts = new ArrayDeque<>();
    private final List<String> countWords = new ArrayList<>();

    SheetSegment(String name, List<String> words, Line line, SheetNames names) {
        this.name = name;
        this.line = line;
        this.names = names;
        List<String> pile = null;
        for (String word : words) {
            if (SheetWord.of(word) == SheetWord.CARDS && pile == null) {
                pile = new ArrayList<>();
            } else if (pile != null && !startsWithSheetWord(word)) {
                pile.add(word);
            } else {
                parts.addAll(parts(word));
            }
        }
        cards = pile == null ? null : pile.size() == 1 && NOTHING.contains(pile.get(0)) ? "" : String.join(" ", pile);
        while (!parts.isEmpty()) {
            readPart(parts.remove());
        }
        counts = countWords.isEmpty() ? null : PileCounts.parse(String.join(" ", countWords));
    }

    /** Whether a word has a meaning of its own in an entry, so that it can't be a name. */
    static boolean readsAsFigures(String word) {
        return Character.isDigit(word.charAt(0))
                || Text.number(word).isPresent()
                || SPOKEN.containsKey(word)
                || isCountWord(word);
    }

    private static boolean startsWithSheetWord(String word) {
        return Text.number(word).isPresent() || parts(word).stream().anyMatch(part -> SheetWord.of(part) != null);
    }

    private static List<String> parts(String word) {
        List<String> parts = new ArrayList<>();
        for (Matcher part = PART.matcher(SPOKEN.getOrDefault(word, word)); part.find(); ) {
            parts.add(part.group());
        }
        return parts;
    }

    private void readPart(String part) {
        SheetWord word = SheetWord.of(part);
        if (Text.number(part).isPresent()) {
            SheetWord unit = unitAhead(0);
            if (unit != null) {
                parts.remove();
            } else if (!parts.isEmpty() && takesCount(parts.element())) {
                throw line.fault(
                        SheetFaults.ENTRY_CARD_OR_COUNT.of(Text.quote(part + parts.element()), parts.element() + part));
            }
            say(unit == null ? SheetWord.POINTS : unit, number(part));
        } else if (word == SheetWord.SHAKE || word == SheetWord.BOMB || word == SheetWord.TIMES) {
            boolean numbered = !parts.isEmpty() && Text.number(parts.element()).isPresent() && unitAhead(1) == null;
            if (!numbered && word == SheetWord.TIMES) {
                throw line.fault(SheetFaults.ENTRY_FACTOR_MISSING.of(part));
            }
            say(word, numbered ? number(parts.remove()) : 1);
        } else if (word != null && word.compareTo(SheetWord.CHONGTONG) >= 0 && word != SheetWord.CARDS) {
            say(word, 1);
        } else {
            readCount(part, word);
        }
    }

    private void readCount(String part, @Nullable SheetWord word) {
        if (word == SheetWord.GO || word == SheetWord.POINTS) {
            throw line.fault(SheetFaults.ENTRY_NUMBER_MISSING.of(part));
        }
        if (!isCountWord(part)) {
            throw line.fault(
                    word != null
                            ? SheetFaults.ENTRY_WORD_MISPLACED.of(Text.quote(part))
                            : SheetFaults.ENTRY_WORD_UNKNOWN.of(Text.quote(part), names.nearest(part)));
        }
        countWords.add(part);
        if (takesCount(part) && !parts.isEmpty()) {
            countWords.add(parts.remove());
        }
    }

    /** 점 or 고, if one of them is so many parts ahead. */
    private @Nullable SheetWord unitAhead(int skip) {
        SheetWord word =
                parts.stream().skip(skip).findFirst().map(SheetWord::of).orElse(null);
        return word == SheetWord.POINTS || word == SheetWord.GO ? word : null;
    }

    private static boolean isCountWord(String word) {
        return takesCount(word) || readsAsCounts(word);
    }

    private static boolean takesCount(String word) {
        return readsAsCounts(word + " 0");
    }

    private static boolean readsAsCounts(String text) {
        try {
            PileCounts.parse(text);
            return true;
        } catch (HwatuFormatException other) {
            return false;
        }
    }

    private int number(String part) {
        return (int) line.number(part, SheetFaults.A_FIGURE, 0, 999);
    }

    private void say(SheetWord word, int number) {
        if (said.put(word, number) != null) {
            throw line.fault(SheetFaults.ENTRY_WORD_REPEATED.of(word.phrase(), name));
        }
    }
}
