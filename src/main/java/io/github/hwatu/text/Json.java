package io.github.hwatu.text;

import io.github.hwatu.game.Event;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.game.Violation;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.Score;
import io.github.hwatu.ppong.PpongScore;
import io.github.hwatu.table.Sheet;
import java.util.List;

/**
 * Writes values as JSON on one line, in the shapes that the manual gives. Later releases may add keys and kinds, and
 * never remove or rename one. There is no reader: clients send moves as text, and hosts store records.
 */
public final class Json {
    private Json() {}

    /** Returns a view of any game, which is safe to send to its viewer. */
    public static String of(View<?> view) {
        return PlayJson.of(view).text();
    }

    /** Returns an event of any game. It has the cards that the event has, so cut it for its reader first. */
    public static String of(Event event) {
        return PlayJson.of(event).text();
    }

    /** Returns events as an array. They have the cards that the events have: pass {@link Round#eventsFor}. */
    public static String ofEvents(List<? extends Event> events) {
        return JsonValue.array(events, PlayJson::of).text();
    }

    /** Returns a move of any game. */
    public static String of(Move move) {
        return PlayJson.of(move).text();
    }

    /** Returns a refusal, with its code and its sentence in English and Korean. */
    public static String of(Violation violation) {
        return new JsonObject()
                .put("code", violation.code().id())
                .put("seat", violation.seat())
                .put("move", violation.move().toString())
                .put("message", violation.message())
                .put("messageKo", Wording.korean().describe(violation))
                .done()
                .text();
    }

    /** Returns a pile's score. */
    public static String of(Score score) {
        return BillJson.of(score).text();
    }

    /** Returns a bill. */
    public static String of(Bill bill) {
        return BillJson.of(bill).text();
    }

    /** Returns a result of any game. */
    public static String of(Result result) {
        return BillJson.of(result).text();
    }

    /** Returns one seat's score for a round of 뽕. */
    public static String of(PpongScore score) {
        return BillJson.of(score).text();
    }

    /** Returns a score sheet, with its transfers or places. */
    public static String of(Sheet sheet) {
        return BillJson.of(sheet).text();
    }

    /** Returns a summary of a record: its game, tags, stakes, moves and result, without the deal or the salt. */
    public static String of(RoundRecord record) {
        return new JsonObject()
                .put("game", record.round().rules().game())
                .array(
                        "tags",
                        record.tags(),
                        tag -> new JsonObject()
                                .put("key", tag.key())
                                .put("text", tag.text())
                                .done())
                .put("stakes", record.stakes(), BillJson::of)
                .array(
                        "moves",
                        record.round().history(),
                        made -> new JsonObject()
                                .put("seat", made.seat())
                                .put("move", made.move().toString())
                                .done())
                .put("result", record.round().result(), BillJson::of)
                .done()
                .text();
    }

    /** Returns a table's settings as an array, with all that an options screen needs. */
    public static String of(Rules rules) {
        return JsonValue.array(
                        rules.settings(),
                        setting -> new JsonObject()
                                .put("name", setting.name())
                                .put("value", rules.value(setting.name()))
                                .put("standard", setting.standard())
                                .array("values", setting.values(), JsonValue::of)
                                .put("description", setting.englishDescription())
                                .put("descriptionKo", setting.koreanDescription())
                                .done())
                .text();
    }

    /** Returns any text as a JSON string, quotes included, for a host that wraps these values in its own. */
    public static String quote(String text) {
        return JsonValue.of(text).text();
    }
}
