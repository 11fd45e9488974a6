package io.github.hwatu.text.sheet;

import io.github.hwatu.internal.Lists;
import io.github.hwatu.text.lines.Line;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A row of a grid that lies the other way: a name, or the word for totals or notes, and a cell for each round. */
final class SidewaysRow {
    final Cell name;
    final List<Cell> cells;

    private SidewaysRow(Cell name, List<Cell> cells) {
        this.name = name;
        this.cells = cells;
    }

    /** A quick first look, since most lines that start with a name have one figure, or a word after the first. */
    static boolean hasOnlyFigures(TypedLine line, SheetNames names) {
        String text = line.text;
        int end = endOfName(text, names);
        int afterTheFirst = Noise.endOfDigits(text, Line.skip(text, end, c -> !Character.isDigit(c)));
        return Line.skip(text, end, c -> !Character.isLetter(c) || "점원십백천만".indexOf(c) >= 0) == text.length()
                && (Noise.hasDigit(text.substring(afterTheFirst))
                        || Noise.hasAnyOf(line.untrimmed().substring(end), ",;|\t-"));
    }

    private static int endOfName(String text, SheetNames names) {
        int start = Line.skip(text, 0, Noise::isMark);
        String name = names.at(text, start);
        return name != null ? start + name.length() : Line.skip(text, start, c -> !Noise.isMark(c));
    }

    /** The line as a row under a top row of so many rounds, or of 0 without one; null if it is no such row. */
    static @Nullable SidewaysRow of(TypedLine line, int width, SheetNames names, boolean isPpong) {
        SidewaysRow parted = parted(line);
        SidewaysRow spaced = spaced(line, names, isPpong);
        boolean hasThousands = parted != null && width > 0 && parted.filled() > width && spaced.cells.size() == width;
        SidewaysRow row = parted == null || (hasThousands && !GridLine.hasAnEmptyCell(line)) ? spaced : parted;
        if (row.cells.size() < (width > 0 ? 1 : 2) || row.name.isAnAmount() || row.name.is(Cell.Kind.LABEL)) {
            return null;
        }
        List<Cell> words = Lists.filter(row.cells, cell -> !cell.isAnAmount());
        if (SheetNames.isReserved(row.name.text) && row.isOfAPlayer(names)) {
            return null;
        }
        if (!names.isEmpty() && !names.has(row.name.text) && row.isOfAPlayer(names)) {
            return words.isEmpty() && row.name.isStrange(names) ? row : null;
        }
        // Words of a sheet make the line an entry, unless it has a cell for each of the top row's.
        boolean isUnderTheTopRow = row == parted && width > 0 && row.cells.size() >= width;
        boolean hasOneSlip = words.size() == 1 && words.get(0).isStrange(names);
        return isUnderTheTopRow || words.isEmpty() || hasOneSlip ? row : null;
    }

    private static @Nullable SidewaysRow parted(TypedLine line) {
        char separator = Cells.separatorOf(line);
        List<Cell> cells = Cells.parted(line, separator);
        int name = 0;
        while (name < cells.size() && cells.get(name).is(Cell.Kind.EMPTY)) {
            name++;
        }
        if (separator == ' ' || name + 1 >= cells.size()) {
            return null;
        }
        // In "엄마: 7,,15" a colon parts the name from the first cell.
        String first = cells.get(name).typed;
        int colon = first.indexOf(':');
        Cell head = Cells.cell(line, colon < 0 ? first : first.substring(0, colon));
        List<Cell> rest = Lists.drop(cells, name + 1);
        boolean hasACell = colon >= 0 && (separator == ',' || colon + 1 < first.length());
        // In "엄마: 1,500, -300" only a comma with a space after it parts two cells.
        boolean isSpaced = separator == ',' && line.text.contains(", ") && line.text.matches(".*[0-9],[0-9]{3}.*");
        return TopRow.hasAFigure(head.text) || isSpaced
                ? null
                : new SidewaysRow(
                        head, hasACell ? Lists.prepend(Cells.cell(line, first.substring(colon + 1)), rest) : rest);
    }

    private static SidewaysRow spaced(TypedLine line, SheetNames names, boolean isPpong) {
        int end = endOfName(line.text, names);
        String name = line.typed.substring(Math.min(end, Line.skip(line.text, 0, Noise::isMark)), end);
        String text = isPpong ? line.text.replace(',', ';') : line.text;
        List<Cell> cells = Cells.spaced(line, text, end, names);
        // A slip such as "1O" is one cell, and not the start of a note.
        boolean hasASlip = Cell.of(cells, Cell.Kind.WORDS).stream()
                .anyMatch(cell -> Noise.hasDigit(cell.text) && cell.isStrange(names));
        return new SidewaysRow(
                Cells.cell(line, name),
                hasASlip ? Cells.parted(line.as(line.typed.substring(end).replaceFirst("^:", "")), ' ') : cells);
    }

    boolean isOfAPlayer(SheetNames names) {
        return GridColumns.Kind.of(name, names) == GridColumns.Kind.PLAYER;
    }

    /** How many cells it has, without the empty ones at its end. */
    int filled() {
        return Cell.filled(cells);
    }

    Cell cell(int round) {
        return round < cells.size() ? cells.get(round) : Cells.cell(name.line, "");
    }

    /** Whether it is a win too: points, and then nothing but the coins that they come to, as in "엄마 7 700". */
    boolean isAWin() {
        long points = cell(0).value();
        return points > 0
                && points <= Amount.MOST_POINTS
                && Cell.of(Lists.drop(cells, 1), Cell.Kind.FIGURE).stream()
                        .allMatch(cell -> cell.isInCoins() || Math.abs(cell.value()) >= Amount.FEWEST_COINS);
    }
}
