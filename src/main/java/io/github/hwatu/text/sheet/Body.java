package io.github.hwatu.text.sheet;

import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Spelling;
import io.github.hwatu.text.lines.LineReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The lines of a sheet that are no headings. Each is a row of a grid, an entry, nothing, or is not counted. */
final class Body {
    private static final int MOST_COLUMNS = 10_000;

    private final List<TypedLine> lines;
    private final Map<TypedLine, GridColumns> topRows;
    private final Entries entries;
    private final Roster roster;

    /** The lines that may be a title, and one that says that the grids have running totals. */
    private final TypedLine first;

    private final @Nullable TypedLine runningTitle;
    private final @Nullable Map<String, Long> running;
    private int lastWithAFigure;

    /** The columns of the grids so far that lie the other way. */
    private int sidewaysWidth;

    /** The top row of the last of them. */
    private List<Cell> sidewaysHeads = List.of();

    Body(
            List<TypedLine> lines,
            Map<TypedLine, GridColumns> topRows,
            Entries entries,
            Roster roster,
            TypedLine first,
            @Nullable TypedLine runningTitle) {
        this.lines = lines;
        this.topRows = topRows;
        this.entries = entries;
        this.roster = roster;
        this.first = first;
        this.runningTitle = runningTitle;
        this.running = runningTitle == null ? null : new HashMap<>();
    }

    /** Each column may cost a warning, so a sheet has only so many beside those of its players. */
    static int widened(int width, int more, TypedLine line) {
        if (width + more > MOST_COLUMNS) {
            throw line.fault(SheetFaults.SHEET_TOO_WIDE.of());
        }
        return width + Math.max(0, more);
    }

    /** A top row holds up to the next, or up to a grid that lies the other way. */
    void read() {
        lastWithAFigure = lines.size() - 1;
        while (lastWithAFigure > 0 && !Noise.hasFigure(lines.get(lastWithAFigure).text)) {
            lastWithAFigure--;
        }
        GridColumns columns = GridColumns.of(entries.names);
        int start = 0;
        for (int at = 0; at < lines.size(); at++) {
            GridColumns top = topRows.get(lines.get(at));
            boolean maySideways = top == null && !columns.isOfWinners();
            Sideways sideways = maySideways ? Sideways.at(lines, at, entries.names, entries.isPpong()) : null;
            if (top != null || sideways != null) {
                readUnder(columns, start, at);
                columns = top != null ? top : GridColumns.of(entries.names);
                at += sideways == null ? 0 : readSideways(sideways.under(sidewaysHeads), at) - 1;
                start = at + 1;
            }
        }
        readUnder(columns, start, lines.size());
        if (runningTitle != null && running != null) {
            entries.doubts.add(
                    runningTitle,
                    running.isEmpty()
                            ? SheetDoubts.LINE_LEFT_OUT.of(runningTitle.quoted(), Phrase.of(""))
                            : SheetDoubts.RUNNING_TOTALS.of());
        }
    }

    private void readUnder(GridColumns columns, int start, int end) {
        List<TypedLine> part = lines.subList(start, end);
        boolean isOfWinners = columns.isOfWinners() && !entries.isPpong();
        GridColumns ofPlayers = columns.isOfWinners() ? GridColumns.of(entries.names) : columns;
        GridEntries grid = entriesOf(Grid.among(
                Lists.filter(part, line -> !isOfWinners || WinnerRow.of(line, columns, entries.names) == null),
                ofPlayers,
                entries));
        List<TypedLine> wins = isOfWinners
                ? Lists.filter(part, line -> !entries.names.takenFrom(line.text).equals(line.text))
                : List.of();
        for (int at = start; at < end; at++) {
            TypedLine line = lines.get(at);
            WinnerRow row = isOfWinners ? WinnerRow.of(line, columns, entries.names) : null;
            entries.mayBeASum = at == lastWithAFigure || (at > 0 && Noise.endsWithARule(lines.get(at - 1).text));
            if (row != null) {
                row.enter(line, entries, !wins.isEmpty() && line.number < wins.get(wins.size() - 1).number);
            } else if (line != runningTitle && !grid.read(line)) {
                readEntry(line);
            }
        }
    }

    /** Returns how many lines it has. */
    private int readSideways(Sideways sideways, int at) {
        sidewaysWidth = widened(sidewaysWidth, sideways.width(), lines.get(at));
        sidewaysHeads = sideways.heads;
        Grid turned = sideways.turned(entries);
        if (entries.rounds + turned.lines.size() > LineReader.MAX_LINES) {
            throw lines.get(at).fault(SheetFaults.SHEET_TOO_LONG.of());
        }
        GridEntries grid = entriesOf(turned);
        for (GridLine round : turned.lines) {
            entries.mayBeASum = round == turned.lines.get(turned.lines.size() - 1);
            grid.read(round.line);
        }
        return sideways.lines.size();
    }

    private GridEntries entriesOf(Grid grid) {
        GridDoubts doubts = new GridDoubts(grid, entries);
        doubts.ofTheColumns(grid.columns.line == roster.line);
        return new GridEntries(grid, doubts, entries, running);
    }

    private void readEntry(TypedLine line) {
        boolean isTitle =
                line == first && Remark.isIdle(line.text) && !entries.isMeantAsAnEntry(line, entries.tokens(line.text));
        boolean isNothing =
                Noise.isNothing(line.text) && entries.names.takenFrom(line.text).equals(line.text);
        if (!isTitle && !isNothing && !entries.read(line)) {
            entries.doubts.leaveOut(
                    line,
                    Remark.OWN_WORDS.contains(line.firstWord())
                            ? Phrase.of("")
                            : Spelling.suggestion(line.firstWord(), Remark.OWN_WORDS));
        }
    }
}
