package io.github.hwatu.text.json;

/** Writes the keys of one kind of JSON object. */
@FunctionalInterface
public interface Shape<T> {
    void write(JsonWriter out, T value);
}
