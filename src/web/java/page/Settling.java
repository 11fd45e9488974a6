package page;

import io.github.hwatu.card.Warning;
import io.github.hwatu.table.PpongSheet;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.table.SheetRow;
import io.github.hwatu.text.Sheets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A typed score sheet as a table, with its totals, transfers and warnings. */
final class Settling {
    private Settling() {}

    static Fields sheet(Request request) {
        Speech voice = request.voice();
        Sheet sheet = Sheets.read(request.text("text"));
        // The lines that were not counted stand together, after the other doubts.
        List<Warning> warnings = new ArrayList<>(sheet.warnings());
        warnings.removeAll(new HashSet<>(sheet.notCounted()));
        warnings.addAll(sheet.notCounted());
        Fields table = new Fields()
                .put("headings", voice.wording.headings(sheet))
                .texts("players", sheet.players())
                .texts("waitsOn", List.copyOf(doubtful(sheet)), String::valueOf)
                .objects("warnings", warnings, warning -> Doubts.of(warning, voice));
        return sheet instanceof ScoreSheet goStop ? goStop(table, goStop, voice) : ppong(table, (PpongSheet) sheet);
    }

    private static Set<Long> doubtful(Sheet sheet) {
        return sheet.warnings().stream().map(Warning::line).collect(Collectors.toCollection(TreeSet::new));
    }

    private static Fields goStop(Fields table, ScoreSheet sheet, Speech voice) {
        Set<Long> doubtful = doubtful(sheet);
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

    private static Fields ppong(Fields table, PpongSheet sheet) {
        Set<Long> doubtful = doubtful(sheet);
        List<List<Long>> rounds = sheet.rounds();
        List<Long> lines = sheet.lines();
        return table.objects(
                        "rows",
                        IntStream.range(0, rounds.size()).boxed().collect(Collectors.toList()),
                        round -> new Fields()
                                .put("label", "")
                                .put("isRound", true)
                                .texts("figures", rounds.get(round), Speech::grouped)
                                .put("isCapped", false)
                                .put("isDoubtful", doubtful.contains(lines.get(round))))
                .texts("totals", sheet.totals(), Speech::grouped)
                .texts("places", sheet.places(), Object::toString);
    }
}
