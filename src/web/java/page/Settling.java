package page;

import io.github.hwatu.table.PpongSheet;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.table.SheetRow;
import io.github.hwatu.text.Sheets;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A typed score sheet as a table, with its totals, transfers and warnings. */
final class Settling {
    private Settling() {}

    static Fields sheet(Request request) {
        Speech voice = request.voice();
        Sheet sheet = Sheets.read(request.text("text"));
        Fields table = new Fields()
                .put("headings", voice.wording.headings(sheet))
                .texts("players", sheet.players())
                .objects("warnings", sheet.warnings(), warning -> Doubts.of(warning, voice));
        return sheet instanceof ScoreSheet goStop ? goStop(table, goStop, voice) : ppong(table, (PpongSheet) sheet);
    }

    private static Fields goStop(Fields table, ScoreSheet sheet, Speech voice) {
        return table.objects("rows", sheet.rows(), row -> row(row, voice))
                .texts("totals", sheet.totals(), Speech::signed)
                .objects(
                        "transfers",
                        sheet.transfers(),
                        transfer -> new Fields()
                                .put("from", transfer.from())
                                .put("to", transfer.to())
                                .put("coins", voice.coins(transfer.coins())));
    }

    private static Fields row(SheetRow row, Speech voice) {
        String what = row.bill()
                .map(bill -> voice.points(bill.points()))
                .orElse(row.openingBonus().map(voice::name).orElse(voice.name(row.kind())));
        Fields fields = new Fields()
                .put("label", row.player().map(player -> player + " ").orElse("") + what)
                .texts("figures", row.paid(), coins -> coins == 0 ? "" : Speech.signed(coins))
                .put("isCapped", !row.paid().equals(row.owed()));
        row.bill().ifPresent(bill -> {
            Stream<String> names = Stream.concat(Stream.of(row.player().get()), row.payers().stream());
            fields.put("receipt", Receipts.of(bill, names.collect(Collectors.toList()), voice));
        });
        return fields;
    }

    private static Fields ppong(Fields table, PpongSheet sheet) {
        return table.objects(
                        "rows",
                        sheet.rounds(),
                        scores -> new Fields()
                                .put("label", "")
                                .texts("figures", scores, Speech::grouped)
                                .put("isCapped", false))
                .texts("totals", sheet.totals(), Speech::grouped)
                .texts("places", sheet.places(), Object::toString);
    }
}
