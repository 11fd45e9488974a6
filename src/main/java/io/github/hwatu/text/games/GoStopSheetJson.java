package io.github.hwatu.text.games;

import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.SheetRow;
import io.github.hwatu.table.Transfer;
import io.github.hwatu.text.json.JsonWriter;

/** The JSON of a sheet of 맞고 or 고스톱. */
final class GoStopSheetJson {
    private GoStopSheetJson() {}

    static void sheet(JsonWriter out, ScoreSheet sheet) {
        PlayJson.sheetHeading(out, sheet.rules().game(), sheet)
                .put("nagari", sheet.nagari())
                .objects("rows", sheet.rows(), GoStopSheetJson::row)
                .objects("transfers", sheet.transfers(), GoStopSheetJson::transfer)
                .put("pushes", sheet.pushes())
                .object("stakes", sheet.stakes(), BillJson::stakes)
                .object("rules", sheet.rules(), PlayJson::changes)
                .numbers("leftToSettle", sheet.leftToSettle());
    }

    static void row(JsonWriter out, SheetRow row) {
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

    static void transfer(JsonWriter out, Transfer transfer) {
        out.put("from", transfer.from()).put("to", transfer.to()).put("coins", transfer.coins());
    }
}
