package io.github.hwatu.text.sheet;

import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells a grid's top row from a title, an entry or talk. */
final class TopRow {
    /** A word that starts with a digit, which no heading but the corner has. */
    private static final Pattern FIGURE = Pattern.compile("(?:^|[ ,:;|\"])[-+₩]{0,2}[0-9]");

    /** So many lines below a top row are enough to tell what its columns are. */
    private static final int MOST_LINES_WEIGHED = 30;

    private TopRow() {}

    /** The columns, if this line is a top row. With {@link SheetNames#NONE}, any word may be a player. */
    static @Nullable GridColumns at(List<TypedLine> lines, int at, SheetNames names) {
        TypedLine line = lines.get(at);
        if (line.isSetAside() || hasAFigure(line, names) || !hasEnoughNames(line, names)) {
            return null;
        }
        char separator = Cells.separatorOf(line);
        List<Cell> top = Cells.parted(line, separator == ' ' && line.text.contains("/") ? '/' : separator);
        List<GridColumns.Kind> kinds = Lists.map(top, cell -> GridColumns.Kind.of(cell, names));
        List<Cell> people = Lists.filter(top, cell -> GridColumns.Kind.of(cell, names) == GridColumns.Kind.PLAYER);
        int known = Lists.filter(people, cell -> names.has(cell.text)).size();
        boolean hasNoPlayers = names.isEmpty()
                ? Lists.filter(people, cell -> !WinnerRow.knows(cell.text)).size() < 2
                : known == 0;
        if (hasNoPlayers && kinds.contains(GridColumns.Kind.WINNER) && kinds.contains(GridColumns.Kind.WORD)) {
            return GridColumns.ofWinners(line, separator, top);
        }
        if ((hasNoPlayers && !names.isEmpty())
                || people.size() < 2
                || !people.stream().allMatch(cell -> mayHeadAColumn(cell, names))) {
            return null;
        }
        // Words that may be a title are a top row only straight above a row that has a figure for each of them.
        boolean hasStrangers = !names.isEmpty()
                && people.stream().anyMatch(cell -> !names.has(cell.text) && !GridColumns.isATitle(cell));
        List<List<Cell>> rows = rowsBelow(lines, at, separator, names, !hasStrangers);
        GridColumns columns = GridColumns.of(line, separator, top, rows, names);
        int players = columns.players().size();
        boolean isSure = separator != ' ' || columns.lead() > 0 || (known > 0 && !hasStrangers);
        boolean hasRows = false;
        for (List<Cell> row : rows) {
            int amounts = Lists.filter(row, Cell::isAnAmount).size();
            hasRows |= isSure
                    || amounts == players
                    || amounts == players + 1
                    || (names.isEmpty() && row.size() == players);
        }
        boolean isOnlyThePlayers = known == people.size()
                && new HashSet<>(columns.players()).size() == names.all().size()
                && !kinds.contains(GridColumns.Kind.WORD)
                && !Heading.PLAYERS.strict.contains(line.firstWord());
        boolean namesItsRounds = separator != ' '
                && (kinds.get(0) == GridColumns.Kind.ROUND || kinds.get(0) == GridColumns.Kind.DATE)
                && !Heading.mayNamePlayers(top.get(0).text);
        return players > 1 && (isOnlyThePlayers || hasRows || namesItsRounds) ? columns : null;
    }

    static boolean hasAFigure(String text) {
        return FIGURE.matcher(text).find();
    }

    private static boolean hasAFigure(TypedLine line, SheetNames names) {
        if (!Noise.hasDigit(line.text) || !Noise.hasDigit(names.takenFrom(line.text))) {
            return false;
        }
        if (Character.isDigit(line.text.charAt(0)) || names.at(line.text, 0) != null) {
            return true;
        }
        char separator = Cells.separatorOf(line);
        return hasAFigure(line.text.substring(separator == ' ' ? 0 : Math.max(0, line.typed.indexOf(separator))));
    }

    /** Most lines without a figure are talk, which needs no closer look. */
    private static boolean hasEnoughNames(TypedLine line, SheetNames names) {
        return names.isEmpty()
                ? !Noise.isNothing(line.text)
                : !names.takenFrom(line.text).equals(line.text) || Noise.hasAnyOf(line.text, "승사w");
    }

    /** "엄마 총통 아빠" is an entry, and no top row with a player called 총통. */
    private static boolean mayHeadAColumn(Cell cell, SheetNames names) {
        if (names.has(cell.text) || GridColumns.isATitle(cell)) {
            return true;
        }
        return cell.is(Cell.Kind.WORDS)
                && !SheetNames.isReserved(cell.text)
                && (names.isEmpty()
                        || !Token.of(Tokenizer.tokens(cell.text, 0, names), Token.Type.UNKNOWN)
                                .isEmpty());
    }

    /** The first rows below a line, unless a line of words that is no heading stands before them. */
    private static List<List<Cell>> rowsBelow(
            List<TypedLine> lines, int at, char separator, SheetNames names, boolean passesHeadings) {
        List<List<Cell>> rows = new ArrayList<>();
        for (TypedLine line : lines.subList(at + 1, Math.min(lines.size(), at + MOST_LINES_WEIGHED))) {
            List<Cell> spaced = Cells.labelled(line, line.text, names);
            List<Cell> cells = separator == ' ' ? spaced : Cells.parted(line, separator);
            int start = Noise.start(line.text, names);
            boolean startsWithAWord = start < line.text.length() && Character.isLetter(line.text.charAt(start));
            boolean isAHeading =
                    startsWithAWord && HeadingLine.scan(line, names, true).isHeading();
            if (!isAHeading && (hasAmountsSideBySide(cells) || hasAmountsSideBySide(spaced))) {
                rows.add(cells);
            } else if (startsWithAWord
                    && (separator == ' ' || Cell.of(cells, Cell.Kind.FIGURE).isEmpty())
                    && rows.isEmpty()
                    && !(isAHeading && passesHeadings)
                    && !Remark.isOfRunningTotals(line.text)) {
                break;
            }
        }
        return rows;
    }

    private static boolean hasAmountsSideBySide(List<Cell> cells) {
        for (int at = 1; at < cells.size(); at++) {
            Cell one = cells.get(at - 1);
            Cell other = cells.get(at);
            if (one.isAnAmount() && other.isAnAmount() && !(one.isBlank() && other.isBlank())) {
                return true;
            }
        }
        return false;
    }
}
