package io.github.hwatu.text.json;

import io.github.hwatu.card.Card;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Round;
import io.github.hwatu.internal.Text;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes JSON on one line. A value that is absent is written as null, so every object of a shape has the same keys. */
public final class JsonWriter {
    private static final int PIECE = 8_192;

    private final StringBuilder text = new StringBuilder();

    /** Takes the text piece by piece; null where it is wanted whole. */
    private final @Nullable Consumer<String> sink;

    private JsonWriter(@Nullable Consumer<String> sink) {
        this.sink = sink;
    }

    /** One object that may be too large to hold. */
    public static <T> void stream(T value, Shape<T> shape, Consumer<String> sink) {
        sink.accept(new JsonWriter(sink).object(value, shape).text.toString());
    }

    /** One object. */
    public static <T> String write(T value, Shape<T> shape) {
        return new JsonWriter(null).object(value, shape).text.toString();
    }

    /** An array of objects. */
    public static <T> String writeAll(List<? extends T> values, Shape<T> shape) {
        return new JsonWriter(null)
                .array(values, (out, value) -> out.object(value, shape))
                .text
                .toString();
    }

    /** One string. */
    public static String quote(String string) {
        return new JsonWriter(null).string(string).text.toString();
    }

    public JsonWriter put(String key, long number) {
        return key(key).number(number);
    }

    public JsonWriter put(String key, boolean flag) {
        key(key).text.append(flag);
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

    public JsonWriter cards(String key, Iterable<Card> cards) {
        return key(key).array(cards, (out, card) -> out.string(card.toString()));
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

    private JsonWriter key(String key) {
        comma().string(key).text.append(':');
        return this;
    }

    /** Parts a key or an item from the one before it, if there is one. */
    private JsonWriter comma() {
        char last = text.charAt(text.length() - 1);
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

    private <T> JsonWriter array(Iterable<T> items, BiConsumer<JsonWriter, T> each) {
        text.append('[');
        for (T item : items) {
            each.accept(comma(), item);
            if (sink != null && text.length() > PIECE) {
                // The last character stays, to tell whether a comma is due.
                sink.accept(text.substring(0, text.length() - 1));
                text.delete(0, text.length() - 1);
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
        text.append('"');
        for (int at = 0; at < string.length(); at += Character.charCount(string.codePointAt(at))) {
            int point = string.codePointAt(at);
            if (point == '<' || Text.isInvisible(point)) {
                for (char c : Character.toChars(point)) {
                    text.append(Text.escape(c));
                }
            } else {
                text.append(point == '"' || point == '\\' ? "\\" : "").appendCodePoint(point);
            }
        }
        text.append('"');
        return this;
    }
}
