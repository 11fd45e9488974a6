package io.github.hwatu.text.games;

import io.github.hwatu.text.json.JsonWriter;
import io.github.hwatu.text.json.Shape;
import io.github.hwatu.text.words.Voice;
import java.util.Optional;
import java.util.function.BiFunction;

/** How one of a game's classes is written: the keys that it adds to its JSON, and its words. */
final class Form<T> {
    private final Class<T> type;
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

    <V> boolean isOf(V value) {
        return type.isInstance(value);
    }

    /** Returns whether the value is of this class. */
    <V> boolean addKeys(JsonWriter out, V value) {
        boolean ours = isOf(value);
        if (ours) {
            keys.write(out, type.cast(value));
        }
        return ours;
    }

    <V> Optional<String> words(Voice voice, V value) {
        return isOf(value) ? Optional.of(words.apply(voice, type.cast(value))) : Optional.empty();
    }
}
