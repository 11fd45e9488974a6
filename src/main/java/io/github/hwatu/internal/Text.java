package io.github.hwatu.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;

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
        return fold(compose(text));
    }

    /** Folds each character, so that each stays in its place. */
    public static String fold(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] = fold(chars[i]);
        }
        return new String(chars);
    }

    /** Composes Hangul, and changes nothing else that shows. */
    public static String compose(String text) {
        return Composition.of(text);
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

    /**
     * The text with each run of separators cut down to one character: a comma if the run had one, and otherwise a
     * space.
     */
    public static String squeeze(String text, String separators) {
        StringBuilder squeezed = new StringBuilder();
        boolean inRun = false;
        for (int i = 0; i < text.length(); i++) {
            char c = fold(text.charAt(i));
            boolean parts = c == ' ' || separators.indexOf(c) >= 0;
            if (!parts || !inRun) {
                squeezed.append(parts ? ' ' : text.charAt(i));
            }
            if (parts && c != ' ') {
                squeezed.setCharAt(squeezed.length() - 1, ',');
            }
            inRun = parts;
        }
        return squeezed.toString();
    }

    /** Reads a normalised word as a whole number with an optional sign; empty if it is none, or too large. */
    public static OptionalLong number(String word) {
        int first = word.startsWith("+") || word.startsWith("-") ? 1 : 0;
        if (word.length() == first || word.length() - first > 19) {
            return OptionalLong.empty();
        }
        for (int i = first; i < word.length(); i++) {
            if (word.charAt(i) < '0' || word.charAt(i) > '9') {
                return OptionalLong.empty();
            }
        }
        try {
            return OptionalLong.of(Long.parseLong(word));
        } catch (NumberFormatException tooLarge) {
            return OptionalLong.empty();
        }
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
        // The fifth digit keeps the leading zeros.
        return "\\u" + Integer.toHexString(0x10000 + c).substring(1).toUpperCase(Locale.ROOT);
    }

    /** Bytes as small hex digits. */
    public static String hex(byte[] bytes) {
        StringBuilder hex = new StringBuilder();
        for (byte b : bytes) {
            hex.append(Character.forDigit((b >> 4) & 15, 16)).append(Character.forDigit(b & 15, 16));
        }
        return hex.toString();
    }

    /** Hundredths of a percent as a percentage, with no needless zero: 500 is 5%, and 5 is 0.05%. */
    public static String percent(int hundredths) {
        String decimals =
                hundredths % 100 == 0 ? "" : "." + hundredths / 10 % 10 + (hundredths % 10 == 0 ? "" : hundredths % 10);
        return hundredths / 100 + decimals + "%";
    }

    /** The stable id of a constant: {@code PPEOK_TAKEN} is {@code ppeok-taken}. */
    public static String id(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The items with a space between each. */
    public static String spaced(Iterable<?> items) {
        StringBuilder text = new StringBuilder();
        String space = "";
        for (Object item : items) {
            text.append(space).append(item);
            space = " ";
        }
        return text.toString();
    }

    /** Whether {@link #id} makes this id of a constant's name. It allocates nothing. */
    public static boolean isIdOf(String name, String id) {
        boolean same = name.length() == id.length();
        for (int i = 0; same && i < id.length(); i++) {
            same = id.charAt(i) == (name.charAt(i) == '_' ? '-' : fold(name.charAt(i)));
        }
        return same;
    }
}
