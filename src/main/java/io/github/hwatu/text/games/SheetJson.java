package io.github.hwatu.text.games;

import io.github.hwatu.table.PpongSheet;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.table.SheetRow;
import io.github.hwatu.table.Transfer;
import io.github.hwatu.text.json.JsonWriter;

/** The JSON shapes of score sheets. */
final class SheetJson {
    private SheetJson() {}

    static void coins(JsonWriter out, ScoreSheet sheet) {
        heading(out, sheet.rules().game(), sheet)
                .put("nagari", sheet.nagari())
                .objects("rows", sheet.rows(), SheetJson::row)
                .objects("transfers", sheet.transfers(), SheetJson::transfer)
                .put("pushes", sheet.pushes())
                .object("stakes", sheet.stakes(), BillJson::stakes)
                .object("rules", sheet.rules(), PlayJson::changes)
                .numbers("leftToSettle", sheet.leftToSettle());
    }

    static void scores(JsonWriter out, PpongSheet sheet) {
        heading(out, "ppong", sheet)
                .rowsOfNumbers("rounds", sheet.rounds())
                .numbers("places", sheet.places())
                .numbers("lines", sheet.lines());
    }

    private static JsonWriter heading(JsonWriter out, String game, Sheet sheet) {
        return out.put("game", game).strings("players", sheet.players()).numbers("totals", sheet.totals());
    }

    private static void row(JsonWriter out, SheetRow row) {
        out.put("kind", row.kind().id())
                .put("player", row.player().orElse(null))
                .optional("bill", row.bill(), BillJson::bill)
                .numbers("owed", row.owed())
                .numbers("paid", row.paid())
                .numbers("totals", row.totals())
                .strings("payers", row.payers())
                .kind("openingBonus", row.openingBonus())
                .put("coins", row.coins())
                .put("line", row.line());
    }

    private static void transfer(JsonWriter out, Transfer transfer) {
        out.put("from", transfer.from()).put("to", transfer.to()).put("coins", transfer.coins());
    }
}
