package io.github.hwatu.text.games;

import io.github.hwatu.gostop.play.GwangpalgiEvent;
import io.github.hwatu.gostop.play.GwangpalgiResult;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.gostop.play.InternalPlayReaders;
import io.github.hwatu.text.json.JsonWriter;

/** The keys that 광팔기 adds to its JSON. */
final class GwangpalgiJson {
    private GwangpalgiJson() {}

    static void event(JsonWriter out, GwangpalgiEvent event) {
        PlayJson.requireCut(InternalPlayReaders.GWANGPALGI, event);
        out.seat("seat", event.seat())
                .cards("cards", event.cards())
                .put("count", event.count())
                .numbers("playing", event.playing())
                .optional("play", event.play(), PlayJson::event)
                .seat("toSeat", event.toSeat());
    }

    static void view(JsonWriter out, GwangpalgiView view) {
        out.put("leader", view.leader())
                .put("nagari", view.nagari())
                .cards("hand", view.hand())
                .numbers("playing", view.playing())
                .numbers("folded", view.folded())
                .numbers("sold", view.sold())
                .optional("play", view.play(), PlayJson::view)
                .put("pushes", view.pushes())
                .optional("mission", view.mission(), GoStopJson::mission)
                .numbers("foldedBefore", view.foldedBefore());
    }

    static void result(JsonWriter out, GwangpalgiResult result) {
        out.numbers("playing", result.playing())
                .numbers("sold", result.sold())
                .numbers("payers", result.payers())
                .numbers("saleFigures", result.saleFigures())
                .object("play", result.play(), PlayJson::result);
    }
}
