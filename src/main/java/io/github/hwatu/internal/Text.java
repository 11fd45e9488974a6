package io.github.hwatu.internal;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.StringJoiner;

/** Normalises what people type, and escapes it for quoting. */
public final class Text {
    /** The most characters in a line of any format. */
    public static final int MAX_LINE = 4_096;

    private static final int MAX_QUOTED = 24;

    private Text() {}

    /** Whether the text has more code points than a line may. */
    public static boolean isTooLong(String text) {
        return text.length() > MAX_LINE
                && (text.length() > 2 * MAX_LINE || text.codePointCount(0, text.length()) > MAX_LINE);
    }

    /** Composes Hangul and folds each character. NFKC would go too far: it reads {@code 1²G} as {@code 12G}. */
    public static String normalize(String text) {
        char[] chars = compose(text).toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] = fold(chars[i]);
        }
        return new String(chars);
    }

    /** Composes Hangul, and changes nothing else that shows. */
    public static String compose(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80) {
                return Normalizer.normalize(text, Normalizer.Form.NFC);
            }
        }
        return text;
    }

    /** Maps a full-width character to ASCII, any space to a plain one, and a capital to its small letter. */
    public static char fold(char typed) {
        char c = typed >= '！' && typed <= '～' ? (char) (typed - '！' + '!') : typed;
        if (c >= 'A' && c <= 'Z') {
            return (char) (c - 'A' + 'a');
        }
        if (c > ' ' && c < 0x7f) {
            return c;
        }
        if (c == '−' || c == '–') {
            return '-';
        }
        return isSpace(c) ? ' ' : c;
    }

    /** Whether a character is any kind of space, the zero-width ones that pasted text carries included. */
    public static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0x200b || c == 0xfeff;
    }

    /** The normalised words of a text. Spaces and commas part them. */
    public static List<String> words(String text) {
        String normal = normalize(text);
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= normal.length(); i++) {
            if (i == normal.length() || normal.charAt(i) == ' ' || normal.charAt(i) == ',') {
                if (i > start) {
                    words.add(normal.substring(start, i));
                }
                start = i + 1;
            }
        }
        return words;
    }

    /** Reads a normalised word as a whole number with an optional sign; empty if it is none, or too large. */
    public static OptionalLong number(String word) {
        int first = word.startsWith("+") || word.startsWith("-") ? 1 : 0;
        if (word.length() == first || word.length() - first > 18) {
            return OptionalLong.empty();
        }
        for (int i = first; i < word.length(); i++) {
            if (word.charAt(i) < '0' || word.charAt(i) > '9') {
                return OptionalLong.empty();
            }
        }
        return OptionalLong.of(Long.parseLong(word));
    }

    /** A short piece of untrusted text in quotes, safe to print on a terminal or in a log. */
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        int at = 0;
        for (int shown = 0; at < text.length() && shown < MAX_QUOTED; shown++) {
            int point = text.codePointAt(at);
            for (char c : Character.toChars(point)) {
                quoted.append(isInvisible(point) || c == '"' || c == '\\' ? escape(c) : String.valueOf(c));
            }
            at += Character.charCount(point);
        }
        return quoted.append(at < text.length() ? "…\"" : "\"").toString();
    }

    /** Whether a code point steers the display, breaks the line, or is half of a pair. */
    public static boolean isInvisible(int point) {
        return Character.getType(point) == Character.FORMAT || breaksLine(point);
    }

    /** Whether a code point is a control character or a line separator, or could not be stored in UTF-8. */
    public static boolean breaksLine(int point) {
        int type = Character.getType(point);
        return type == Character.CONTROL
                || type == Character.LINE_SEPARATOR
                || type == Character.PARAGRAPH_SEPARATOR
                || type == Character.SURROGATE;
    }

    /** A character as a backslash, a {@code u} and four hex digits. */
    public static String escape(char c) {
        return String.format(Locale.ROOT, "\\u%04X", (int) c);
    }

    /** The candidate with the fewest edits from the word; the first of them on a tie. */
    public static String nearest(String word, Collection<String> candidates) {
        String head = word.substring(0, Math.min(word.length(), 2 * MAX_QUOTED));
        return Collections.min(candidates, Comparator.comparingInt(candidate -> distance(head, candidate)));
    }

    private static int distance(String a, String b) {
        int[] row = new int[b.length() + 1];
        Arrays.setAll(row, j -> j);
        for (int i = 0; i < a.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < b.length(); j++) {
                int replaced = diagonal + (a.charAt(i) == b.charAt(j) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replaced, Math.min(row[j], diagonal) + 1);
            }
        }
        return row[b.length()];
    }

    /** The stable id of a constant: {@code PPEOK_TAKEN} is {@code ppeok-taken}. */
    public static String id(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The items with a space between each. */
    public static String spaced(Iterable<?> items) {
        StringJoiner joined = new StringJoiner(" ");
        items.forEach(item -> joined.add(item.toString()));
        return joined.toString();
    }
}
