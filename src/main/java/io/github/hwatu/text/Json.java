package io.github.hwatu.text;

import io.github.hwatu.card.Warning;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.game.Setting;
import io.github.hwatu.game.View;
import io.github.hwatu.game.Violation;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.Score;
import io.github.hwatu.ppong.PpongScore;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.text.games.BillJson;
import io.github.hwatu.text.games.GoStopJson;
import io.github.hwatu.text.games.PlayJson;
import io.github.hwatu.text.games.PpongJson;
import io.github.hwatu.text.json.JsonWriter;
import java.util.List;
import java.util.function.Consumer;

/**
 * Writes values as JSON on one line, in the shapes that the manual gives. Later releases may add keys and kinds, and
 * never remove or rename one. There is no reader: clients send moves as text, and hosts store records.
 */
public final class Json {
    private Json() {}

    /** Returns a view of any game, which is safe to send to its viewer. */
    public static String of(View<?> view) {
        return JsonWriter.write(view, PlayJson::view);
    }

    /** Returns an event of any game. It has the cards that the event has, so cut it for its reader first. */
    public static String of(Event event) {
        return JsonWriter.write(event, PlayJson::event);
    }

    /** Returns events as an array. They have the cards that the events have: pass {@link Round#eventsFor}. */
    public static String ofEvents(List<? extends Event> events) {
        return JsonWriter.writeAll(events, PlayJson::event);
    }

    /** Returns a move of any game. */
    public static String of(Move move) {
        return JsonWriter.write(move, PlayJson::move);
    }

    /** Returns a refusal, with its code and its sentence in English and Korean. */
    public static String of(Violation violation) {
        return JsonWriter.write(violation, Json::refusal);
    }

    /** Returns a pile's score. */
    public static String of(Score score) {
        return JsonWriter.write(score, BillJson::score);
    }

    /** Returns a bill. */
    public static String of(Bill bill) {
        return JsonWriter.write(bill, BillJson::bill);
    }

    /** Returns a round's settlement in coins. */
    public static String of(Settlement settlement) {
        return JsonWriter.write(settlement, BillJson::settlement);
    }

    /** Returns cues as an array. */
    public static String ofCues(List<Cue> cues) {
        return JsonWriter.writeAll(cues, GoStopJson::cue);
    }

    /** Returns a result of any game. */
    public static String of(Result result) {
        return JsonWriter.write(result, PlayJson::result);
    }

    /** Returns one seat's score for a round of 뽕. */
    public static String of(PpongScore score) {
        return JsonWriter.write(score, PpongJson::score);
    }

    /** Returns a score sheet, with its transfers or places. */
    public static String of(Sheet sheet) {
        return JsonWriter.write(sheet, PlayJson::sheet);
    }

    /** Gives what {@link #of(Sheet)} returns to the sink, piece by piece, for a sheet too long to hold as one string. */
    public static void write(Sheet sheet, Consumer<String> sink) {
        JsonWriter.stream(sheet, PlayJson::sheet, sink);
    }

    /** Returns warnings as an array. */
    public static String ofWarnings(List<Warning> warnings) {
        return JsonWriter.writeAll(warnings, PlayJson::warning);
    }

    /** Returns a summary of a record: its game, tags, stakes, moves and result, without the deal or the salt. */
    public static String of(RoundRecord record) {
        return JsonWriter.write(record, Json::summary);
    }

    /** Returns a table's settings as an array, with all that an options screen needs. */
    public static String of(Rules rules) {
        return JsonWriter.writeAll(
                rules.settings(), (out, setting) -> setting(out, setting, rules.value(setting.name())));
    }

    /** Returns any text as a JSON string, quotes included, for a host that wraps these values in its own. */
    public static String quote(String text) {
        return JsonWriter.quote(text);
    }

    private static void refusal(JsonWriter out, Violation violation) {
        out.put("code", violation.code().id())
                .put("seat", violation.seat())
                .put("move", violation.move().toString())
                .put("message", violation.message())
                .put("messageKo", violation.koreanMessage());
    }

    private static void summary(JsonWriter out, RoundRecord record) {
        out.put("game", record.round().rules().game())
                .objects(
                        "tags",
                        record.tags(),
                        (json, tag) -> json.put("key", tag.key()).put("text", tag.text()))
                .optional("stakes", record.stakes(), BillJson::stakes)
                .objects("moves", record.round().history(), Json::made)
                .optional("result", record.round().result(), PlayJson::result)
                .objects("warnings", record.warnings(), PlayJson::warning);
    }

    private static void made(JsonWriter out, SeatMove<?> made) {
        out.put("seat", made.seat()).put("move", made.move().toString());
    }

    private static void setting(JsonWriter out, Setting setting, String value) {
        out.put("name", setting.name())
                .put("value", value)
                .put("standard", setting.standard())
                .strings("values", setting.values())
                .put("description", setting.englishDescription())
                .put("descriptionKo", setting.koreanDescription());
    }
}
