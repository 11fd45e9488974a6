package io.github.hwatu.text.sheet;

import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.lines.Line;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A grid that lies the other way, with a row for each player. It is turned, and then read as any other. */
final class Sideways {
    /** Its lines, from its top row if it has one. */
    final List<TypedLine> lines;

    /** What stands over each column of figures; empty without a top row. */
    final List<Cell> heads;

    private final List<SidewaysRow> rows;

    private Sideways(List<TypedLine> lines, List<Cell> heads, List<SidewaysRow> rows) {
        this.lines = lines;
        this.heads = heads;
        this.rows = rows;
    }

    /** The grid that starts at this line; null if none does. With {@link SheetNames#NONE}, any word may be a name. */
    static @Nullable Sideways at(List<TypedLine> lines, int at, SheetNames names, boolean isPpong) {
        if (at + 1 == lines.size()) {
            return null;
        }
        TypedLine first = lines.get(at);
        List<Cell> heads = mayBeATopRow(lines, at, names) ? heads(first) : List.of();
        boolean mayBeARow = mayStartWithAName(first, names)
                && (SidewaysRow.hasOnlyFigures(first, names) || SidewaysRow.hasOnlyFigures(lines.get(at + 1), names));
        if (heads.isEmpty() && !mayBeARow) {
            return null;
        }
        List<SidewaysRow> rows = new ArrayList<>();
        List<String> named = new ArrayList<>();
        int end = heads.isEmpty() ? at : at + 1;
        for (int next = end; next < Math.min(lines.size(), at + 2 * Players.MOST + 2); next++) {
            SidewaysRow row = SidewaysRow.of(lines.get(next), heads.size(), names, isPpong);
            boolean startsAnother = row != null && rows.size() > 1 && next + 1 < lines.size() && isATopRow(row, names);
            if (row != null && !startsAnother && !named.contains(row.name.text)) {
                rows.add(row);
                named.add(row.name.text);
                end = next + 1;
            } else if (next == at || !Noise.isNothing(lines.get(next).text)) {
                break;
            }
        }
        Sideways grid = new Sideways(lines.subList(at, end), heads, rows);
        return grid.players(names).size() > 1 && (isPpong || !grid.isOfWins()) ? grid : null;
    }

    /** Below the players, a row of rounds or dates heads the lines after it. */
    private static boolean isATopRow(SidewaysRow row, SheetNames names) {
        GridColumns.Kind corner = GridColumns.Kind.of(row.name, names);
        return (corner == GridColumns.Kind.ROUND || corner == GridColumns.Kind.DATE)
                && !heads(row.name.line).isEmpty();
    }

    /** Without a top row of its own, it goes on under that of the grid before, if it is as wide. */
    Sideways under(List<Cell> headsBefore) {
        return heads.isEmpty() && width() == headsBefore.size() ? new Sideways(lines, headsBefore, rows) : this;
    }

    private static boolean mayStartWithAName(TypedLine line, SheetNames names) {
        return names.isEmpty() || names.at(line.text, Line.skip(line.text, 0, Noise::isMark)) != null;
    }

    /** It names rounds and no player, and a name follows it, or a rule and then a name. */
    private static boolean mayBeATopRow(List<TypedLine> lines, int at, SheetNames names) {
        String text = lines.get(at).text;
        int next = at + 2 < lines.size() && !Noise.hasLetter(lines.get(at + 1).text, 0) ? at + 2 : at + 1;
        return (Noise.hasDigit(text) || text.contains("판"))
                && mayStartWithAName(lines.get(next), names)
                && names.before(text).equals(text);
    }

    /** The cells of a top row after its corner, such as "1판" or "1"; empty for any other line. */
    private static List<Cell> heads(TypedLine line) {
        List<Cell> cells = Cells.parted(line);
        int first = 0;
        while (first < cells.size() && isANote(cells.get(first))) {
            first++;
        }
        List<Cell> heads = cells.subList(first, Math.max(first, Cell.filled(cells)));
        List<Cell> corner = Cell.of(cells.subList(0, first), Cell.Kind.WORDS);
        List<Cell> numbers = Cell.of(heads, Cell.Kind.FIGURE);
        int counting = GridColumns.counting(numbers);
        // After a word that may be a name, a few numbers may be that player's figures.
        boolean mayBeAPlayers =
                !corner.isEmpty() && GridColumns.Kind.of(corner.get(0), SheetNames.NONE) == GridColumns.Kind.PLAYER;
        boolean counts = mayBeAPlayers ? counting == numbers.size() && counting > 2 : 2 * counting >= numbers.size();
        boolean isOfRounds =
                numbers.isEmpty() ? !Cell.of(heads, Cell.Kind.LABEL).isEmpty() : counts;
        boolean isMostlyWords = 2 * Cell.of(heads, Cell.Kind.WORDS).size() > heads.size();
        return isOfRounds && !isMostlyWords && corner.size() < 2 && cells.size() > 1 ? heads : List.of();
    }

    private static boolean isANote(Cell head) {
        return head.isBlank() || head.is(Cell.Kind.WORDS);
    }

    /** Rows that are all wins stay entries, unless they fill several columns of a top row with separators. */
    boolean isOfWins() {
        boolean isUnderColumns = !heads.isEmpty() && Cells.separatorOf(lines.get(0)) != ' ';
        return rows.stream().allMatch(row -> row.isAWin() && (row.filled() == 1 || !isUnderColumns));
    }

    /** The players whose rows it has. */
    List<String> players(SheetNames names) {
        return Lists.map(
                Lists.filter(rows, row -> names.isEmpty() ? row.isOfAPlayer(names) : names.has(row.name.text)),
                row -> row.name.typed);
    }

    /** The grid with a row for each round. Each stands on the first line, and each cell on its own. */
    Grid turned(Entries entries) {
        TypedLine first = lines.get(0);
        List<Cell> corner = heads.isEmpty() ? List.of() : List.of(Cells.cell(first, "round"));
        List<Cell> top = Lists.concat(corner, Lists.map(rows, row -> row.name));
        GridColumns columns = GridColumns.of(first, '\t', top, List.of(), entries.names);
        List<GridLine> rounds = new ArrayList<>();
        int width = linesUp(entries) ? width() : 0;
        for (int at = 0; at < width; at++) {
            int round = at;
            List<Cell> cells = Lists.map(rows, row -> row.cell(round));
            if (heads.isEmpty() || !isANote(heads.get(at))) {
                List<Cell> whole = heads.isEmpty() ? cells : Lists.prepend(heads.get(at), cells);
                TypedLine line = first.as(Text.spaced(Lists.map(whole, cell -> cell.isBlank() ? "0" : cell.typed)));
                rounds.add(GridLine.of(line, whole, columns, entries.isPpong()));
            }
        }
        doubtNotes(width, entries);
        return Grid.of(columns, rounds, entries);
    }

    /** Without a top row, it is as wide as most of its rows. */
    int width() {
        List<Integer> sizes = Lists.map(rows, row -> row.cells.size());
        return heads.isEmpty() ? Lists.sorted(sizes).get(sizes.size() / 2) : heads.size();
    }

    /** If one player has a cell too few or too many, no round can be read. Only notes may be left off a row's end. */
    private boolean linesUp(Entries entries) {
        int width = width();
        for (SidewaysRow row : Lists.filter(rows, each -> each.isOfAPlayer(entries.names))) {
            int size = Math.min(row.cells.size(), width);
            boolean isShort = size < width
                    && (heads.isEmpty() || !Lists.drop(heads, size).stream().allMatch(Sideways::isANote));
            if (isShort || row.filled() > width) {
                TypedLine line = row.name.line;
                entries.doubts.refuse(
                        line, Checks.refused(SheetFaults.ROW_OF_OTHER_LENGTH.of(row.cells.size(), width)));
                Lists.filter(lines, other -> other.number != line.number && Noise.hasDigit(other.text))
                        .forEach(other -> entries.doubts.leaveOut(other, Phrase.of("")));
                return false;
            }
        }
        return true;
    }

    /** A note on a player belongs to no round, so beside points it can only be named. */
    private void doubtNotes(int width, Entries entries) {
        boolean isBesidePoints = !entries.isPpong()
                && rows.stream().allMatch(row -> row.cells.stream().allMatch(cell -> cell.value() >= 0));
        for (SidewaysRow row : rows) {
            List<String> unread = new ArrayList<>();
            for (int at = 0; at < Math.min(width, heads.size()); at++) {
                Cell head = heads.get(at);
                if (isANote(head)
                        && !row.cell(at).isBlank()
                        && (isBesidePoints || GridColumns.Kind.of(head, entries.names) != GridColumns.Kind.NOTE)) {
                    unread.add(row.cell(at).typed);
                }
            }
            if (!unread.isEmpty()) {
                entries.doubts.add(row.name.line, SheetDoubts.WORDS_LEFT_OUT.of(Text.quote(Text.spaced(unread))));
            }
        }
    }
}
