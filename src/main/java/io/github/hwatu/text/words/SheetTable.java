package io.github.hwatu.text.words;

import io.github.hwatu.internal.Lists;
import io.github.hwatu.table.PpongSheet;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.SheetRow;
import io.github.hwatu.table.Transfer;
import java.util.ArrayList;
import java.util.List;

/** A sheet as a table, with the transfers or the places below it. */
public final class SheetTable {
    private final Voice voice;
    private final List<List<String>> rows = new ArrayList<>();

    public SheetTable(Voice voice) {
        this.voice = voice;
    }

    public String of(ScoreSheet sheet) {
        row("", "", sheet.players());
        boolean capped = false;
        for (SheetRow entry : sheet.rows()) {
            String label = entry.bill()
                    .map(bill -> entry.player().get() + " " + voice.points(bill.points()))
                    .orElse(entry.player().map(seller -> seller + " ").orElse("")
                            + Terms.GO_STOP.name(entry.kind(), voice));
            boolean cut = !entry.paid().equals(entry.owed());
            capped |= cut;
            row(
                    String.valueOf(rows.size()),
                    label + (cut ? " *" : ""),
                    Lists.map(entry.paid(), coins -> coins == 0 ? "" : Voice.signed(coins)));
        }
        row("", voice.say("합계", "Total"), Lists.map(sheet.totals(), Voice::signed));
        String notes = (capped
                        ? voice.say(
                                "* 상한이나 밑천 때문에 덜 냈습니다.\n",
                                "* Less was paid than owed, by the limit or an empty purse.\n")
                        : "")
                + (sheet.nagari() > 0
                        ? voice.say("다음 판으로 넘어간 나가리: ", "Nagari carried to the next round: ") + sheet.nagari() + "\n"
                        : "");
        return Layout.align(rows) + notes + "\n" + transfers(sheet.transfers());
    }

    private String transfers(List<Transfer> transfers) {
        if (transfers.isEmpty()) {
            return voice.say("주고받을 돈이 없습니다.\n", "Nobody owes anything.\n");
        }
        return voice.say("정산\n", "To settle\n")
                + Layout.align(Lists.map(
                        transfers,
                        transfer ->
                                List.of("  " + transfer.from(), "→", transfer.to(), Voice.number(transfer.coins()))));
    }

    public String of(PpongSheet sheet) {
        row("", "", sheet.players());
        sheet.rounds().forEach(scores -> row(String.valueOf(rows.size()), "", Lists.map(scores, Voice::number)));
        row("", voice.say("합계", "Total"), Lists.map(sheet.totals(), Voice::number));
        row("", voice.say("등수", "Place"), Lists.map(sheet.places(), String::valueOf));
        return Layout.align(rows);
    }

    private void row(String number, String label, List<String> cells) {
        List<String> row = new ArrayList<>(List.of(number, label));
        row.addAll(cells);
        rows.add(row);
    }
}
