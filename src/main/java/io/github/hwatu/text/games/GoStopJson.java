package io.github.hwatu.text.games;

import io.github.hwatu.game.Kind;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.gostop.play.Board;
import io.github.hwatu.gostop.play.BoardSeat;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.play.CueKind;
import io.github.hwatu.gostop.play.GoStopEvent;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopQuestion;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GoStopResultKind;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.InternalPlayReaders;
import io.github.hwatu.gostop.play.Moment;
import io.github.hwatu.gostop.play.PpeokStack;
import io.github.hwatu.gostop.play.Shodang;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.FactorKind;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.MissionKind;
import io.github.hwatu.gostop.score.ScoreItem;
import io.github.hwatu.gostop.score.WinKind;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.table.DebtKind;
import io.github.hwatu.text.json.JsonWriter;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** The keys that 맞고 and 고스톱 add to their JSON. */
public final class GoStopJson {
    private GoStopJson() {}

    static Stream<Kind[]> derivedKinds() {
        return Stream.of(
                GoStopMoveKind.values(),
                GoStopResultKind.values(),
                WinKind.values(),
                MissionKind.values(),
                FactorKind.values(),
                ScoreItem.values(),
                Moment.values(),
                GoStopQuestion.values(),
                GukjinPlacement.values(),
                CueKind.values(),
                DebtKind.values());
    }

    static void requireKnownKinds(Node move) {
        move.get("kind").kind(GoStopMoveKind.values());
        move.get("placement").optionalKind(GukjinPlacement.values());
    }

    static void move(JsonWriter out, GoStopMove move) {
        out.card("card", move.card())
                .card("floorCard", move.floorCard())
                .put("month", move.month() == 0 ? OptionalInt.empty() : OptionalInt.of(move.month()))
                .kind("placement", move.placement());
    }

    static void event(JsonWriter out, GoStopEvent event) {
        PlayJson.requireCut(InternalPlayReaders.GO_STOP, event);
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
                .optional("result", event.result(), PlayJson::result)
                .kind("placement", event.placement());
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
                .objects("seats", PlayJson.seats(view), (json, seat) -> seat(json, view, seat))
                .put("pushes", view.pushes())
                .optional("mission", view.mission(), GoStopJson::mission)
                .kind("gukjin", view.gukjin())
                .kind("gukjinForGood", view.gukjinForGood())
                .optional("shodang", view.shodang(), GoStopJson::shodang);
    }

    static void mission(JsonWriter out, Mission mission) {
        out.put("kind", mission.kind().id()).put("times", mission.times()).cards("cards", mission.cards());
    }

    static void shodang(JsonWriter out, Shodang shodang) {
        out.put("caller", shodang.caller())
                .cards("cards", shodang.cards())
                .numbers("accepted", shodang.accepted())
                .numbers("refused", shodang.refused());
    }

    public static void cue(JsonWriter out, Cue cue) {
        out.put("kind", cue.kind().id())
                .put("seat", cue.seat())
                .kind("set", cue.set())
                .cards("cards", cue.cards())
                .put("points", cue.points())
                .put("name", cue.ownSet().map(OwnSet::name).orElse(null))
                .put("ownSet", cue.ownSet().map(OwnSet::toString).orElse(null));
    }

    public static void board(JsonWriter out, Board board) {
        out.put("factor", board.factor()).objects("seats", board.seats(), GoStopJson::boardSeat);
    }

    static void boardSeat(JsonWriter out, BoardSeat seat) {
        out.object("score", seat.score(), BillJson::score)
                .cards("gwang", seat.gwang())
                .cards("yeolkkeut", seat.yeolkkeut())
                .cards("tti", seat.tti())
                .cards("pi", seat.pi())
                .put("piWorth", seat.piWorth());
    }

    static void stack(JsonWriter out, PpeokStack stack) {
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
                .put("openingBonus", view.openingBonus(seat))
                .put("heodangRun", view.heodangRun(seat));
    }

    static void result(JsonWriter out, GoStopResult result) {
        out.put("winner", result.winner())
                .numbers("losers", result.losers())
                .optional("bill", result.bill(), BillJson::bill)
                .numbers("openingBonuses", Lists.tabulate(result.figures().size(), result::openingBonus))
                .put("nextNagari", result.nextNagari())
                .put("nextPushes", result.nextPushes())
                .put("endedBy", result.endedBy())
                .numbers("forfeitPayees", result.forfeitPayees())
                .objects("forfeitBills", result.forfeitBills(), BillJson::bill)
                .optional("win", result.win(), WinJson::win);
    }
}
