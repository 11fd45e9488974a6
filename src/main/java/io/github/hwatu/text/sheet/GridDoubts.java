package io.github.hwatu.text.sheet;

import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Text;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names the columns of a {@link Grid}, and the rows that were entered, where they may mean something else. */
final class GridDoubts {
    /** Fewer scores than this run 1, 2, 3 by chance too often. */
    private static final int FEWEST_THAT_COUNT = 3;

    /** A heading that ends so may be a measure, or a name with its unit. */
    private static final Pattern MEASURE = Pattern.compile(
            ".*(?:\\)|점수|금액|잔액| 돈|배수|평균|최저|최고|순위|등수|요일|points|score|coins|balance|average|rank|factor)");

    private final Grid grid;
    private final SheetNames names;
    private final Doubts doubts;
    private final boolean isPpong;

    /** Whether every one of several rows starts with a dash, which is then a bullet. */
    private final boolean isBulleted;

    GridDoubts(Grid grid, Entries entries) {
        this.grid = grid;
        this.names = entries.names;
        this.doubts = entries.doubts;
        this.isPpong = entries.isPpong();
        this.isBulleted =
                grid.rounds().allMatch(Row::startsWithADash) && grid.rounds().count() > 1;
    }

    /** Where the sheet has its players from this top row alone, a heading is only supposed to be one. */
    void ofTheColumns(boolean areSupposed) {
        TypedLine top = grid.columns.line;
        List<String> owners = grid.columns.owners(names);
        for (int at = 0; top != null && at < owners.size(); at++) {
            String heading = grid.columns.players().get(at);
            if (!names.all().contains(heading)) {
                String owner = owners.get(at);
                Phrase taken = heading.equals(owner) ? SheetDoubts.LEFT_OUT : SheetDoubts.TAKEN_AS.with(owner);
                doubts.add(top, SheetDoubts.COLUMN_OF_NO_PLAYER.of(Text.quote(heading), taken));
            } else if (areSupposed
                    && column(at).allMatch(Cell::isBlank)
                    && column(at).findAny().isPresent()) {
                doubts.add(top, SheetDoubts.PLAYER_WITHOUT_FIGURES.of(Text.quote(heading)));
            } else if (areSupposed && MEASURE.matcher(Text.fold(heading)).matches()) {
                doubts.add(top, SheetDoubts.NAME_TAKEN_WHOLE.of(Text.quote(heading), owners.size()));
            }
        }
        for (int at = 0; top != null && at < grid.columns.kinds.size(); at++) {
            if (grid.columns.kinds.get(at) == GridColumns.Kind.UNKNOWN) {
                String heading = Text.quote(grid.columns.headings.get(at));
                doubts.add(top, SheetDoubts.COLUMN_OF_NO_PLAYER.of(heading, SheetDoubts.TAKEN_AS_NOTES));
            }
        }
        if (top != null && areSupposed) {
            ofAFirstHeadingLikeAName(top);
        }
        if (isPpong) {
            ofAFirstColumnLikeRounds(owners.get(0), areSupposed);
        }
    }

    /** Rows that spaces separate may each lack a cell, and a few scores may run 1, 2 by chance. */
    private void ofAFirstHeadingLikeAName(TypedLine top) {
        Cell corner = Cells.cell(top, grid.columns.headings.get(0));
        boolean isTakenForRounds = grid.columns.kinds.get(0) == GridColumns.Kind.ROUND
                && GridColumns.Kind.of(corner, names) == GridColumns.Kind.PLAYER
                && !GridColumns.isATitle(corner);
        if (isTakenForRounds
                && (grid.columns.separator == ' ' || (isPpong && grid.rounds().count() < FEWEST_THAT_COUNT))) {
            doubts.add(top, SheetDoubts.NAME_TAKEN_FOR_ROUNDS.of(Text.quote(corner.typed)));
        }
    }

    private void ofAFirstColumnLikeRounds(String owner, boolean areSupposed) {
        List<Cell> first = column(0).collect(Collectors.toList());
        int counting = GridColumns.counting(first);
        boolean counts =
                areSupposed ? 2 * counting > first.size() : counting == first.size() && counting >= FEWEST_THAT_COUNT;
        Row row = counts ? grid.rounds().findFirst().get() : null;
        if (row != null && row.round == null) {
            doubts.add(
                    grid.columns.line != null ? grid.columns.line : row.line, SheetDoubts.COLUMN_LIKE_ROUNDS.of(owner));
        }
    }

    private Stream<Cell> column(int at) {
        return grid.rounds().filter(row -> at < row.figures.size()).map(row -> row.figures.get(at));
    }

    /** The notes of a row of points have been read with its entry. A total may be the row's, or a column's so far. */
    void of(GridLine source, Row row, boolean hasReadItsNotes, List<Long> sums) {
        ofItsCells(source, row);
        ofItsSigns(row);
        for (Cell total : Cell.of(row.totals, Cell.Kind.FIGURE)) {
            if (total.value() != row.sum() && !sums.contains(total.value())) {
                doubts.add(total.line, SheetDoubts.TOTAL_DIFFERS.of(row.sum()));
            }
        }
        // A note is only a note, unless it calls the round off, or opens a quote that runs on into the next line.
        List<String> unread = Lists.concat(
                row.strays,
                Lists.filter(
                        row.notes,
                        note -> note.startsWith("\"")
                                || SheetWord.VOID.spellings.stream().anyMatch(note::contains)));
        if (!unread.isEmpty() && !hasReadItsNotes) {
            doubts.add(row.line, SheetDoubts.WORDS_LEFT_OUT.of(Text.quote(Text.spaced(unread))));
        }
        boolean hasWords = !row.notes.isEmpty() || !row.strays.isEmpty() || !row.totals.isEmpty();
        doubts.accountForSigns(
                hasWords ? row.line.as(Text.spaced(Lists.map(row.figures, cell -> cell.typed))) : row.line, names);
    }

    private void ofItsCells(GridLine source, Row row) {
        if (source.isRegrouped || grid.isShifted(row)) {
            doubts.add(row.line, SheetDoubts.CELLS_OUT_OF_LINE.of(row.clean()));
        } else if (grid.isNumberedAlone(source, row)) {
            doubts.add(row.line, SheetDoubts.NUMBER_BEFORE_SCORES.of());
        } else if (grid.lacksItsNumber(row) && !doubts.isLeftOut(row.line)) {
            doubts.add(row.line, SheetDoubts.ROUND_NUMBER_MISSING.of());
        }
        if (isPpong && row.lead.isEmpty() && PpongEntries.mayHaveADate(row.line, names)) {
            doubts.add(row.line, SheetDoubts.DATE_AS_SCORES.of(row.line.quoted()));
        }
    }

    /** A dash that leads a row may be a minus, unless the row adds up to 0 without it. */
    private void ofItsSigns(Row row) {
        Cell unclear = row.unclear();
        Cell first = row.figures.get(0);
        if (unclear != null) {
            doubts.add(unclear.line, unclear.figure.signUnclear());
        } else if (row.startsWithADash() && !isBulleted && first.value() > 0 && (isPpong || !row.cancels())) {
            doubts.add(row.line, first.figure.signUnclear());
        }
    }
}
