package io.github.hwatu.text;

import io.github.hwatu.game.Event;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.View;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.play.GoStopEvent;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiEvent;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.ppong.PpongEvent;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongView;
import java.util.List;
import java.util.OptionalInt;

/** The JSON shapes of moves, events and views. */
final class PlayJson {
    private PlayJson() {}

    static JsonValue of(Move move) {
        JsonObject json = new JsonObject()
                .put("text", move.toString())
                .put("kind", move.kind().id());
        if (move instanceof GoStopMove goStop) {
            json.card("card", goStop.card())
                    .card("floorCard", goStop.floorCard())
                    .put("month", goStop.month() == 0 ? OptionalInt.empty() : OptionalInt.of(goStop.month()));
        } else if (move instanceof PpongMove ppong) {
            json.card("card", ppong.card()).put("bagaji", ppong.declaresBagaji());
        }
        return json.done();
    }

    static JsonValue of(Event event) {
        JsonObject json = new JsonObject().put("kind", event.kind().id()).put("moveCount", event.moveCount());
        if (event instanceof GoStopEvent goStop) {
            json.seat("seat", goStop.seat())
                    .cards("cards", goStop.cards())
                    .put("count", goStop.count())
                    .kind("from", goStop.from())
                    .kind("to", goStop.to())
                    .seat("toSeat", goStop.toSeat())
                    .cards("onto", goStop.onto())
                    .put("points", goStop.points())
                    .kind("moment", goStop.moment())
                    .kind("question", goStop.question())
                    .put("result", goStop.result(), BillJson::of);
        } else if (event instanceof PpongEvent ppong) {
            json.seat("seat", ppong.seat())
                    .cards("cards", ppong.cards())
                    .put("count", ppong.count())
                    .kind("from", ppong.from())
                    .kind("to", ppong.to())
                    .kind("question", ppong.question())
                    .put("result", ppong.result(), BillJson::of);
        } else if (event instanceof GwangpalgiEvent sale) {
            json.seat("seat", sale.seat())
                    .cards("cards", sale.cards())
                    .put("count", sale.count())
                    .numbers("playing", sale.playing())
                    .put("play", sale.play(), PlayJson::of);
        }
        return json.done();
    }

    static JsonValue of(View<?> view) {
        JsonObject rules = new JsonObject();
        view.rules().changes().forEach(rules::put);
        JsonObject json = new JsonObject()
                .put("game", view.rules().game())
                .put("players", view.rules().players())
                .put("rules", rules.done())
                .put("viewer", view.viewer())
                .put("step", view.step())
                .put("moveCount", view.moveCount())
                .seat("seatToMove", view.seatToMove())
                .array("legalMoves", view.legalMoves(), PlayJson::of);
        if (view instanceof GoStopView goStop) {
            add(json, goStop);
        } else if (view instanceof PpongView ppong) {
            add(json, ppong);
        } else if (view instanceof GwangpalgiView sale) {
            json.put("leader", sale.leader())
                    .put("nagari", sale.nagari())
                    .cards("hand", sale.hand())
                    .numbers("playing", sale.playing())
                    .numbers("folded", sale.folded())
                    .numbers("sold", sale.sold())
                    .put("play", sale.play(), PlayJson::of);
        }
        return json.put("result", view.result(), BillJson::of).done();
    }

    private static void add(JsonObject json, GoStopView view) {
        json.put("leader", view.leader())
                .put("nagari", view.nagari())
                .kind("question", view.question())
                .cards("hand", view.hand())
                .put("stockSize", view.stockSize())
                .cards("floor", view.floor())
                .array(
                        "stacks",
                        view.stacks(),
                        stack -> new JsonObject()
                                .put("month", stack.month())
                                .put("owner", stack.owner())
                                .cards("buried", stack.buried())
                                .done())
                .card("flipped", view.flipped())
                .put("piOwed", view.piOwed())
                .numbers("goCalls", view.goCalls())
                .array(
                        "seats",
                        seats(view),
                        seat -> new JsonObject()
                                .put("handSize", view.handSize(seat))
                                .cards("pile", view.pile(seat))
                                .put("points", view.points(seat))
                                .put("flipsLeft", view.flipsLeft(seat))
                                .put("goes", view.goes(seat))
                                .put("pointsAtLastGo", view.pointsAtLastGo(seat))
                                .put("shakes", view.shakes(seat))
                                .cards("shown", view.shown(seat))
                                .put("bombs", view.bombs(seat))
                                .put("ppeoks", view.ppeoks(seat))
                                .put("openingBonus", view.openingBonus(seat))
                                .done());
    }

    private static void add(JsonObject json, PpongView view) {
        json.put("leader", view.leader())
                .put("decks", view.rules().decks())
                .kind("question", view.question())
                .cards("hand", view.hand())
                .put("stockSize", view.stockSize())
                .put("bagajiMonth", view.bagajiMonth())
                .cards("discards", view.discards())
                .card("openDiscard", view.openDiscard())
                .array(
                        "seats",
                        seats(view),
                        seat -> new JsonObject()
                                .put("handSize", view.handSize(seat))
                                .cards("pile", view.pile(seat))
                                .put("bagaji", view.hasBagaji(seat))
                                .done());
    }

    private static List<Integer> seats(View<?> view) {
        return Rounds.bySeat(view.rules().players(), seat -> seat);
    }
}
