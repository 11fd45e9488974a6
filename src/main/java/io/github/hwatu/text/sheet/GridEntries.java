package io.github.hwatu.text.sheet;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Enters the rows of a {@link Grid}, each as the entry that it stands for: the scores of 뽕, each player's gain, a win
 * by points, or totals. A row that can't be read is named, and is not counted.
 */
final class GridEntries {
    private final Grid grid;
    private final GridDoubts gridDoubts;
    private final Entries entries;

    /** Under a title for running totals, each player's figure in the row before; otherwise null. */
    private final @Nullable Map<String, Long> running;

    /** Whose each player's column is, and what it adds up to so far. */
    private final List<String> players;

    private List<Long> sums;
    private final boolean hasALoss;
    private final boolean isOfPoints;

    /** The last row that has something written in it, and the last that has a figure other than 0. */
    private int lastFilled = -1;

    private int lastWon = -1;

    /** The row that is being read. */
    private int at = -1;

    GridEntries(Grid grid, GridDoubts gridDoubts, Entries entries, @Nullable Map<String, Long> running) {
        this.grid = grid;
        this.gridDoubts = gridDoubts;
        this.entries = entries;
        this.running = running;
        this.players = grid.columns.owners(entries.names);
        this.sums = Collections.nCopies(players.size(), 0L);
        boolean hasALoss = false;
        boolean hasAWin = false;
        for (int each = 0; each < grid.lines.size(); each++) {
            Row row = grid.row(grid.lines.get(each));
            if (!row.isOfTotals) {
                hasALoss = hasALoss || row.hasALoss();
                hasAWin = hasAWin || row.winner() >= 0;
                lastFilled = row.isEmpty() ? lastFilled : each;
                lastWon = row.isAllZero() ? lastWon : each;
            }
        }
        this.hasALoss = hasALoss;
        this.isOfPoints = !entries.isPpong() && !hasALoss && hasAWin;
    }

    /** Reads the next row if it is this line, and returns whether it was. */
    boolean read(TypedLine line) {
        if (at + 1 == grid.lines.size() || grid.lines.get(at + 1).line != line) {
            return false;
        }
        GridLine source = grid.lines.get(++at);
        Row row = grid.row(source);
        if (isNothing(source, row)) {
            return true;
        }
        try {
            if (row.fault != null) {
                throw Checks.refused(row.fault);
            }
            enter(source, row);
            gridDoubts.of(source, row, isOfPoints && !row.isOfTotals, sums);
        } catch (HwatuException refusal) {
            if (row.fault != null && isAnEntry(row) && entries.refusesTheSheet(line)) {
                entries.doubts.refuse(row.line, refusal);
            } else {
                entries.doubts.unreadable++;
                entries.doubts.leaveOut(row.line, refusal);
            }
        }
        return true;
    }

    /**
     * An empty row is nothing at the end, where its number was written ahead. One with no number is nothing anywhere,
     * but among wins that have no numbers either.
     */
    private boolean isNothing(GridLine source, Row row) {
        boolean isAtTheEnd = at > lastFilled && (row.fault == null || row.round == null || source.isInSequence);
        boolean mayBeARound = isOfPoints && row.lead.isEmpty() && row.isExact && !grid.lacksItsNumber(row);
        return row.isEmpty() && (isAtTheEnd || (row.isUnlabelled() && !mayBeARound));
    }

    /** Bare figures with no top row and no column of numbers are an entry, which may refuse the sheet. */
    private boolean isAnEntry(Row row) {
        return grid.columns.line == null && !row.isNumbered() && !grid.lacksItsNumber(row);
    }

    private void enter(GridLine source, Row row) {
        // The entries take care of an unlabelled sum of gains or scores. "1일차" among rounds may be a sum too.
        boolean mayBeASum =
                row.isUnlabelled() ? isOfPoints && entries.mayBeASum : row.round != null && !source.isInSequence;
        boolean isTheSum = row.isOfTotals || (mayBeASum && at > 1 && !row.isNumbered());
        if (isTheSum && running == null && row.values().equals(sums)) {
            entries.followsTotals = true;
            if (!row.isOfTotals) {
                entries.doubts.leaveOut(row.line, SheetDoubts.AS_IT_IS_THE_SUM);
            }
        } else if (row.isOfTotals) {
            entries.readRow(lineOfTheWrongTotal(row), "", Lists.prepend(Token.of(SheetWord.TOTAL), tokens(row, null)));
        } else if (!entries.isPpong() && (row.winner() >= 0 || (isOfPoints && row.isAllZero()))) {
            enterPoints(row);
        } else {
            int before = entries.rounds;
            entries.readRow(row.line, row.label(), tokens(row, running));
            if (entries.rounds > before) {
                add(row);
            }
        }
    }

    private void add(Row row) {
        List<Long> before = sums;
        sums = Lists.tabulate(
                players.size(),
                each -> Checks.plus(before.get(each), row.figures.get(each).value()));
        for (int each = 0; running != null && each < players.size(); each++) {
            running.put(players.get(each), row.figures.get(each).value());
        }
    }

    private TypedLine lineOfTheWrongTotal(Row row) {
        for (int each = 0; each < players.size(); each++) {
            if (row.figures.get(each).value() != sums.get(each)) {
                return row.figures.get(each).line;
            }
        }
        return row.line;
    }

    /** The row as each name with its figure, or with what its figure has risen by. */
    private List<Token> tokens(Row row, @Nullable Map<String, Long> before) {
        List<Token> tokens = new ArrayList<>();
        for (int each = 0; each < players.size(); each++) {
            Cell cell = row.figures.get(each);
            if (entries.names.all().contains(players.get(each))) {
                long earlier = before == null ? 0 : before.getOrDefault(players.get(each), 0L);
                tokens.add(Token.of(Token.Type.NAME, entries.names.use(Text.fold(players.get(each)))));
                tokens.add(Token.of(Token.Type.NUMBER, String.valueOf(Checks.plus(cell.value(), -earlier))));
                if (cell.isInPoints() && !entries.isPpong()) {
                    tokens.add(Token.of(SheetWord.POINTS));
                }
            }
        }
        return tokens;
    }

    private void enterPoints(Row row) {
        String note = Text.spaced(Lists.concat(row.notes, row.strays));
        if (row.isAllZero()) {
            if (!note.isEmpty() || at < lastWon) {
                entries.readNote(row.line, row.label(), note);
            }
            return;
        }
        String winner = players.get(row.winner());
        Cell points = row.figures.get(row.winner());
        Cell unclear = row.unclear();
        if (unclear != null) {
            throw Checks.refused(unclear.figure.signUnclear());
        }
        Checks.require(
                !points.isInCoins() && !hasALoss && running == null && entries.billsPoints() && !row.line.isInAChat,
                () -> SheetFaults.POINTS_OR_COINS.of(winner, points.value()));
        entries.readWin(points.line, row.label(), winner + " " + points.value() + "점", note, "");
        add(row);
    }
}
