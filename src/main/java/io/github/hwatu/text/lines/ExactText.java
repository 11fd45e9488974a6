package io.github.hwatu.text.lines;

import io.github.hwatu.internal.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Stores text that must come back exactly as it went in. A character that a line could not keep is written as a
 * backslash, a {@code u} and four hex digits.
 */
public final class ExactText {
    private static final Pattern ESCAPE = Pattern.compile("\\\\u[0-9a-fA-F]{4}");

    private ExactText() {}

    /** The text in plain ASCII and without a space, which no editor or encoding changes. */
    public static String asOneWord(String raw) {
        StringBuilder word = new StringBuilder();
        for (int at = 0; at < raw.length(); at++) {
            char c = raw.charAt(at);
            boolean isPlain = c < 0x80 && (Character.isLetterOrDigit(c) || "-_.".indexOf(c) >= 0);
            word.append(isPlain ? String.valueOf(c) : Text.escape(c));
        }
        return word.toString();
    }

    /** A backslash that starts no escape stands for itself. */
    public static String unescape(String written) {
        StringBuilder raw = new StringBuilder();
        int copied = 0;
        for (Matcher escape = ESCAPE.matcher(written); escape.find(); copied = escape.end()) {
            raw.append(written, copied, escape.start())
                    .append((char) Integer.parseInt(escape.group().substring(2), 16));
        }
        return raw.append(written, copied, written.length()).toString();
    }
}
