package io.github.hwatu.text.games;

import io.github.hwatu.game.SeatMove;
import io.github.hwatu.text.json.JsonWriter;

/** The JSON shapes of the parts of a record's summary. */
public final class RecordJson {
    private RecordJson() {}

    public static void tag(JsonWriter out, String key, String text) {
        out.put("key", key).put("text", text);
    }

    public static void made(JsonWriter out, SeatMove<?> made) {
        out.put("seat", made.seat()).put("move", made.move().toString());
    }
}
