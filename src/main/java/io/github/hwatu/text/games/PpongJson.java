package io.github.hwatu.text.games;

import io.github.hwatu.ppong.InternalPpongReaders;
import io.github.hwatu.ppong.PpongEvent;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongResult;
import io.github.hwatu.ppong.PpongScore;
import io.github.hwatu.ppong.PpongView;
import io.github.hwatu.table.PpongSheet;
import io.github.hwatu.text.json.JsonWriter;

/** The keys that 뽕 adds to its JSON. */
public final class PpongJson {
    private PpongJson() {}

    static void move(JsonWriter out, PpongMove move) {
        out.card("card", move.card()).put("bagaji", move.declaresBagaji());
    }

    static void event(JsonWriter out, PpongEvent event) {
        PlayJson.requireCut(InternalPpongReaders.PPONG, event);
        out.seat("seat", event.seat())
                .cards("cards", event.cards())
                .put("count", event.count())
                .kind("from", event.from())
                .kind("to", event.to())
                .kind("question", event.question())
                .optional("result", event.result(), PlayJson::result);
    }

    static void view(JsonWriter out, PpongView view) {
        out.put("leader", view.leader())
                .put("decks", view.rules().decks())
                .kind("question", view.question())
                .cards("hand", view.hand())
                .put("stockSize", view.stockSize())
                .put("bagajiMonth", view.bagajiMonth())
                .cards("discards", view.discards())
                .card("openDiscard", view.openDiscard())
                .objects("seats", PlayJson.seats(view), (json, seat) -> seat(json, view, seat));
    }

    private static void seat(JsonWriter out, PpongView view, int seat) {
        out.put("handSize", view.handSize(seat)).cards("pile", view.pile(seat)).put("bagaji", view.hasBagaji(seat));
    }

    static void result(JsonWriter out, PpongResult result) {
        out.put("endedBy", result.endedBy())
                .put("discarder", result.discarder())
                .objects("scores", result.scores(), PpongJson::score);
    }

    public static void score(JsonWriter out, PpongScore score) {
        out.put("points", score.points())
                .put("reason", score.reason().id())
                .put("penalty", score.penalty())
                .kind("combination", score.combination());
    }

    static void sheet(JsonWriter out, PpongSheet sheet) {
        PlayJson.sheetHeading(out, "ppong", sheet)
                .rowsOfNumbers("rounds", sheet.rounds())
                .numbers("places", sheet.places())
                .numbers("lines", sheet.lines());
    }
}
