package io.github.hwatu.text.games;

import io.github.hwatu.gostop.play.GoStopEvent;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.PpeokStack;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.text.json.JsonWriter;
import java.util.OptionalInt;

/** The keys that 맞고 and 고스톱 add to their JSON. */
final class GoStopJson {
    private GoStopJson() {}

    static void move(JsonWriter out, GoStopMove move) {
        out.card("card", move.card())
                .card("floorCard", move.floorCard())
                .put("month", move.month() == 0 ? OptionalInt.empty() : OptionalInt.of(move.month()));
    }

    static void event(JsonWriter out, GoStopEvent event) {
        out.seat("seat", event.seat())
                .cards("cards", event.cards())
                .put("count", event.count())
                .kind("from", event.from())
                .kind("to", event.to())
                .seat("toSeat", event.toSeat())
                .cards("onto", event.onto())
                .put("points", event.points())
                .kind("moment", event.moment())
                .kind("question", event.question())
                .optional("result", event.result(), PlayJson::result);
    }

    static void view(JsonWriter out, GoStopView view) {
        out.put("leader", view.leader())
                .put("nagari", view.nagari())
                .kind("question", view.question())
                .cards("hand", view.hand())
                .put("stockSize", view.stockSize())
                .cards("floor", view.floor())
                .objects("stacks", view.stacks(), GoStopJson::stack)
                .card("flipped", view.flipped())
                .put("piOwed", view.piOwed())
                .numbers("goCalls", view.goCalls())
                .objects("seats", PlayJson.seats(view), (json, seat) -> seat(json, view, seat));
    }

    private static void stack(JsonWriter out, PpeokStack stack) {
        out.put("month", stack.month()).put("owner", stack.owner()).cards("buried", stack.buried());
    }

    private static void seat(JsonWriter out, GoStopView view, int seat) {
        out.put("handSize", view.handSize(seat))
                .cards("pile", view.pile(seat))
                .put("points", view.points(seat))
                .put("flipsLeft", view.flipsLeft(seat))
                .put("goes", view.goes(seat))
                .put("pointsAtLastGo", view.pointsAtLastGo(seat))
                .put("shakes", view.shakes(seat))
                .cards("shown", view.shown(seat))
                .put("bombs", view.bombs(seat))
                .put("ppeoks", view.ppeoks(seat))
                .put("openingBonus", view.openingBonus(seat));
    }

    static void result(JsonWriter out, GoStopResult result) {
        out.put("winner", result.winner())
                .numbers("losers", result.losers())
                .optional("bill", result.bill(), BillJson::bill)
                .numbers("openingBonuses", Lists.tabulate(result.figures().size(), result::openingBonus))
                .put("nextNagari", result.nextNagari());
    }
}
