package io.github.hwatu.text.words;

import io.github.hwatu.internal.Lists;
import io.github.hwatu.table.PpongSheet;
import java.util.List;

/** A sheet of 뽕 as a table, with the places below it. */
public final class PpongSheetTable {
    private PpongSheetTable() {}

    public static String headings(Voice voice, PpongSheet sheet) {
        return voice.say(
                "뽕, " + sheet.players().size() + "명",
                "ppong, " + sheet.players().size() + " players");
    }

    public static void write(PpongSheet sheet, SheetTable table) {
        Voice voice = table.voice;
        table.begin(sheet);
        List<List<Long>> rounds = sheet.rounds();
        List<Long> lines = sheet.lines();
        for (int round = 0; round < rounds.size(); round++) {
            table.entry(String.valueOf(round + 1), "", Lists.map(rounds.get(round), Voice::number), lines.get(round));
        }
        table.total(Lists.map(sheet.totals(), Voice::number));
        table.row("", voice.say("등수", "Place"), Lists.map(sheet.places(), String::valueOf));
        table.printRows();
        table.listWhatWasNotCounted(sheet);
    }
}
