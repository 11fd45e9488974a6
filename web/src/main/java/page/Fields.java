package page;

import io.github.hwatu.card.Card;
import io.github.hwatu.text.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** One JSON object, written key by key. A value that is absent is left out. */
final class Fields {
    private final List<String> members = new ArrayList<>();

    Fields put(String key, String text) {
        return json(key, Json.quote(text));
    }

    Fields put(String key, long number) {
        return json(key, String.valueOf(number));
    }

    Fields put(String key, boolean flag) {
        return json(key, String.valueOf(flag));
    }

    Fields put(String key, Fields object) {
        return json(key, object.toString());
    }

    <T> Fields objects(String key, Iterable<T> values, Function<T, Fields> shape) {
        return array(key, values, value -> shape.apply(value).toString());
    }

    Fields objects(String key, List<Fields> objects) {
        return array(key, objects, Fields::toString);
    }

    Fields texts(String key, List<String> texts) {
        return array(key, texts, Json::quote);
    }

    <T> Fields texts(String key, List<T> values, Function<T, String> form) {
        return array(key, values, form.andThen(Json::quote));
    }

    Fields cards(String key, Iterable<Card> cards) {
        return array(key, cards, card -> Json.quote(card.toString()));
    }

    Fields json(String key, String json) {
        members.add(Json.quote(key) + ":" + json);
        return this;
    }

    private <T> Fields array(String key, Iterable<T> values, Function<T, String> json) {
        List<String> items = new ArrayList<>();
        values.forEach(value -> items.add(json.apply(value)));
        return json(key, "[" + String.join(",", items) + "]");
    }

    @Override
    public String toString() {
        return "{" + String.join(",", members) + "}";
    }
}
