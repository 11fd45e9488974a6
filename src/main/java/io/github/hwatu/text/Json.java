package io.github.hwatu.text;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.card.Warning;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.Setting;
import io.github.hwatu.game.View;
import io.github.hwatu.game.Violation;
import io.github.hwatu.gostop.play.Board;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.InternalScoreReaders;
import io.github.hwatu.gostop.score.Score;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.PpongScore;
import io.github.hwatu.table.InternalTableReaders;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.text.games.BillJson;
import io.github.hwatu.text.games.Formats;
import io.github.hwatu.text.games.GoStopJson;
import io.github.hwatu.text.games.JsonRules;
import io.github.hwatu.text.games.JsonValues;
import io.github.hwatu.text.games.PlayJson;
import io.github.hwatu.text.games.PpongJson;
import io.github.hwatu.text.games.RecordJson;
import io.github.hwatu.text.games.WinJson;
import io.github.hwatu.text.json.JsonReader;
import io.github.hwatu.text.json.JsonWriter;
import java.util.List;
import java.util.function.Consumer;

/**
 * Writes values as JSON on one line, in the shapes that the manual gives, and reads those that a server sends to a
 * client. Later releases may add keys and kinds, and never remove or rename one.
 *
 * <p>What is read equals what was written. The readers take any order of keys, spacing or escapes, ignore keys that
 * they don't know, and are safe on untrusted text. Each throws {@link HwatuFormatException} with the path to the fault
 * if the value can't be true, or if the text is no JSON, has more than 1,000,000 characters or nests more than 64 deep.
 * Its code is {@code library-too-old} for a kind or a setting that this release does not have. Only {@link #readWin}
 * differs, since it takes requests that people write.
 */
public final class Json {
    private Json() {}

    /** Returns a view of any game, which is safe to send to its viewer. */
    public static String of(View<?> view) {
        return JsonWriter.writeOver(new char[Formats.of(view.rules()).lengthOfAView()], view, PlayJson::view);
    }

    /**
     * Returns an event of any game.
     *
     * @throws IllegalArgumentException if the event names hidden cards, unless it came from {@link Round#eventsFor},
     *     {@code forSeat}, {@code forSpectator} or a reader
     */
    public static String of(Event event) {
        return JsonWriter.write(event, PlayJson::event);
    }

    /**
     * Returns events as an array.
     *
     * @throws IllegalArgumentException if an event names hidden cards, unless it came from {@link Round#eventsFor},
     *     {@code forSeat}, {@code forSpectator} or a reader
     */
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

    /** Returns a win of any kind, as a result has it. */
    public static String of(Win win) {
        return JsonWriter.write(win, WinJson::win);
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

    /** Returns a board. */
    public static String of(Board board) {
        return JsonWriter.write(board, GoStopJson::board);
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

    /**
     * Gives what {@link #of(Sheet)} returns to the sink, piece by piece, for a sheet too long to hold as one string.
     */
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

    /**
     * Returns a table's rules as an object, which {@link #readRules} reads. For an options screen, see
     * {@link #of(Rules)}.
     */
    public static String ofRules(Rules rules) {
        return JsonWriter.write(rules, PlayJson::rules);
    }

    /** Reads what {@link #ofRules} wrote. */
    public static Rules readRules(String json) {
        return JsonValues.READER.read(json, JsonRules::read, Json::ofRules);
    }

    /** Reads a view of any game. It is of its game's own class, and carries the rules that the other readers need. */
    public static View<?> readView(String json) {
        return JsonValues.READER.<View<?>>readObject(json, JsonValues::view, PlayJson::view);
    }

    /** Reads an array of events from a table with these rules. Each is of its game's own class. */
    public static List<? extends Event> readEvents(Rules rules, String json) {
        return JsonValues.READER.read(json, events -> JsonValues.events(rules, events), Json::ofEvents);
    }

    /** Reads one event from a table with these rules. */
    public static Event readEvent(Rules rules, String json) {
        return JsonValues.READER.<Event>read(json, event -> JsonValues.event(rules, event), Json::of);
    }

    /** Reads a move of the game that has these rules. Whether it is legal is for a round or a view to say. */
    public static Move readMove(Rules rules, String json) {
        return JsonValues.READER.<Move>read(json, move -> JsonValues.move(rules, move), Json::of);
    }

    /** Reads a refusal of a move of the game that has these rules. */
    public static Violation readViolation(Rules rules, String json) {
        return JsonValues.READER.<Violation>read(json, violation -> JsonValues.violation(rules, violation), Json::of);
    }

    /**
     * Reads a result from a table with these rules. Its bill is worked out again, and must be the one that was sent.
     */
    public static Result readResult(Rules rules, String json) {
        return JsonValues.READER.<Result>read(json, result -> JsonValues.result(rules, result), Json::of);
    }

    /** Reads a bill. Its sums and products must be right; it does not say by which rules it was made. */
    public static Bill readBill(String json) {
        return JsonValues.READER.<Bill>read(json, InternalScoreReaders::bill, Json::of);
    }

    /**
     * Reads a win, which a person or another program may have written. It needs its {@code kind}, and the piles, counts
     * or points of that kind. Every other key may be left out, and cards may come in any order.
     *
     * <p>A slip must not change a bill in silence, so this reader is stricter than the others. It refuses a key that it
     * doesn't know unless that key is null, a key that comes twice, and a key that does not go with the kind. Whether
     * the win fits a table is for {@link ScoreCalculator#bill} to say.
     *
     * @throws HwatuFormatException with the path to the fault
     */
    public static Win readWin(String json) {
        return JsonReader.readRequest(json, InternalScoreReaders::win);
    }

    /** Reads a settlement. What is paid must follow from what is owed, the stakes and the purses. */
    public static Settlement readSettlement(String json) {
        return JsonValues.READER.<Settlement>read(json, InternalTableReaders::settlement, Json::of);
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
                .objects("tags", record.tags(), (json, tag) -> RecordJson.tag(json, tag.key(), tag.text()))
                .optional("stakes", record.stakes(), BillJson::stakes)
                .objects("moves", record.round().history(), RecordJson::made)
                .optional("result", record.round().result(), PlayJson::result)
                .objects("warnings", record.warnings(), PlayJson::warning);
    }

    private static void setting(JsonWriter out, Setting setting, String value) {
        out.put("name", setting.name())
                .put("value", value)
                .put("standard", setting.standard())
                .strings("values", setting.values())
                .put("description", setting.englishDescription())
                .put("descriptionKo", setting.koreanDescription())
                .put("title", setting.englishTitle())
                .put("titleKo", setting.koreanTitle())
                .strings("valuesKo", Lists.map(setting.values(), setting::koreanNameOf))
                .put("group", setting.group().id())
                .put("changesABill", setting.changesABill())
                .put("freeText", setting.isFreeText());
    }
}
