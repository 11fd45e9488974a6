package io.github.hwatu.text;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.lines.ExactText;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineWriter;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A host's own note in a record: a key, then text. Both come back exactly as they went in. Immutable. */
public final class Tag {
    private final String key;
    private final String text;

    Tag(String key, String text) {
        Checks.require(!key.isEmpty(), () -> RecordFaults.TAG_WITHOUT_KEY.of());
        this.key = key;
        this.text = requireNonNull(text);
    }

    static Tag read(Line line) {
        String rest = line.rest();
        int start = Line.skip(rest, 0, Text::isSpace);
        int gap = Line.skip(rest, start, c -> !Text.isSpace(c));
        int from = Line.skip(rest, gap, Text::isSpace);
        int to = rest.length();
        while (to > from && Text.isSpace(rest.charAt(to - 1))) {
            to--;
        }
        String text = ExactText.unescape(rest.substring(from, to));
        return line.read(() -> new Tag(ExactText.unescape(rest.substring(start, gap)), text));
    }

    void write(LineWriter out) {
        String value = escape(key, index -> true)
                + (text.isEmpty() ? "" : " " + escape(text, index -> index == 0 || index == text.length() - 1));
        Checks.require(!Text.isTooLong(Line.TAG + " " + value), () -> RecordFaults.TAG_TOO_LONG.of(Text.quote(key)));
        out.line(Line.TAG, value);
    }

    private static String escape(String raw, IntPredicate spaceWouldBeLost) {
        StringBuilder escaped = new StringBuilder();
        for (int at = 0; at < raw.length(); at += Character.charCount(raw.codePointAt(at))) {
            int point = raw.codePointAt(at);
            char c = raw.charAt(at);
            boolean special =
                    c == '#' || c == '\\' || Text.breaksLine(point) || (Text.isSpace(c) && spaceWouldBeLost.test(at));
            escaped.append(special ? Text.escape(c) : new String(Character.toChars(point)));
        }
        return escaped.toString();
    }

    /** Returns the key, which is never empty. */
    public String key() {
        return key;
    }

    /** Returns the text, which may be empty. */
    public String text() {
        return text;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tag that && key.equals(that.key) && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return Objects.hash(key, text);
    }

    /** Returns a short, escaped piece of the tag, safe for a log. */
    @Override
    public String toString() {
        return Text.quote(key) + " " + Text.quote(text);
    }
}
