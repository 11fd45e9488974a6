package io.github.hwatu.text.sheet;

import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The rows under one top row. What they have in common decides how each is read, and {@link GridEntries} enters them.
 */
final class Grid {
    /** A row that has just one cell for each column says more for its reading than one with empty cells to spare. */
    private static final int EXACT = 3;

    private static final int PADDED = 2;

    /** Cells take far more heap than their text. Beyond so many characters of readings, they are not kept. */
    private static final int MOST_KEPT = 200_000;

    final GridColumns columns;
    final List<GridLine> lines = new ArrayList<>();

    private final Entries entries;

    /** The reading that is taken for each line whose readings are kept. */
    private final Map<GridLine, Row> taken = new HashMap<>();

    /** How well the rows fit with so many cells before the players'. */
    private final Map<Integer, Integer> votes = new HashMap<>();

    /** How many rows name their round, how many do so by a bare number, and how many have nothing before them. */
    private int named;

    private int numbered;
    private int unnamed;

    private Grid(GridColumns columns, Entries entries) {
        this.columns = columns;
        this.entries = entries;
    }

    static Grid of(GridColumns columns, List<GridLine> lines, Entries entries) {
        Grid grid = new Grid(columns, entries);
        for (GridLine line : lines) {
            line.isInSequence = true;
            grid.add(line);
        }
        lines.forEach(grid::count);
        return grid;
    }

    /** The grid of those of the lines that are rows. Entries that stand among them may be numbered too. */
    static Grid among(List<TypedLine> lines, GridColumns columns, Entries entries) {
        Grid grid = new Grid(columns, entries);
        long last = 0;
        long size = 0;
        for (TypedLine line : lines) {
            GridLine row = GridLine.of(line, columns, entries, !grid.lines.isEmpty());
            if (row == null && !line.text.isEmpty() && Character.isDigit(line.text.charAt(0))) {
                String start = line.text.substring(0, TypedLine.endOfWord(line.text, 0));
                boolean isNext = Noise.digitsOf(start).equals(String.valueOf(last + 1));
                grid.numbered += isNext && Text.number(start).isPresent() ? 1 : 0;
                last += isNext ? 1 : 0;
            } else if (row != null) {
                long number = row.number();
                row.startsWithTheNext = number == last + 1;
                row.isInSequence = row.startsWithTheNext || number == last || number == grid.lines.size() + 1;
                boolean fitsNumbered = row.readings.stream().anyMatch(each -> each.fault == null && each.round != null);
                last = row.startsWithTheNext || fitsNumbered ? number : last;
                grid.add(row);
                size += (long) line.untrimmed().length() * row.readings.size();
                if (size > MOST_KEPT) {
                    row.readings.clear();
                }
            }
        }
        grid.lines.forEach(grid::count);
        return grid;
    }

    /** The reading that is taken for a line. It may have a fault. */
    Row row(GridLine line) {
        return line.readings.isEmpty() ? choose(line) : taken.computeIfAbsent(line, this::choose);
    }

    /** Those of all its lines but the rows of totals. */
    Stream<Row> rounds() {
        return lines.stream().map(this::row).filter(row -> !row.isOfTotals);
    }

    private List<Row> readings(GridLine line) {
        return line.readings.isEmpty()
                ? Objects.requireNonNull(GridLine.of(line.line, columns, entries, true)).readings
                : line.readings;
    }

    private void add(GridLine line) {
        lines.add(line);
        for (Row row : line.readings) {
            if (row.fault == null && (line.isInSequence || !row.isNumbered())) {
                votes.merge(row.lead.size(), row.isExact ? EXACT : PADDED, Integer::sum);
            }
        }
    }

    private int weight(Row row) {
        int lead = row.lead.size();
        return lead > 0 && lead == columns.lead() ? Integer.MAX_VALUE : votes.getOrDefault(lead, 0);
    }

    /** The first of the best readings. One that fits is better than any that doesn't. */
    private Row likeliest(List<Row> readings) {
        return readings.stream()
                .min(Comparator.comparing((Row row) -> row.fault != null).thenComparing(row -> -weight(row)))
                .get();
    }

    private void count(GridLine line) {
        Row row = likeliest(readings(line));
        if (row.round != null || (row.fault != null && line.startsWithTheNext)) {
            named++;
            numbered += row.round == null || row.isNumbered() ? 1 : 0;
        } else if (row.fault == null && row.isUnlabelled() && !row.isEmpty()) {
            unnamed++;
        }
    }

    private Row choose(GridLine line) {
        // Where rows are numbered, the next number is never a player's figure.
        boolean isCounted = hasAColumnForRounds() || (numbered > 0 && numbered >= unnamed);
        List<Row> readings = isCounted && line.startsWithTheNext
                ? Lists.filter(readings(line), row -> row.round != null)
                : readings(line);
        Row row = likeliest(readings);
        for (Row other : readings) {
            if (other.fault == null
                    && weight(other) == weight(row)
                    && !other.values().equals(row.values())) {
                row.refuse(line.line, SheetFaults.ROW_AMBIGUOUS.of(row.clean(), other.clean()));
                break;
            }
        }
        return row;
    }

    private boolean hasAColumnForRounds() {
        return columns.kinds.subList(0, columns.lead()).contains(GridColumns.Kind.ROUND);
    }

    /** Whether the row's first number may be a figure too many, and no round's number. */
    boolean isNumberedAlone(GridLine line, Row row) {
        return row.isNumbered() && !hasAColumnForRounds() && (numbered <= unnamed || !line.isInSequence);
    }

    /** Whether the row has no round's number, though as many others have, or though the top row expects one. */
    boolean lacksItsNumber(Row row) {
        int others = row.lead.isEmpty() ? numbered : named;
        return (row.isUnlabelled() && others > 0 && others >= unnamed) || mayBeOneCellShort(row);
    }

    /** Only gains that add up to 0 show that their first figure is no round's number. */
    private boolean mayBeOneCellShort(Row row) {
        boolean lacksACell = row.lead.isEmpty() || (hasAColumnForRounds() && row.lead.size() < columns.lead());
        return lacksACell
                && row.round == null
                && !row.isOfTotals
                && columns.expectsALead()
                && !(row.hasALoss() && row.cancels());
    }

    /** Whether empty cells push the row's figures further in than those of other rows. */
    boolean isShifted(Row row) {
        int lead = row.lead.size();
        if (row.isOfTotals || Cell.of(row.lead, Cell.Kind.EMPTY).isEmpty()) {
            return false;
        }
        if (columns.separator != ' ' && columns.lead() > 0) {
            return lead != columns.lead();
        }
        return votes.entrySet().stream().anyMatch(vote -> vote.getKey() != lead && vote.getValue() >= weight(row));
    }
}
