package io.github.hwatu.text.json;

import io.github.hwatu.game.support.Part;
import io.github.hwatu.game.support.PartFaults;
import io.github.hwatu.internal.Text;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Reads a value, and then holds the text to what that value would write. So a key that follows from others, such as the
 * points of a pile or a line of a bill, is neither trusted nor silently put right, and no reader has to check it.
 */
public final class JsonReader {
    private JsonReader() {}

    public static <T> T read(String json, Function<Part, T> read, Function<T, String> write) {
        return read(json, read, write, sent -> {});
    }

    /** The last check is made only of a text that is not what the value writes, and before the two are compared. */
    public static <T> T read(
            String json, Function<Part, T> read, Function<T, String> write, Consumer<Part> ifOtherwise) {
        JsonPart sent = JsonPart.parse(json);
        T result = sent.checked(() -> {
            T value = read.apply(sent);
            String own = write.apply(value);
            // What this release wrote comes back letter for letter, and needs no second look.
            if (!own.equals(json)) {
                ifOtherwise.accept(sent);
                requireSame(sent, JsonPart.parse(own), "");
            }
            return value;
        });
        sent.release();
        return result;
    }

    /** The list is the key of the nearest array around the part. */
    private static void requireSame(JsonPart sent, JsonPart own, String list) {
        switch (own.first()) {
            case '{' -> requireSameMembers(sent, own, list);
            case '[' -> requireSameItems(sent, own);
            case 'n' -> sent.require(sent.isAbsent(), JsonFaults.NOTHING);
            case '"' -> requireEqual(sent, sent.text(), own.text(), Text::quote);
            case 't', 'f' -> requireEqual(sent, sent.flag(), own.flag(), String::valueOf);
            default -> requireEqual(sent, sent.whole(), own.whole(), String::valueOf);
        }
    }

    /** A key that only one side has is from an earlier or a later release. */
    private static void requireSameMembers(JsonPart sent, JsonPart own, String list) {
        for (JsonPart member : sent.members()) {
            JsonPart ours = own.get(member.key());
            if (!ours.isMissing() && !isASentence(member.key(), list)) {
                requireSame(member, ours, "");
            }
        }
    }

    /** The wording of these may change from one release to the next. */
    private static boolean isASentence(String key, String list) {
        return key.equals("message") || key.equals("messageKo") || (key.equals("reason") && list.equals("factors"));
    }

    private static void requireSameItems(JsonPart sent, JsonPart own) {
        List<JsonPart> ours = own.items(0, Integer.MAX_VALUE);
        List<JsonPart> theirs = sent.items(ours.size(), ours.size());
        for (int i = 0; i < ours.size(); i++) {
            requireSame(theirs.get(i), ours.get(i), own.key());
        }
    }

    private static <T> void requireEqual(Part part, T sent, T own, Function<T, String> shown) {
        if (!sent.equals(own)) {
            throw part.refused(PartFaults.JSON_WRONG_VALUE.of(shown.apply(sent), shown.apply(own)));
        }
    }
}
