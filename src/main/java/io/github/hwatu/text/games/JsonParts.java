package io.github.hwatu.text.games;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Warning;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.game.support.CardReader;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.gostop.play.BoardSeat;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.play.PpeokStack;
import io.github.hwatu.gostop.play.Shodang;
import io.github.hwatu.gostop.score.Factor;
import io.github.hwatu.gostop.score.InternalScoreReaders;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.Payment;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.gostop.score.Score;
import io.github.hwatu.gostop.score.ScoreLine;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.table.SeatTransfer;
import io.github.hwatu.table.SheetRow;
import io.github.hwatu.table.Transfer;
import io.github.hwatu.text.json.JsonReader;
import io.github.hwatu.text.json.JsonWriter;
import java.util.List;
import java.util.function.Function;

/**
 * The JSON of the values that are only parts of what the exported API writes, for {@code hwatu-rules-jackson}. A mapper
 * meets them by themselves, and their shapes should be written down once. This class is no part of the API, but a
 * program may pair a released Jackson module with a later library, so keep its public methods.
 */
public final class JsonParts {
    private JsonParts() {}

    /** A card's code, or the id of any other constant, without quotes. */
    public static String wordOf(Enum<?> constant) {
        return constant instanceof Card ? constant.toString() : Text.id(constant);
    }

    public static String ofCards(List<Card> cards) {
        return "[" + String.join(",", Lists.map(cards, card -> JsonWriter.quote(card.toString()))) + "]";
    }

    public static String of(Payment payment) {
        return JsonWriter.write(payment, BillJson::payment);
    }

    public static String of(Factor factor) {
        return JsonWriter.write(factor, BillJson::factor);
    }

    public static String of(ScoreLine line) {
        return JsonWriter.write(line, BillJson::line);
    }

    public static String of(Stakes stakes) {
        return JsonWriter.write(stakes, BillJson::stakes);
    }

    public static String of(SeatTransfer transfer) {
        return JsonWriter.write(transfer, BillJson::transfer);
    }

    public static String of(PileCounts counts) {
        return JsonWriter.write(counts, WinJson::counts);
    }

    public static String of(Mission mission) {
        return JsonWriter.write(mission, GoStopJson::mission);
    }

    public static String of(Cue cue) {
        return JsonWriter.write(cue, GoStopJson::cue);
    }

    public static String of(BoardSeat seat) {
        return JsonWriter.write(seat, GoStopJson::boardSeat);
    }

    public static String of(PpeokStack stack) {
        return JsonWriter.write(stack, GoStopJson::stack);
    }

    public static String of(Shodang shodang) {
        return JsonWriter.write(shodang, GoStopJson::shodang);
    }

    public static String of(SheetRow row) {
        return JsonWriter.write(row, GoStopSheetJson::row);
    }

    public static String of(Transfer transfer) {
        return JsonWriter.write(transfer, GoStopSheetJson::transfer);
    }

    public static String of(Warning warning) {
        return JsonWriter.write(warning, PlayJson::warning);
    }

    public static String of(SeatMove<?> made) {
        return JsonWriter.write(made, RecordJson::made);
    }

    public static String ofTag(String key, String text) {
        return JsonWriter.write(key, (out, same) -> RecordJson.tag(out, key, text));
    }

    public static String ofReceiptLine(Kind kind, String id, String label, String figure, String note, CardSet cards) {
        return JsonWriter.write(
                kind,
                (out, same) -> out.put("kind", kind.id())
                        .put("id", id)
                        .put("label", label)
                        .put("figure", figure)
                        .put("note", note)
                        .cards("cards", cards));
    }

    /** Reads a card, or a constant of any other enum. */
    public static <T> T readWord(Class<T> type, String json) {
        return JsonReader.readRequest(
                json, word -> type.cast(type == Card.class ? word.card() : word.oneOf(constantsOf(type))));
    }

    private static Enum<?>[] constantsOf(Class<?> type) {
        return (Enum<?>[]) type.getEnumConstants();
    }

    public static CardSet readCardSet(String json) {
        return JsonReader.readRequest(json, CardReader.ofAnyTable()::set);
    }

    /** Reads a value that is written as a string with its text form. */
    public static <T> T readText(String json, Function<String, T> parse) {
        return JsonReader.readRequest(json, text -> parse.apply(text.text()));
    }

    public static PileCounts readCounts(String json) {
        return JsonReader.readRequest(json, InternalScoreReaders::counts);
    }

    public static Mission readMission(String json) {
        return JsonReader.readRequest(json, InternalScoreReaders::mission);
    }

    /** Stakes that stand alone come in requests, where a misspelt limit must not be lost in silence. */
    public static Stakes readStakes(String json) {
        return JsonReader.readRequest(json, stakes -> {
            stakes.requireOnlyKeys(List.of("coinsPerPoint", "limit"));
            return InternalScoreReaders.stakes(stakes);
        });
    }

    public static Score readScore(String json) {
        return JsonValues.READER.readObject(json, InternalScoreReaders::score, BillJson::score);
    }

    public static Warning readWarning(String json) {
        return JsonValues.READER.readObject(json, JsonParts::warning, PlayJson::warning);
    }

    private static Warning warning(Node warning) {
        return Warning.of(
                warning.get("code").text(),
                warning.get("line")
                        .optional(line -> line.amount(1, Long.MAX_VALUE))
                        .orElse(0L),
                warning.get("message").text(),
                warning.get("messageKo").text());
    }
}
