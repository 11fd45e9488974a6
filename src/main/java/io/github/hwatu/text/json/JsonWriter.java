package io.github.hwatu.text.json;

import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.first;
import static io.github.hwatu.card.mask.Masks.withoutFirst;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Round;
import io.github.hwatu.internal.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes JSON on one line. A value that is absent is written as null, so every object of a shape has the same keys. */
public final class JsonWriter {
    private static final int PIECE = 8_192;

    private final Buffer text;

    /** Takes the text piece by piece; null where it is wanted whole. */
    private final @Nullable Consumer<String> sink;

    private JsonWriter(Buffer text, @Nullable Consumer<String> sink) {
        this.text = text;
        this.sink = sink;
    }

    /** One object that may be too large to hold. */
    public static <T> void stream(T value, Shape<T> shape, Consumer<String> sink) {
        sink.accept(new JsonWriter(new Buffer(), sink).object(value, shape).text.finish());
    }

    /** One object. */
    public static <T> String write(T value, Shape<T> shape) {
        return new JsonWriter(new Buffer(), null).object(value, shape).text.finish();
    }

    /** One object, written over an array that nothing else needs. */
    public static <T> String writeOver(char[] spare, T value, Shape<T> shape) {
        return new JsonWriter(new Buffer(spare), null).object(value, shape).text.finish();
    }

    /** An array of objects. */
    public static <T> String writeAll(List<? extends T> values, Shape<T> shape) {
        return new JsonWriter(new Buffer(), null)
                .array(values, (out, value) -> out.object(value, shape))
                .text
                .finish();
    }

    /** One string. */
    public static String quote(String string) {
        return new JsonWriter(new Buffer(), null).string(string).text.finish();
    }

    public JsonWriter put(String key, long number) {
        return key(key).number(number);
    }

    public JsonWriter put(String key, boolean flag) {
        key(key).text.append(flag ? "true" : "false");
        return this;
    }

    public JsonWriter put(String key, @Nullable String string) {
        return string == null ? absent(key) : key(key).string(string);
    }

    public JsonWriter put(String key, OptionalInt number) {
        return number.isPresent() ? put(key, number.getAsInt()) : absent(key);
    }

    public JsonWriter put(String key, OptionalLong number) {
        return number.isPresent() ? put(key, number.getAsLong()) : absent(key);
    }

    public JsonWriter kind(String key, Optional<? extends Kind> kind) {
        return put(key, kind.map(Kind::id).orElse(null));
    }

    public JsonWriter seat(String key, int seat) {
        return seat == Round.NO_SEAT ? absent(key) : put(key, seat);
    }

    public JsonWriter card(String key, Optional<Card> card) {
        return put(key, card.map(Card::toString).orElse(null));
    }

    public JsonWriter cards(String key, List<Card> cards) {
        key(key).text.append('[');
        for (int i = 0; i < cards.size(); i++) {
            comma().text.appendQuoted(cards.get(i).toString());
        }
        text.append(']');
        return this;
    }

    public JsonWriter cards(String key, CardSet cards) {
        key(key).text.append('[');
        for (long rest = Masks.of(cards); rest != NONE; rest = withoutFirst(rest)) {
            comma().text.appendQuoted(first(rest).toString());
        }
        text.append(']');
        return this;
    }

    /** Each entry as a key of the object that is being written. */
    public JsonWriter entries(Map<String, String> entries) {
        entries.forEach((name, value) -> {
            comma().string(name).text.append(':');
            string(value);
        });
        return this;
    }

    public JsonWriter strings(String key, List<String> strings) {
        return key(key).array(strings, JsonWriter::string);
    }

    public JsonWriter numbers(String key, List<? extends Number> numbers) {
        return key(key).numbers(numbers);
    }

    public JsonWriter rowsOfNumbers(String key, List<List<Long>> rows) {
        return key(key).array(rows, JsonWriter::numbers);
    }

    public <T> JsonWriter object(String key, T value, Shape<T> shape) {
        return key(key).object(value, shape);
    }

    public <T> JsonWriter optional(String key, Optional<? extends T> value, Shape<T> shape) {
        return value.isPresent() ? object(key, value.get(), shape) : absent(key);
    }

    public <T> JsonWriter objects(String key, List<? extends T> values, Shape<T> shape) {
        return key(key).array(values, (out, value) -> out.object(value, shape));
    }

    private JsonWriter absent(String key) {
        key(key).text.append("null");
        return this;
    }

    /** A key is one of the library's own, and has nothing to escape. */
    private JsonWriter key(String key) {
        text.appendKey(key);
        return this;
    }

    /** Parts a key or an item from the one before it, if there is one. */
    private JsonWriter comma() {
        char last = text.last();
        if (last != '{' && last != '[') {
            text.append(',');
        }
        return this;
    }

    private <T> JsonWriter object(T value, Shape<T> shape) {
        text.append('{');
        shape.write(this, value);
        text.append('}');
        return this;
    }

    private <T> JsonWriter array(List<T> items, BiConsumer<JsonWriter, T> each) {
        text.append('[');
        for (T item : items) {
            each.accept(comma(), item);
            if (sink != null && text.length() > PIECE) {
                // The last character stays, to tell whether a comma is due.
                sink.accept(text.takeAllButTheLast());
            }
        }
        text.append(']');
        return this;
    }

    private JsonWriter numbers(List<? extends Number> numbers) {
        return array(numbers, (out, number) -> out.number(number.longValue()));
    }

    private JsonWriter number(long number) {
        text.append(number);
        return this;
    }

    /** What could end a line or a script element is escaped too, so the text is safe to embed. */
    private JsonWriter string(String string) {
        if (isPlain(string)) {
            text.appendQuoted(string);
            return this;
        }
        text.append('"');
        for (int at = 0; at < string.length(); at++) {
            char c = string.charAt(at);
            if (c == '"' || c == '\\') {
                text.append('\\');
            }
            boolean isPlain = (c >= ' ' && c <= '~') ? c != '<' : !Text.isInvisible(pointAround(string, at));
            if (isPlain) {
                text.append(c);
            } else {
                text.append(Text.escape(c));
            }
        }
        text.append('"');
        return this;
    }

    private static boolean isPlain(String string) {
        for (int at = 0; at < string.length(); at++) {
            char c = string.charAt(at);
            if (c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<') {
                return false;
            }
        }
        return true;
    }

    /** The code point of which a character is the whole, or either half. */
    private static int pointAround(String string, int at) {
        boolean isSecondHalf = at > 0 && Character.isSurrogatePair(string.charAt(at - 1), string.charAt(at));
        return string.codePointAt(isSecondHalf ? at - 1 : at);
    }
}
