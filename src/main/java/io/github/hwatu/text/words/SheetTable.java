package io.github.hwatu.text.words;

import io.github.hwatu.card.Warning;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.table.Sheet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The table of a sheet of any game, with the marks of its doubts. It is written a line at a time. */
public final class SheetTable {
    private static final int MOST_LINES_NAMED = 5;

    final Voice voice;
    final Consumer<String> out;
    private final List<List<String>> rows = new ArrayList<>();

    /** The lines that have a warning. */
    private final Set<Long> doubtful = new TreeSet<>();

    public SheetTable(Voice voice, Consumer<String> out) {
        this.voice = voice;
        this.out = out;
    }

    void begin(Sheet sheet) {
        sheet.warnings().forEach(warning -> doubtful.add(warning.line()));
        row("", "", sheet.players());
    }

    void entry(String number, String label, List<String> cells, long line) {
        row(number, label, doubtful.contains(line) ? Lists.plus(cells, "? " + lines(voice, List.of(line))) : cells);
    }

    void total(List<String> cells) {
        row(
                "",
                voice.say("합계", "Total"),
                doubtful.isEmpty() ? cells : Lists.plus(cells, "? " + waitingOn(voice, doubtful)));
    }

    private static String waitingOn(Voice voice, Collection<Long> lines) {
        return voice.say(lines(voice, lines) + " 확인 필요", "waits on " + lines(voice, lines));
    }

    private static String lines(Voice voice, Collection<Long> lines) {
        String first =
                lines.stream().limit(MOST_LINES_NAMED).map(String::valueOf).collect(Collectors.joining(", "));
        int more = lines.size() - MOST_LINES_NAMED;
        return voice.say(
                first + "번째 줄" + (more > 0 ? " 외 " + more + "줄" : ""),
                (lines.size() == 1 ? "line " : "lines ") + first + (more > 0 ? " and " + more + " more" : ""));
    }

    void listWhatWasNotCounted(Sheet sheet) {
        List<Warning> lines = sheet.notCounted();
        if (!lines.isEmpty()) {
            out.accept(voice.say("\n계산에 넣지 않은 줄\n", "\nNot counted\n"));
        }
        lines.forEach(line -> out.accept("  " + lines(voice, List.of(line.line())) + ": "
                + voice.say(line.koreanMessage(), line.message()) + "\n"));
    }

    void row(String number, String label, List<String> cells) {
        rows.add(Lists.concat(List.of(number, label), cells));
    }

    void printRows() {
        Layout.align(rows, out);
    }
}
