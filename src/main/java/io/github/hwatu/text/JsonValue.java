package io.github.hwatu.text;

import io.github.hwatu.card.Card;
import io.github.hwatu.internal.Text;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;

/** A piece of JSON text that is well formed. */
record JsonValue(String text) {
    static final JsonValue NULL = new JsonValue("null");

    static JsonValue of(long number) {
        return new JsonValue(String.valueOf(number));
    }

    /** A string. What could end a line or a script element is escaped too, so the text is safe to embed. */
    static JsonValue of(String string) {
        StringBuilder text = new StringBuilder("\"");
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
        return new JsonValue(text.append('"').toString());
    }

    static <T> JsonValue array(Iterable<T> items, Function<T, JsonValue> each) {
        StringJoiner text = new StringJoiner(",", "[", "]");
        items.forEach(item -> text.add(each.apply(item).text));
        return new JsonValue(text.toString());
    }

    static JsonValue cards(Iterable<Card> cards) {
        return array(cards, card -> of(card.toString()));
    }

    static JsonValue numbers(List<? extends Number> numbers) {
        return array(numbers, number -> of(number.longValue()));
    }
}
