package io.github.hwatu.text.sheet;

import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.lines.Line;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What each column of a grid is, as its top row says. A grid without one has a column for each player. */
final class GridColumns {
    enum Kind {
        ROUND("판 판수 판번호 회 회차 차수 번 번호 순번 순서 라운드 구분 이름 사람 선수 참가자 게임 # no no. round rounds game hand name names"
                + " player players"),
        DATE("날짜 일자 일시 시간 시각 date day time"),
        NOTE("메모 비고 노트 내용 기타 특이사항 note notes memo remark remarks comment comments"),
        TOTAL("검산 확인 check"),
        WINNER("승자 승리 승리자 우승 우승자 이긴사람 난사람 winner wonby"),
        /** A word of an entry, such as 점수, 고 or 피박. */
        WORD(""),
        /** It has no heading. */
        BLANK(""),
        /** Its heading could be a name, but it has only words below it. */
        UNKNOWN(""),
        PLAYER("");

        @SuppressWarnings("ImmutableEnumChecker") // Nothing changes it.
        private final List<String> headings;

        Kind(String headings) {
            this.headings = Text.words(headings);
        }

        static Kind of(Cell heading, SheetNames names) {
            if (names.has(heading.text)) {
                return PLAYER;
            }
            if (heading.isBlank()) {
                return BLANK;
            }
            if (heading.is(Cell.Kind.TOTAL) || Remark.isOfRunningTotals(heading.text)) {
                return TOTAL;
            }
            // A corner may name both what is below it and what is beside it, as in "판/이름".
            String word = heading.text.replace(" ", "");
            String first = word.substring(0, Line.skip(word, 0, c -> "/\\(".indexOf(c) < 0));
            for (Kind kind : values()) {
                if (kind.headings.contains(first)) {
                    return kind;
                }
            }
            return WinnerRow.wordOf(first) == null ? PLAYER : WORD;
        }
    }

    private static final Pattern RELATIVE =
            Pattern.compile(".*(?:엄마|아빠|[고이숙]모|촌|머니|버지|형|누나|언니|오빠|동생|막내|m[uo]m|dad|aunt|uncle)");

    /** The top row, if there is one. */
    final @Nullable TypedLine line;

    final char separator;
    final List<Kind> kinds;

    /** Each heading as it was typed; for a player, as the line of players has the name. */
    final List<String> headings;

    private final List<String> players = new ArrayList<>();

    private GridColumns(@Nullable TypedLine line, char separator, List<Kind> kinds, List<String> headings) {
        this.line = line;
        this.separator = separator;
        this.kinds = kinds;
        this.headings = headings;
        for (int at = 0; at < kinds.size(); at++) {
            if (kinds.get(at) == Kind.PLAYER) {
                players.add(headings.get(at));
            }
        }
    }

    static GridColumns of(SheetNames names) {
        return new GridColumns(null, ' ', Collections.nCopies(names.all().size(), Kind.PLAYER), names.all());
    }

    /** The columns under these headings. The rows tell what a heading that is not known stands over. */
    static GridColumns of(TypedLine line, char separator, List<Cell> top, List<List<Cell>> rows, SheetNames names) {
        List<List<Cell>> whole = Lists.filter(rows, row -> row.size() == top.size());
        List<Kind> kinds = new ArrayList<>();
        for (Cell heading : top) {
            int at = kinds.size();
            Kind kind = Kind.of(heading, names);
            List<Cell> column = Lists.filter(Lists.map(whole, row -> row.get(at)), cell -> !cell.isBlank());
            if (at == 0 && Remark.isOfRunningTotals(heading.text)) {
                kind = Kind.ROUND;
            } else if (kind == Kind.PLAYER && !names.has(heading.text)) {
                boolean isLeading = !kinds.contains(Kind.PLAYER);
                // Spaces can't show an empty cell, so every row may be one short, and 엄마 is no word for rounds.
                boolean mayLackItsCells =
                        separator == ' ' && RELATIVE.matcher(heading.text).matches();
                if (isLeading && (isATitle(heading) || (!mayLackItsCells && isOfRounds(column, whole)))) {
                    kind = Kind.ROUND;
                } else if (!column.isEmpty() && column.stream().noneMatch(cell -> Noise.hasDigit(cell.text))) {
                    kind = Kind.UNKNOWN;
                }
            }
            kinds.add(kind);
        }
        return new GridColumns(
                line,
                separator,
                kinds,
                Lists.map(top, cell -> names.has(cell.text) ? names.nameOf(cell.text) : cell.typed));
    }

    /** The columns of a top row that has one for the winner, and none for a player. */
    static GridColumns ofWinners(TypedLine line, char separator, List<Cell> top) {
        List<Kind> kinds = Lists.map(top, cell -> Kind.of(cell, SheetNames.NONE));
        return new GridColumns(
                line,
                separator,
                Lists.map(kinds, kind -> kind == Kind.PLAYER ? Kind.UNKNOWN : kind),
                Lists.map(top, cell -> cell.text));
    }

    /** Whether a corner says something of the whole sheet, such as its game. */
    static boolean isATitle(Cell corner) {
        return !HeadingLine.scan(corner.line.as(corner.typed), SheetNames.NONE, false)
                        .isEmpty()
                || Remark.isOfRunningTotals(corner.text);
    }

    /**
     * Whether a column has dates, or numbers that count the rounds. One number is enough where the gains add up to 0
     * without it, and none is where they need it.
     */
    private static boolean isOfRounds(List<Cell> column, List<List<Cell>> rows) {
        List<Cell> rounds = Lists.filter(column, cell -> !cell.is(Cell.Kind.TOTAL));
        // In a ledger, "(500)" is a loss.
        int labels = Lists.filter(rounds, cell -> cell.is(Cell.Kind.LABEL) && !cell.text.matches("\\([0-9]{3,}\\)"))
                .size();
        if (labels > 0 || rounds.isEmpty()) {
            return 2 * labels > rounds.size();
        }
        List<Cell> first = Cell.of(rows.get(0), Cell.Kind.FIGURE);
        int counting = counting(rounds);
        return first.indexOf(rounds.get(0)) == 0
                && !areGains(first)
                && (areGains(Lists.drop(first, 1))
                        ? 2 * counting >= rounds.size()
                        : counting == rounds.size() && counting > 1);
    }

    private static boolean areGains(List<Cell> cells) {
        return cells.stream().anyMatch(cell -> cell.value() < 0)
                && cells.stream().mapToLong(Cell::value).sum() == 0;
    }

    /** How many of the cells have the number that follows the one before, from 1 on. */
    static int counting(List<Cell> column) {
        int counting = 0;
        for (int at = 0; at < column.size(); at++) {
            long number = column.get(at).roundNumber();
            counting += number == at + 1
                            || (at > 0
                                    && number > 1
                                    && number == column.get(at - 1).roundNumber() + 1)
                    ? 1
                    : 0;
        }
        return counting;
    }

    /** The headings of the players' columns. */
    List<String> players() {
        return players;
    }

    /** Whose each player's column is. A heading that is not known stands for a player who is missing at its place. */
    List<String> owners(SheetNames names) {
        List<String> all = names.all();
        return Lists.tabulate(
                players.size(),
                at -> players.size() == all.size() && !all.contains(players.get(at)) && !players.contains(all.get(at))
                        ? all.get(at)
                        : players.get(at));
    }

    /** Whether rows have cells before the players'. A corner that is a title, or the word for names, may have none. */
    boolean expectsALead() {
        if (line == null || lead() == 0) {
            return false;
        }
        Cell corner = Cells.cell(line, headings.get(0));
        return !isATitle(corner) && !Heading.mayNamePlayers(corner.text);
    }

    /** How many columns stand before the first player's. */
    int lead() {
        return Math.max(0, kinds.indexOf(Kind.PLAYER));
    }

    /** Whether its rows name their winners, and the players have no columns. */
    boolean isOfWinners() {
        return kinds.contains(Kind.WINNER) && !kinds.contains(Kind.PLAYER);
    }
}
