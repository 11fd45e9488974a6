package io.github.hwatu.text.games;

import io.github.hwatu.card.Warning;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.game.support.GameReader;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.text.json.JsonWriter;
import java.util.List;
import java.util.OptionalLong;

/** The keys that a move, an event, a view, a result or a sheet has in every game. Its format adds the rest. */
public final class PlayJson {

    private PlayJson() {}

    public static void move(JsonWriter out, Move move) {
        out.put("text", move.toString()).put("kind", move.kind().id());
        Formats.addKeys(out, move);
    }

    public static void rules(JsonWriter out, Rules rules) {
        out.put("game", rules.game())
                .put("players", rules.players())
                .put("decks", decks(rules))
                .object("rules", rules, PlayJson::changes);
    }

    static int decks(Rules rules) {
        return rules.deck().size() / rules.deck().toSet().size();
    }

    public static void event(JsonWriter out, Event event) {
        out.put("kind", event.kind().id()).put("moveCount", event.moveCount());
        Formats.addKeys(out, event);
    }

    /** JSON is for clients, so each game refuses a host's event before it writes the cards. */
    static void requireCut(GameReader<?> game, Event event) {
        if (game.isForTheHost(event)) {
            throw Checks.refused(GameFaults.EVENT_NOT_CUT.of());
        }
    }

    public static void view(JsonWriter out, View<?> view) {
        out.put("game", view.rules().game())
                .put("players", view.rules().players())
                .object("rules", view.rules(), PlayJson::changes)
                .put("viewer", view.viewer())
                .put("step", view.step())
                .put("moveCount", view.moveCount())
                .seat("seatToMove", view.seatToMove())
                .objects("legalMoves", view.legalMoves(), PlayJson::move);
        Formats.addKeys(out, view);
        out.optional("result", view.result(), PlayJson::result);
    }

    public static void result(JsonWriter out, Result result) {
        out.put("kind", result.kind().id()).numbers("figures", result.figures()).put("nextLeader", result.nextLeader());
        Formats.addKeys(out, result);
    }

    public static void sheet(JsonWriter out, Sheet sheet) {
        Formats.addKeys(out, sheet);
        out.objects("warnings", sheet.warnings(), PlayJson::warning);
    }

    public static void warning(JsonWriter out, Warning warning) {
        out.put("line", warning.line() == 0 ? OptionalLong.empty() : OptionalLong.of(warning.line()))
                .put("code", warning.code())
                .put("message", warning.message())
                .put("messageKo", warning.koreanMessage());
    }

    static void changes(JsonWriter out, Rules rules) {
        out.entries(rules.changes());
    }

    static List<Integer> seats(View<?> view) {
        return Lists.tabulate(view.rules().players(), seat -> seat);
    }

    static JsonWriter sheetHeading(JsonWriter out, String game, Sheet sheet) {
        return out.put("game", game).strings("players", sheet.players()).numbers("totals", sheet.totals());
    }
}
