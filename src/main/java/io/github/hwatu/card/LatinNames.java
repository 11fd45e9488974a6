package io.github.hwatu.card;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The English and the romanized names of the cards. Each is a month and a kind, as a Korean name is, but either part
 * may be two words. They are compared without their spaces.
 *
 * <p>They don't mix with the parts of a code. Otherwise "big" and "plump" would be cards, and so would the count
 * "10pi".
 */
final class LatinNames {
    static final Map<String, Predicate<Card>> KINDS = kinds();

    private static final Map<String, Suit> MONTHS = months();
    private static final int MOST_WORDS = 3;

    private LatinNames() {}

    /** Whether a normalised word could begin such a name. No code does, and no Korean name. */
    static boolean mayBegin(String word) {
        return word.length() > 1 && isLetter(word.charAt(0)) && isLetter(word.charAt(1));
    }

    private static boolean isLetter(char c) {
        return c >= 'a' && c <= 'z';
    }

    /** How many words from here on are one month with its kind, or one month alone; 1 if they are neither. */
    static int length(List<String> words, int at) {
        for (int length = Math.min(MOST_WORDS, words.size() - at); length > 1; length--) {
            if (isName(String.join("", words.subList(at, at + length)))) {
                return length;
            }
        }
        return 1;
    }

    private static boolean isName(String joined) {
        return MONTHS.containsKey(joined)
                || KINDS.keySet().stream()
                        .anyMatch(kind -> joined.endsWith(kind)
                                && MONTHS.containsKey(joined.substring(0, joined.length() - kind.length())));
    }

    static @Nullable Suit month(String joined) {
        return MONTHS.get(joined);
    }

    static List<String> spellings(Suit suit) {
        return List.of(joined(suit.englishName()), suit.romanizedName());
    }

    static String joined(String name) {
        return name.replace(" ", "");
    }

    private static Map<String, Suit> months() {
        Map<String, Suit> months = new LinkedHashMap<>();
        for (Suit suit : Suit.values()) {
            spellings(suit).forEach(month -> months.put(month, suit));
        }
        return months;
    }

    private static Map<String, Predicate<Card>> kinds() {
        Map<String, Predicate<Card>> kinds = new LinkedHashMap<>();
        for (CardKind kind : EnumSet.range(CardKind.GWANG, CardKind.PI)) {
            kinds.put(joined(kind.englishName()), card -> card.kind() == kind);
            kinds.put(kind.romanizedName(), card -> card.kind() == kind);
        }
        for (ScoringSet set : ScoringSet.values()) {
            kinds.put(set.romanizedName(), card -> card.isIn(set));
        }
        for (Card pictured : Card.values()) {
            pictured.picture()
                    .ifPresent(
                            picture -> kinds.put(picture, card -> card.picture().equals(pictured.picture())));
        }
        kinds.put("gukjin", card -> card == Card.SEP_GUKJIN);
        return kinds;
    }
}
