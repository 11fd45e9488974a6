package io.github.hwatu.text;

import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** An evening's figures, written as a grid in one of the shapes that people use, with at most one slip in a cell. */
record WrittenGrid(
        Figures figures, Parting parting, Frame frame, List<List<Long>> rounds, Slip slip, int round, int player) {
    private static final List<String> NAMES = List.of("엄마", "Ben", "이모", "만수");
    private static final long STAKE = 100;
    private static final long ADDED_SCORE = 8;

    enum Figures {
        PPONG,
        GAINS,
        POINTS
    }

    enum Parting {
        TABS("\t"),
        BARS(" | "),
        SEMICOLONS(";"),
        COMMAS(","),
        SPACES("  ");

        final String separator;

        Parting(String separator) {
            this.separator = separator;
        }
    }

    enum Frame {
        BARE,
        NUMBERED,
        TOP_ROW,
        TOP_ROW_AND_NUMBERS,
        DATES_NOTES_AND_TOTALS,
        SIDEWAYS,
        SIDEWAYS_UNDER_A_TOP_ROW
    }

    enum Slip {
        NONE,
        EMPTIED,
        SPOILED,
        ADDED
    }

    static Arbitrary<WrittenGrid> any() {
        return Combinators.combine(
                        Arbitraries.of(Figures.class),
                        Arbitraries.of(Parting.class),
                        Arbitraries.of(Frame.class),
                        Arbitraries.integers().between(2, 8),
                        Arbitraries.longs())
                .as((figures, parting, frame, rounds, seed) -> new WrittenGrid(
                        figures, parting, frame, evening(figures, rounds, new Random(seed)), Slip.NONE, 0, 0))
                .filter(WrittenGrid::hasOneMeaning);
    }

    private static List<List<Long>> evening(Figures figures, int rounds, Random random) {
        int players = random.nextInt(2, figures == Figures.POINTS ? 4 : 5);
        return Lists.tabulate(rounds, round -> {
            int winner = random.nextInt(players);
            List<Long> row = new ArrayList<>(Lists.tabulate(players, each -> switch (figures) {
                case PPONG -> random.nextLong(-25, 60);
                case GAINS -> -STAKE * random.nextLong(1, 30);
                case POINTS -> 0L;
            }));
            row.set(winner, 0L);
            row.set(
                    winner,
                    switch (figures) {
                        case PPONG -> 0L;
                        case GAINS -> -sum(row);
                        case POINTS -> random.nextLong(7, 30);
                    });
            return row;
        });
    }

    /** Leaves out the evenings that get a warning by design, since they look like sums, or lack a player. */
    private boolean hasOneMeaning() {
        List<Long> last = rounds.get(rounds.size() - 1);
        boolean endsWithItsSum =
                Lists.tabulate(size(), each -> 2 * last.get(each)).equals(sums());
        boolean falls = false;
        for (int at = 1; at < rounds.size(); at++) {
            for (int each = 0; each < size(); each++) {
                falls |= rounds.get(at).get(each) < rounds.get(at - 1).get(each);
            }
        }
        boolean allHaveAFigure = Lists.tabulate(size(), this::column).stream()
                .allMatch(column -> column.stream().anyMatch(figure -> figure != 0));
        boolean firstCounts = column(0).subList(0, 2).equals(List.of(1L, 2L));
        return !endsWithItsSum && falls && allHaveAFigure && !firstCounts;
    }

    WrittenGrid with(Slip another, int anyRound, int anyPlayer) {
        return new WrittenGrid(figures, parting, frame, rounds, another, anyRound % rounds.size(), anyPlayer % size());
    }

    /**
     * An unnumbered row that loses its only figure between tabs or spaces is a blank line, and a name with one figure
     * is no grid.
     */
    boolean showsItsSlip() {
        boolean leavesOneFigure =
                slip == Slip.EMPTIED && frame == Frame.SIDEWAYS && parting == Parting.SPACES && rounds.size() == 2;
        return !leavesOneFigure && text().lines().noneMatch(String::isBlank);
    }

    List<String> players() {
        return NAMES.subList(0, size());
    }

    /** The right totals; empty if the slip has left the grid with none. */
    Optional<List<Long>> totals() {
        List<Long> row = rounds.get(round);
        List<Long> sums = sums();
        if (slip == Slip.ADDED && figures == Figures.PPONG) {
            return withAScoreAdded(row, sums);
        }
        long lost = slip == Slip.EMPTIED ? row.get(player) : 0;
        boolean isLastWin = figures == Figures.POINTS && round == rounds.size() - 1;
        if (slip == Slip.ADDED || slip == Slip.SPOILED || (lost != 0 && figures != Figures.PPONG && !isLastWin)) {
            return Optional.empty();
        }
        List<Long> left = Lists.replace(sums, player, sums.get(player) - lost);
        return Optional.of(
                figures == Figures.POINTS ? Lists.map(left, own -> STAKE * (size() * own - sum(left))) : left);
    }

    /** An added score makes another whole grid where it pushes only an empty cell off the end of its line. */
    private Optional<List<Long>> withAScoreAdded(List<Long> row, List<Long> sums) {
        List<Long> line = new ArrayList<>(isSideways() ? column(player) : row);
        line.add((isSideways() ? round : player) + 1, ADDED_SCORE);
        if (parting == Parting.SPACES || line.get(line.size() - 1) != 0) {
            return Optional.empty();
        }
        return Optional.of(
                isSideways()
                        ? Lists.replace(sums, player, sum(line))
                        : Lists.tabulate(size(), each -> sums.get(each) - row.get(each) + line.get(each)));
    }

    /**
     * A round of a grid that lies the other way is named by that grid's first line, and a cell by its own. Of two rows
     * of different lengths, either may be wrong.
     */
    List<Long> linesOfTheSlip() {
        long first = headings().size() + 1L;
        long top = hasATopRow() ? 1 : 0;
        if (frame == Frame.SIDEWAYS && size() == 2) {
            return List.of(first, first + 1);
        }
        return isSideways() ? List.of(first, first + top + player) : List.of(first + top + round);
    }

    String text() {
        List<List<String>> rows = new ArrayList<>();
        if (isSideways()) {
            rows.add(Lists.prepend("이름", Lists.tabulate(rounds.size(), at -> (at + 1) + "판")));
            for (int each = 0; each < size(); each++) {
                List<String> row = new ArrayList<>(List.of(NAMES.get(each)));
                for (int at = 0; at < rounds.size(); at++) {
                    row.addAll(cells(at, each));
                }
                rows.add(row);
            }
        } else {
            rows.add(framed("날짜", "판", players(), "메모"));
            for (int at = 0; at < rounds.size(); at++) {
                List<String> row = new ArrayList<>();
                for (int each = 0; each < size(); each++) {
                    row.addAll(cells(at, each));
                }
                rows.add(framed(
                        "2025-01-29", String.valueOf(at + 1), row, figures == Figures.POINTS || at > 0 ? "" : "대박"));
            }
        }
        if (frame == Frame.DATES_NOTES_AND_TOTALS) {
            rows.add(framed("", "합계", Lists.map(sums(), this::figure), ""));
        }
        return String.join(
                "\n", Lists.concat(headings(), Lists.map(Lists.drop(rows, hasATopRow() ? 0 : 1), this::line)));
    }

    private List<String> headings() {
        String game = figures == Figures.PPONG ? "뽕 점수" : "점당 " + STAKE;
        boolean namesThem = hasATopRow() || isSideways();
        return namesThem ? List.of(game) : List.of(game, "사람 " + String.join(" ", players()));
    }

    private List<String> framed(String date, String number, List<String> cells, String note) {
        return switch (frame) {
            case NUMBERED, TOP_ROW_AND_NUMBERS -> Lists.prepend(number, cells);
            case DATES_NOTES_AND_TOTALS -> Lists.plus(Lists.concat(List.of(date, number), cells), note);
            default -> cells;
        };
    }

    private List<String> cells(int at, int each) {
        String cell = figure(rounds.get(at).get(each));
        return switch (at == round && each == player ? slip : Slip.NONE) {
            case NONE -> List.of(cell);
            case EMPTIED -> List.of("");
            case SPOILED -> List.of(cell + "q");
            case ADDED -> List.of(cell, figures == Figures.GAINS ? "300" : figure(ADDED_SCORE));
        };
    }

    /** Spaces can't show an empty cell, and a spreadsheet quotes a figure with a comma where commas part the cells. */
    private String figure(long figure) {
        String grouped = String.format(Locale.ROOT, "%,d", figure);
        if (figure == 0) {
            return parting == Parting.SPACES ? "0" : "";
        }
        return parting == Parting.COMMAS && grouped.contains(",") ? '"' + grouped + '"' : grouped;
    }

    private String line(List<String> cells) {
        String line = String.join(parting.separator, cells);
        return parting == Parting.BARS ? "| " + line + " |" : line;
    }

    private boolean hasATopRow() {
        return frame != Frame.BARE && frame != Frame.NUMBERED && frame != Frame.SIDEWAYS;
    }

    private boolean isSideways() {
        return frame == Frame.SIDEWAYS || frame == Frame.SIDEWAYS_UNDER_A_TOP_ROW;
    }

    private int size() {
        return rounds.get(0).size();
    }

    private List<Long> column(int each) {
        return Lists.map(rounds, row -> row.get(each));
    }

    private List<Long> sums() {
        return Lists.tabulate(size(), each -> sum(column(each)));
    }

    private static long sum(List<Long> figures) {
        return figures.stream().mapToLong(figure -> figure).sum();
    }

    @Override
    public String toString() {
        return "\n" + text();
    }
}
