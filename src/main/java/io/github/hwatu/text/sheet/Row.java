package io.github.hwatu.text.sheet;

import io.github.hwatu.internal.FaultMessage;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.lines.LineFaults;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One way to read a row of a grid: which of its cells lead it, and which are the players'. */
final class Row {
    /** A grid with no top row may stand so many columns in from the edge. */
    private static final int LONGEST_LEAD = 8;

    /** The cells before the players': a date, a round's number, the word for totals, or nothing. */
    final List<Cell> lead;

    final List<Cell> figures = new ArrayList<>();

    /** The cells in columns for totals, in columns for notes, and in no column at all. */
    final List<Cell> totals = new ArrayList<>();

    final List<String> notes = new ArrayList<>();
    final List<String> strays = new ArrayList<>();

    /** The cell that names the round, if one does. */
    @Nullable
    Cell round;

    boolean isOfTotals;

    /** Whether it has just one cell for each column. */
    boolean isExact;

    /** Why it can't be read so, and the line to name for that; null if it can. */
    @Nullable
    FaultMessage fault;

    TypedLine line;

    /** How many figures stand in no column for one. */
    private int surplus;

    private Row(TypedLine line, List<Cell> lead) {
        this.line = line;
        this.lead = List.copyOf(lead);
    }

    /** A reading for each place at which the players' cells could start. The first is the likeliest. */
    static List<Row> readings(
            TypedLine line, List<Cell> cells, boolean isParted, GridColumns columns, boolean isPpong) {
        List<Row> readings = new ArrayList<>();
        for (int start = 0; start <= Math.min(cells.size(), Math.max(LONGEST_LEAD, columns.lead())); start++) {
            Row row = new Row(line, cells.subList(0, start));
            boolean leadGoesOn = start < cells.size()
                    && (cells.get(start).is(Cell.Kind.LABEL) || cells.get(start).is(Cell.Kind.TOTAL));
            boolean isAsTheTopRow = start == columns.lead() && start > 0;
            if ((isAsTheTopRow || !leadGoesOn) && row.takesItsLead(columns, isAsTheTopRow)) {
                row.place(Lists.drop(cells, start), isParted, columns, isPpong);
                readings.add(isAsTheTopRow ? 0 : readings.size(), row);
            }
        }
        return readings;
    }

    /** At most one cell names the round. Words lead a row only where the top row has a column for them. */
    private boolean takesItsLead(GridColumns columns, boolean isAsTheTopRow) {
        boolean hasWords = false;
        for (int at = 0; at < lead.size(); at++) {
            Cell cell = lead.get(at);
            GridColumns.Kind kind = isAsTheTopRow ? columns.kinds.get(at) : GridColumns.Kind.BLANK;
            if (cell.is(Cell.Kind.TOTAL)) {
                isOfTotals = true;
            } else if (kind != GridColumns.Kind.BLANK
                    && kind != GridColumns.Kind.ROUND
                    && kind != GridColumns.Kind.DATE) {
                take(cell, kind, columns.headings.get(at));
            } else if (kind == GridColumns.Kind.DATE || (kind == GridColumns.Kind.ROUND && cell.is(Cell.Kind.WORDS))) {
                hasWords |= cell.is(Cell.Kind.WORDS) && !(kind == GridColumns.Kind.DATE && Noise.hasDigit(cell.text));
            } else if (!cell.round().isEmpty() && (round == null || isAsTheTopRow)) {
                round = cell;
            } else if (cell.is(Cell.Kind.EMPTY)
                    ? round != null && !isAsTheTopRow
                    : !cell.isBlank() && !cell.is(Cell.Kind.LABEL)) {
                return false;
            }
        }
        boolean hasABareNumber = round != null && round.isBareNumber();
        return !(hasWords && round == null) && !(isOfTotals && hasABareNumber && !isAsTheTopRow);
    }

    private void place(List<Cell> cells, boolean isParted, GridColumns columns, boolean isPpong) {
        int width = columns.kinds.size() - columns.lead();
        isExact = cells.size() == width;
        for (int at = 0; at < cells.size(); at++) {
            Cell cell = cells.get(at);
            GridColumns.Kind kind = at < width ? columns.kinds.get(columns.lead() + at) : GridColumns.Kind.BLANK;
            // A figure that one cell too many has pushed into the notes is no note.
            boolean isPushed = kind != GridColumns.Kind.TOTAL && (cells.size() > width || !isParted);
            if (kind == GridColumns.Kind.PLAYER) {
                figures.add(cell);
                refuse(cell.line, faultOf(cell, isPpong));
            } else if (cell.is(Cell.Kind.FIGURE) && (kind == GridColumns.Kind.BLANK || isPushed)) {
                surplus++;
            } else {
                take(cell, kind, at < width ? columns.headings.get(columns.lead() + at) : "");
            }
        }
        int players = columns.players().size();
        if (figures.size() + surplus != players || surplus > 0) {
            Cell unclear = unclear();
            refuse(
                    line,
                    unclear != null
                            ? unclear.figure.signUnclear()
                            : misfit(players, figures.size() + surplus, isPpong));
        } else if (fault == null && !isPpong && !isOfTotals && !cancels() && winner() < 0 && !mixesPointsAndCoins()) {
            refuse(line, hasALoss() ? signOrSum() : SheetFaults.SCORES_WITHOUT_PPONG.of());
        }
    }

    private void take(Cell cell, GridColumns.Kind kind, String heading) {
        if (cell.isBlank()) {
            return;
        }
        if (cell.is(Cell.Kind.TOTAL)
                && Tokenizer.tokens(cell.text, 0, SheetNames.NONE).size() == 1) {
            isOfTotals = true;
        } else if (kind == GridColumns.Kind.TOTAL) {
            totals.add(cell);
        } else if (kind == GridColumns.Kind.ROUND && !cell.round().isEmpty()) {
            round = round == null ? cell : round;
        } else if (kind == GridColumns.Kind.BLANK) {
            // The sign alone is where a comment starts.
            strays.addAll(cell.text.equals("#") ? List.of() : List.of(cell.typed));
        } else if (kind != GridColumns.Kind.DATE) {
            notes.add(kind == GridColumns.Kind.NOTE ? cell.typed : cell.typed + " " + heading);
        }
    }

    private @Nullable FaultMessage faultOf(Cell cell, boolean isPpong) {
        boolean isAnAmount = cell.isAnAmount() && Text.number(cell.figure.text).isPresent();
        if (!isPpong) {
            // "000" is the end of an amount whose commas did not fit.
            return isAnAmount
                            && !(cell.text.length() == 3
                                    && cell.text.startsWith("0")
                                    && cell.figure.text.equals(cell.text))
                    ? null
                    : SheetFaults.NO_AMOUNT.of(Text.quote(cell.typed));
        }
        boolean isAScore = isAnAmount
                && cell.figure.is(Token.Type.NUMBER)
                && (isOfTotals || Math.abs(cell.value()) <= PpongEntries.MOST);
        if (!isAScore) {
            return LineFaults.NUMBER_EXPECTED.of(
                    SheetFaults.A_SCORE, -PpongEntries.MOST, PpongEntries.MOST, Text.quote(cell.typed));
        }
        return isUnclear(cell) ? cell.figure.signUnclear() : null;
    }

    private static FaultMessage misfit(int players, int cells, boolean isPpong) {
        return isPpong
                ? Faults.ENTRY_WRONG_SCORES.of(players, cells)
                : SheetFaults.FIGURES_DO_NOT_FIT.of(players, cells);
    }

    private FaultMessage signOrSum() {
        Cell unclear = unclear();
        return unclear != null ? unclear.figure.signUnclear() : Faults.GAINS_DO_NOT_CANCEL.of(sum());
    }

    /** The first fault is the one to name. */
    void refuse(TypedLine place, @Nullable FaultMessage cause) {
        if (fault == null && cause != null) {
            fault = cause;
            line = place;
        }
    }

    /** The first cell whose sign is not clear. */
    @Nullable
    Cell unclear() {
        return figures.stream().filter(this::isUnclear).findFirst().orElse(null);
    }

    /** A dash that leads the row is taken for a bullet. */
    private boolean isUnclear(Cell cell) {
        return cell.isSignUnclear && !(cell == figures.get(0) && startsWithADash());
    }

    List<Long> values() {
        return Lists.map(figures, Cell::value);
    }

    long sum() {
        long sum = 0;
        for (Cell cell : figures) {
            sum += cell.value();
        }
        return sum;
    }

    boolean cancels() {
        return sum() == 0;
    }

    /** The column of the one figure above 0, if there is no other; otherwise -1. */
    int winner() {
        List<Cell> given = Lists.filter(figures, cell -> cell.value() != 0);
        return given.size() == 1 && given.get(0).value() > 0 ? figures.indexOf(given.get(0)) : -1;
    }

    boolean isNumbered() {
        return round != null && round.isBareNumber();
    }

    /** Then only the stake tells whether it adds up to 0. */
    private boolean mixesPointsAndCoins() {
        return figures.stream().anyMatch(Cell::isInPoints)
                && figures.stream().anyMatch(cell -> cell.value() != 0 && !cell.isInPoints());
    }

    boolean hasALoss() {
        return figures.stream().anyMatch(cell -> cell.value() < 0);
    }

    boolean isAllZero() {
        return figures.stream().allMatch(cell -> cell.value() == 0);
    }

    /** Whether it has no date, no round's number and no word for totals. */
    boolean isUnlabelled() {
        return !isOfTotals && round == null && lead.stream().allMatch(Cell::isBlank);
    }

    boolean startsWithADash() {
        return !lead.isEmpty() && lead.get(lead.size() - 1).is(Cell.Kind.DASH);
    }

    /** What would stand before it, if it were typed as an entry. */
    String label() {
        return Text.spaced(Lists.map(
                Lists.filter(lead, cell -> cell == round || cell.is(Cell.Kind.LABEL)), Cell::label));
    }

    /** The row in a form that has only one reading. */
    String clean() {
        return (round == null ? "" : round.typed + " | ") + String.join(" | ", Lists.map(values(), String::valueOf));
    }

    /** Whether nothing has been written in it but what leads it. */
    boolean isEmpty() {
        return figures.stream().allMatch(Cell::isBlank) && surplus == 0 && notes.isEmpty() && strays.isEmpty();
    }
}
