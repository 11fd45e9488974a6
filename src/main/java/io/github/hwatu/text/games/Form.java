package io.github.hwatu.text.games;

import io.github.hwatu.text.json.JsonWriter;
import io.github.hwatu.text.json.Shape;
import io.github.hwatu.text.words.Voice;
import java.util.function.BiFunction;

/** How one of a game's classes is written: the keys that it adds to its JSON, and its words. */
final class Form<T> {
    final Class<T> type;
    private final Shape<T> keys;
    private final BiFunction<Voice, T, String> words;

    Form(Class<T> type, Shape<T> keys, BiFunction<Voice, T, String> words) {
        this.type = type;
        this.keys = keys;
        this.words = words;
    }

    /** For a class that reads the same in both languages. */
    Form(Class<T> type, Shape<T> keys) {
        this(type, keys, (voice, value) -> value.toString());
    }

    <V> void addKeys(JsonWriter out, V value) {
        keys.write(out, type.cast(value));
    }

    <V> String words(Voice voice, V value) {
        return words.apply(voice, type.cast(value));
    }
}
