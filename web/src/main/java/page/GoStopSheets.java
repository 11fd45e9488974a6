package page;

import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.SheetRow;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rows, totals and transfers of a sheet that is kept in coins. */
final class GoStopSheets {
    private GoStopSheets() {}

    static Fields of(Fields table, ScoreSheet sheet, Speech voice) {
        Set<Long> doubtful = Settling.doubtful(sheet);
        if (!sheet.leftToSettle().equals(sheet.totals())) {
            table.texts("left", sheet.leftToSettle(), Speech::signed);
        }
        return table.objects(
                        "rows", sheet.rows(), row -> row(row, voice).put("isDoubtful", doubtful.contains(row.line())))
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
        Fields fields = new Fields()
                .put("label", voice.wording.describe(row))
                .put("isRound", row.kind().isRound())
                .texts("figures", row.paid(), coins -> coins == 0 ? "" : Speech.signed(coins))
                .put("isCapped", !row.paid().equals(row.owed()));
        row.bill().ifPresent(bill -> {
            Stream<String> names = Stream.concat(Stream.of(row.player().get()), row.payers().stream());
            fields.put("receipt", Receipts.of(bill, names.collect(Collectors.toList()), voice));
        });
        return fields;
    }
}
