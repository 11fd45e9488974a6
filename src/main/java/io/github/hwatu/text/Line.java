package io.github.hwatu.text;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.internal.Text;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A line that is not blank.
 *
 * @param key the first word, normalised; empty for a line that is only a comment
 * @param rest what follows the key, as typed, without the comment
 * @param content the key and the rest, as typed
 * @param fault why the line can't be read at all, or null
 */
record Line(
        long number,
        String key,
        String rest,
        String content,
        @Nullable String fault) {
    static final String TAG = "tag";

    static Line of(long number, String text) {
        int start = skip(text, 0, Text::isSpace);
        int end = skip(text, start, c -> !Text.isSpace(c) && Text.fold(c) != ',' && Text.fold(c) != '#');
        String key = Text.normalize(text.substring(start, end));
        // A tag's text is exact, so in it only the plain sign starts a comment.
        int comment = skip(text, end, c -> (key.equals(TAG) ? c : Text.fold(c)) != '#');
        String content = text.substring(start, comment);
        boolean invalid = content.codePoints().anyMatch(point -> point == TextDecoder.INVALID);
        return new Line(
                number,
                key.isEmpty() && !content.isEmpty() ? "," : key,
                text.substring(end, comment),
                content,
                invalid ? "the line has bytes that are not text; save the file as UTF-8" : null);
    }

    static Line tooLong(long number) {
        return new Line(number, "?", "", "", Text.TOO_LONG);
    }

    interface CharTest {
        boolean test(char c);
    }

    /** The index of the first character from here on that fails the test. */
    static int skip(String text, int from, CharTest test) {
        int at = from;
        while (at < text.length() && test.test(text.charAt(at))) {
            at++;
        }
        return at;
    }

    boolean isComment() {
        return key.isEmpty();
    }

    List<String> words() {
        return Text.words(rest);
    }

    /** The words after the key, if there are so many. */
    List<String> words(int count, String example) {
        List<String> words = words();
        if (words.size() != count) {
            throw misshapen(example);
        }
        return words;
    }

    /** The one number after the key. */
    long number(long min, long max) {
        return number(words(1, key + " " + Math.max(min, 1)).get(0), key, min, max);
    }

    long number(String word, String what, long min, long max) {
        OptionalLong number = Text.number(word);
        if (!number.isPresent() || number.getAsLong() < min || number.getAsLong() > max) {
            throw fault(what + " must be a number from " + min + (max >= Integer.MAX_VALUE ? " up" : " to " + max)
                    + ", but is " + Text.quote(word));
        }
        return number.getAsLong();
    }

    int seat(String word, int players) {
        return (int) number(word, "the seat", 0, players - 1);
    }

    <K extends Kind> K kind(String word, List<K> kinds) {
        return kinds.stream()
                .filter(kind -> kind.id().equals(word))
                .findFirst()
                .orElseThrow(() ->
                        fault(Text.quote(word) + " is not one of " + String.join(", ", Rounds.map(kinds, Kind::id))));
    }

    HwatuFormatException misshapen(String example) {
        return fault(Text.quote(content.trim()) + " is not a whole line; write it as in \"" + example + "\"");
    }

    HwatuFormatException fault(String reason) {
        return new HwatuFormatException(number, reason);
    }

    /** The value, with any refusal of it placed on this line. */
    <T> T read(Supplier<T> value) {
        try {
            return value.get();
        } catch (HwatuFormatException unreadable) {
            throw unreadable.line() > 0 ? unreadable : fault(unreadable.reason());
        } catch (IllegalArgumentException impossible) {
            throw fault(String.valueOf(impossible.getMessage()));
        }
    }
}
