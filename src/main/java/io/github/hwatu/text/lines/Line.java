package io.github.hwatu.text.lines;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Kind;
import io.github.hwatu.internal.Fault;
import io.github.hwatu.internal.FaultMessage;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Text;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A line that is not blank. */
public final class Line {
    public static final String TAG = "tag";

    /** A line below this length is not worth squeezing. */
    private static final int SHORT = 128;

    private final long number;
    private final String key;
    private final String content;

    /** Where in the content the rest starts. */
    private final int restAt;

    private final @Nullable Fault flaw;

    private Line(long number, String key, String content, int restAt, @Nullable Fault flaw) {
        this.number = number;
        this.key = key;
        this.restAt = restAt;
        this.content = content;
        this.flaw = flaw;
    }

    public static Line of(long number, String text) {
        int start = skip(text, 0, Text::isSpace);
        int end = skip(text, start, c -> !Text.isSpace(c) && Text.fold(c) != ',' && Text.fold(c) != '#');
        String key = Text.normalize(text.substring(start, end));
        // A tag's text is exact, so in it only the plain sign starts a comment.
        int comment = skip(text, end, c -> (key.equals(TAG) ? c : Text.fold(c)) != '#');
        String content = text.substring(start, comment);
        boolean invalid = content.indexOf(LineReader.NOT_TEXT) >= 0
                && content.codePoints().anyMatch(point -> point == LineReader.NOT_TEXT);
        return new Line(
                number,
                key.isEmpty() && !content.isEmpty() ? "," : key,
                content,
                end - start,
                invalid ? LineFaults.NOT_TEXT : null);
    }

    static Line tooLong(long number) {
        return new Line(number, "?", "", 0, Faults.LINE_TOO_LONG);
    }

    public interface CharTest {
        boolean test(char c);
    }

    /** The index of the first character from here on that fails the test. */
    public static int skip(String text, int from, CharTest test) {
        int at = from;
        while (at < text.length() && test.test(text.charAt(at))) {
            at++;
        }
        return at;
    }

    /** The line's place in its text, counted from 1. */
    public long number() {
        return number;
    }

    /** The first word, normalised; empty for a line that is only a comment. */
    public String key() {
        return key;
    }

    /** What follows the key, as typed, without the comment. */
    public String rest() {
        return content.substring(restAt);
    }

    /** The key and the rest, as typed. */
    public String content() {
        return content;
    }

    /** This line under another key, with only its words from an index on. */
    public Line from(int firstWord, String otherKey) {
        List<String> words = words();
        String head = Text.spaced(Lists.prepend(key, words.subList(0, firstWord))) + " ";
        return new Line(number, otherKey, head + Text.spaced(Lists.drop(words, firstWord)), head.length(), flaw);
    }

    /** The same words without the padding between them, for keeping. A tag's text is exact, and stays as it is. */
    Line squeezed() {
        return content.length() < SHORT || key.equals(TAG) ? this : of(number, Text.squeeze(content, ","));
    }

    public boolean isTooLong() {
        return Faults.LINE_TOO_LONG.equals(flaw);
    }

    /** Whether the line can't be read at all. */
    public boolean isFlawed() {
        return flaw != null;
    }

    /** Refuses a line that can't be read at all. */
    public void requireReadable() {
        if (flaw != null) {
            throw fault(flaw.of());
        }
    }

    /** Whether one number, and nothing else, follows the key. */
    public boolean hasOneNumber() {
        return words().size() == 1 && Text.number(words().get(0)).isPresent();
    }

    public boolean isComment() {
        return key.isEmpty();
    }

    public List<String> words() {
        return Text.words(rest());
    }

    /** The words after the key, if there are so many. */
    public List<String> words(int count, String example) {
        List<String> words = words();
        if (words.size() != count) {
            throw misshapen(example);
        }
        return words;
    }

    /** The one number after the key. */
    public long number(long min, long max) {
        return number(words(1, key + " " + Math.max(min, 1)).get(0), LineFaults.THE_VALUE_OF.with(key), min, max);
    }

    public long number(String word, Phrase what, long min, long max) {
        OptionalLong number = Text.number(word);
        if (!number.isPresent() || number.getAsLong() < min || number.getAsLong() > max) {
            throw fault(
                    max >= Integer.MAX_VALUE
                            ? LineFaults.COUNT_EXPECTED.of(what, min, Text.quote(word))
                            : LineFaults.NUMBER_EXPECTED.of(what, min, max, Text.quote(word)));
        }
        return number.getAsLong();
    }

    public int seat(String word, int players) {
        return (int) number(word, Faults.THE_SEAT, 0, players - 1);
    }

    public <K extends Kind> K kind(String word, List<K> kinds) {
        return kinds.stream()
                .filter(kind -> kind.id().equals(word))
                .findFirst()
                .orElseThrow(() -> fault(
                        LineFaults.WORD_UNKNOWN.of(Text.quote(word), String.join(", ", Lists.map(kinds, Kind::id)))));
    }

    public HwatuFormatException misshapen(String example) {
        return fault(LineFaults.LINE_MISSHAPEN.of(Text.quote(content.trim()), example));
    }

    public HwatuFormatException fault(FaultMessage reason) {
        return Checks.unreadable(number, reason);
    }

    /** The value, with any refusal of it placed on this line. */
    public <T> T read(Supplier<T> value) {
        try {
            return value.get();
        } catch (HwatuException refusal) {
            throw refusal.line() > 0 ? refusal : Checks.unreadable(number, refusal);
        }
    }
}
