package page;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.SheetRow;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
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
        return table.put("rules", Catalogue.settings(sheet.rules(), voice))
                .texts("changedRules", List.copyOf(sheet.rules().changes().keySet()))
                .put("stake", String.valueOf(sheet.stakes().coinsPerPoint()))
                .put("factor", ScoreCalculator.of(sheet.rules()).standingFactor(sheet.nagari(), sheet.pushes()))
                .objects("rows", sheet.rows(), row -> row(row, voice).put("isDoubtful", doubtful.contains(row.line())))
                .texts("totals", sheet.totals(), Speech::signed)
                .objects(
                        "transfers",
                        sheet.transfers(),
                        transfer -> new Fields()
                                .put("from", transfer.from())
                                .put("to", transfer.to())
                                .put("amount", String.valueOf(transfer.coins()))
                                .put("coins", voice.coins(transfer.coins())));
    }

    private static Fields row(SheetRow row, Speech voice) {
        Fields fields = new Fields()
                .put("label", voice.wording.describe(row))
                .put("line", row.line())
                .put("entry", entry(row))
                .put("isRound", row.kind().isRound())
                .texts("figures", row.paid(), coins -> coins == 0 ? "" : Speech.signed(coins))
                .put("isCapped", !row.paid().equals(row.owed()));
        row.bill().ifPresent(bill -> {
            Stream<String> names = Stream.concat(Stream.of(row.player().get()), row.payers().stream());
            fields.put("receipt", Receipts.of(voice.wording.receiptLines(bill), names.collect(Collectors.toList())));
        });
        return fields;
    }

    /**
     * What the evening's form needs in order to open the row again. It may leave things out, since the form opens a row
     * only after checking that it would write the same row back.
     */
    private static Fields entry(SheetRow row) {
        Fields entry = new Fields()
                .put("kind", row.kind().id())
                .put("player", row.player().orElse(""))
                .texts("payers", row.payers())
                .put("coins", String.valueOf(row.coins()))
                .put("sold", row.cardsSold());
        row.win()
                .ifPresent(win -> entry.put("way", win.kind().id())
                        .put(
                                "points",
                                win.points().isPresent()
                                        ? String.valueOf(win.points().getAsInt())
                                        : "")
                        .texts("piles", win.piles(), CardSet::toString)
                        .texts("counts", win.counts(), PileCounts::toString)
                        .texts("sets", win.sets(), OwnSet::name)
                        .put("goes", win.goes())
                        .put("shakes", win.shakes())
                        .put("bombs", win.bombs())
                        .put("mission", win.missionFactor())
                        .texts("marks", marks(win, row.payers().size())));
        return entry;
    }

    /** The sheet's words after the winner's name, and then those after each loser's. */
    private static List<String> marks(Win win, int losers) {
        List<String> marks =
                new ArrayList<>(List.of(word(win.hasMeongtta(), "meongtta") + word(win.hasYeokgo(), "yeokgo")));
        for (int at = 0; at < losers; at++) {
            marks.add(word(win.hasPibak(at), "pibak")
                    + word(win.hasGwangbak(at), "gwangbak")
                    + word(win.hasTtibak(at), "ttibak")
                    + word(win.hasMeongbak(at), "meongbak")
                    + word(win.gobak().equals(OptionalInt.of(at)), "gobak")
                    + word(win.shodang().equals(OptionalInt.of(at)), "shodang"));
        }
        return marks;
    }

    private static String word(boolean applies, String word) {
        return applies ? word + " " : "";
    }
}
