package io.github.hwatu.text.sheet;

import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A line of a grid, with each way to read it. */
final class GridLine {
    private static final Pattern EMPTY_CELL = Pattern.compile("(?:^ *[,;]|[,;|/\t] *[,;|/\t]).*[0-9]");

    final TypedLine line;

    /** It is empty for a line of a very long grid, which is cut again whenever it is needed. */
    final List<Row> readings = new ArrayList<>();

    /** Whether its cells did not fit as they were parted, so that its figures were taken one after another. */
    boolean isRegrouped;

    /** Whether it starts with the next round's number, and whether with that or the number of the round before. */
    boolean startsWithTheNext;

    boolean isInSequence;

    private final GridColumns columns;
    private final boolean isPpong;

    private GridLine(TypedLine line, GridColumns columns, boolean isPpong) {
        this.line = line;
        this.columns = columns;
        this.isPpong = isPpong;
    }

    /** A row whose cells are known. */
    static GridLine of(TypedLine line, List<Cell> cells, GridColumns columns, boolean isPpong) {
        GridLine row = new GridLine(line, columns, isPpong);
        row.fits(cells, true);
        return row;
    }

    /** Tries each separator in turn, and then spaces. Returns null for a line that is no row. */
    static @Nullable GridLine of(TypedLine line, GridColumns columns, Entries entries, boolean followsARow) {
        GridLine row = new GridLine(line, columns, entries.isPpong());
        boolean startsWithAName = entries.names.at(line.text, Noise.start(line.text, entries.names)) != null;
        if (startsWithAName && columns.separator == ' ') {
            return null;
        }
        String separators = Cells.separatorsOf(line);
        boolean isAsTheTopRow = separators.indexOf(columns.separator) >= 0;
        boolean fits = isAsTheTopRow && row.fitsParted(columns.separator);
        boolean isSurelyARow = fits && (row.hasAFigure() || !entries.isAnEntry(line));
        if (!isSurelyARow && (startsWithAName || !isARow(line, isAsTheTopRow, entries, followsARow))) {
            return null;
        }
        for (int at = 0; !fits && at < separators.length(); at++) {
            fits = separators.charAt(at) != columns.separator && row.fitsParted(separators.charAt(at));
        }
        if (!fits) {
            row.isRegrouped = isAsTheTopRow || hasAnEmptyCell(line);
            row.trySpaces(entries.names);
        }
        return row.readings.isEmpty() ? null : row;
    }

    /** A line that is an entry stays one. */
    private static boolean isARow(TypedLine line, boolean isAsTheTopRow, Entries entries, boolean followsARow) {
        if (Noise.isNothing(line.text)) {
            List<Cell> cells = Cells.parted(line);
            return isScores(line, entries)
                    || (cells.size() == entries.names.all().size()
                            && cells.stream().allMatch(Cell::isBlank));
        }
        if (!Noise.hasDigit(line.text) && !Noise.hasAnyOf(line.text, "백천만")) {
            return false;
        }
        List<Cell> cells = Cells.labelled(line, line.text.replace(',', ';'), entries.names);
        int figures = Cell.of(cells, Cell.Kind.FIGURE).size();
        List<Cell> words = Cell.of(cells, Cell.Kind.WORDS);
        if (figures > 1 || (figures == 1 && !words.isEmpty() && words.get(0).isStrange(entries.names))) {
            return true;
        }
        if (!words.isEmpty()) {
            return isAsTheTopRow && cells.size() > 1 && !entries.isAnEntry(line);
        }
        boolean isParted = !Cells.separatorsOf(line).isEmpty() || line.text.contains(" -") || line.text.contains("- ");
        return (figures > 0 && isParted) || followsARow || isScores(line, entries);
    }

    /** Whether a line is nothing but a score for each player, though it may look like a date. */
    private static boolean isScores(TypedLine line, Entries entries) {
        return entries.isPpong() && PpongEntries.isScores(line, entries.names);
    }

    static boolean hasAnEmptyCell(TypedLine line) {
        return EMPTY_CELL.matcher(line.untrimmed()).find();
    }

    private boolean hasAFigure() {
        return readings.stream()
                .anyMatch(row -> row.fault == null
                        && !Cell.of(row.figures, Cell.Kind.FIGURE).isEmpty());
    }

    private boolean fitsParted(char separator) {
        List<Cell> apart = separator == '|' ? betweenBars() : Cells.parted(line, separator);
        boolean fits = fits(apart, true);
        if (separator == ',' && !isPpong) {
            for (List<Cell> cells : Cells.withThousands(line, apart, columns)) {
                fits |= fitsAsGains(cells, true);
            }
        }
        return fits;
    }

    /** Under a top row that no bars frame, a bar at the start of a full row follows an empty cell. */
    private List<Cell> betweenBars() {
        TypedLine top = columns.line;
        if (top != null && columns.separator == '|' && !top.text.startsWith("|") && line.text.startsWith("|")) {
            List<Cell> unframed = Cells.parted(line.as("|" + line.typed + "|"), '|');
            if (unframed.size() == columns.kinds.size()) {
                return unframed;
            }
        }
        return Cells.parted(line, '|');
    }

    private void trySpaces(SheetNames names) {
        // In 뽕 a comma parts two scores, and never the thousands of one.
        String text = isPpong ? line.text.replace(',', ';') : line.text;
        List<Cell> cells = Cells.labelled(line, text, names);
        if (fits(cells, false)) {
            return;
        }
        String shorter = Noise.withoutWhen(text);
        if (shorter.length() < text.length() && fits(Cells.labelled(line, shorter, names), false)) {
            isRegrouped |= !Noise.hasAnyOf(text.substring(shorter.length()), ":시m");
            return;
        }
        // What looks like a date may be figures, as in "12/25 5 30" and "2025 -2025". Dashes may only part gains.
        List<Cell> bare = Cells.spaced(line, text, 0, names);
        if (isPpong && PpongEntries.isScores(line, names)) {
            fits(bare, false);
        } else if (!isPpong && !fitsAsGains(bare, false)) {
            fitsAsGains(Lists.filter(cells, cell -> !cell.isBlank()), false);
        }
    }

    /** Adds the readings of these cells, and returns whether one of them fits. */
    private boolean fits(List<Cell> cells, boolean isParted) {
        List<Row> found = Row.readings(line, cells, isParted, columns, isPpong);
        readings.addAll(found);
        return found.stream().anyMatch(row -> row.fault == null);
    }

    /** The same, for cells that are a reading only where they add up to 0. */
    private boolean fitsAsGains(List<Cell> cells, boolean isParted) {
        return readings.addAll(Lists.filter(
                Row.readings(line, cells, isParted, columns, false), row -> row.fault == null && row.cancels()));
    }

    /** The number that it starts with, under any reading; 0 if there is none. */
    long number() {
        for (Row row : readings) {
            if (row.round != null && !row.isOfTotals) {
                return row.round.roundNumber();
            }
        }
        return 0;
    }
}
