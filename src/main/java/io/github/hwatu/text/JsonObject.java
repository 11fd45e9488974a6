package io.github.hwatu.text;

import io.github.hwatu.card.Card;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Round;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.function.Function;

/** Builds a JSON object. A value that is absent is written as null, so every object of a kind has the same keys. */
final class JsonObject {
    private final StringJoiner members = new StringJoiner(",", "{", "}");

    JsonObject put(String key, JsonValue value) {
        members.add(JsonValue.of(key).text() + ":" + value.text());
        return this;
    }

    JsonObject put(String key, long number) {
        return put(key, JsonValue.of(number));
    }

    JsonObject put(String key, String string) {
        return put(key, JsonValue.of(string));
    }

    JsonObject put(String key, boolean flag) {
        return put(key, new JsonValue(String.valueOf(flag)));
    }

    JsonObject put(String key, OptionalInt number) {
        return put(key, number.isPresent() ? JsonValue.of(number.getAsInt()) : JsonValue.NULL);
    }

    <T> JsonObject put(String key, Optional<T> value, Function<T, JsonValue> json) {
        return put(key, value.map(json).orElse(JsonValue.NULL));
    }

    JsonObject kind(String key, Optional<? extends Kind> kind) {
        return put(key, kind, present -> JsonValue.of(present.id()));
    }

    JsonObject seat(String key, int seat) {
        return put(key, seat == Round.NO_SEAT ? JsonValue.NULL : JsonValue.of(seat));
    }

    JsonObject card(String key, Optional<Card> card) {
        return put(key, card, present -> JsonValue.of(present.toString()));
    }

    JsonObject cards(String key, Iterable<Card> cards) {
        return put(key, JsonValue.cards(cards));
    }

    JsonObject numbers(String key, List<? extends Number> numbers) {
        return put(key, JsonValue.numbers(numbers));
    }

    <T> JsonObject array(String key, List<T> items, Function<T, JsonValue> each) {
        return put(key, JsonValue.array(items, each));
    }

    JsonValue done() {
        return new JsonValue(members.toString());
    }
}
