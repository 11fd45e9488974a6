package io.github.hwatu.text.sheet;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Text;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.text.lines.LineReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads a typed sheet. A line is skipped without a warning only if it is known to say nothing. Every other line is read
 * whole, or is named in a warning, or makes the whole sheet be refused.
 *
 * <p>The line of players can be taken in more than one way, and a first line may be a title. The likeliest way is tried
 * first.
 */
public final class SheetReader {
    private final List<TypedLine> lines;
    private final TypedLine first;
    private final Roster roster;
    private final SheetNames names;
    private final Doubts doubts = new Doubts();

    private SheetReader(List<TypedLine> lines, Roster roster, List<String> players) {
        this.lines = lines;
        this.first = firstOf(lines);
        this.roster = roster;
        this.names = roster.line.read(() -> new SheetNames(players));
    }

    /** The first line that says something, which may be a title. */
    private static TypedLine firstOf(List<TypedLine> lines) {
        return lines.stream()
                .filter(line -> !Noise.isNothing(line.text))
                .findFirst()
                .orElse(lines.get(0));
    }

    /**
     * Tries each way to read the sheet, and takes the one that leaves the fewest entries unread. If none works, it
     * reports the fault of the way that got furthest.
     */
    public static Sheet read(LineReader text) throws IOException {
        List<TypedLine> lines = TypedLine.readAll(text);
        Players players = new Players(lines);
        Attempts attempts = new Attempts(lines);
        List<Roster> rosters = players.underAHeading();
        attempts.tryEach(rosters);
        // A title such as "선수 명단" only looks like the line of players.
        if (attempts.best == null
                && rosters.stream().noneMatch(roster -> Heading.PLAYERS.strict.contains(roster.line.firstWord()))) {
            Roster found = players.withoutAHeading();
            attempts.tryEach(found == null ? List.of() : List.of(found));
        }
        if (attempts.best == null) {
            throw attempts.furthest != null ? attempts.furthest : players.missing();
        }
        return attempts.best;
    }

    public static long amount(String typed) {
        String text = Text.isTooLong(typed) ? "" : Text.normalize(typed).trim();
        Amount amount = Amount.at(text, 0);
        if (amount == null || amount.end < text.length()) {
            throw Checks.unreadable(SheetFaults.NO_AMOUNT.of(Text.quote(typed)));
        }
        return amount.coins;
    }

    private static final class Attempts {
        private final List<TypedLine> lines;

        /** Whether the first line names 뽕. */
        private final boolean namesPpong;

        private @Nullable HwatuFormatException furthest;
        private @Nullable Sheet best;
        private int fewestUnread = Integer.MAX_VALUE;

        Attempts(List<TypedLine> lines) {
            this.lines = lines;
            this.namesPpong = !lines.isEmpty() && Remark.namesPpong(firstOf(lines).text);
        }

        void tryEach(List<Roster> rosters) {
            rosters.forEach(roster -> tryEachReading(roster, false));
            rosters.forEach(roster -> tryEachReading(roster, true));
        }

        private void tryEachReading(Roster roster, boolean dropsFirst) {
            boolean isRead = best != null;
            Set<List<String>> tried = new HashSet<>();
            for (Roster.Reading reading : roster.readings()) {
                try {
                    if (fewestUnread > 0 && tried.add(roster.read(reading))) {
                        attempt(new SheetReader(lines, roster, roster.read(reading)), reading, dropsFirst, isRead);
                    }
                } catch (HwatuFormatException fault) {
                    boolean isUnlikely = reading == Roster.Reading.GROUPED || (dropsFirst && namesPpong);
                    if (furthest == null || (fault.line() > furthest.line() && !isUnlikely)) {
                        furthest = fault;
                    }
                }
            }
        }

        /** Once a sheet is read with its title, only a title of 뽕 gives way, to a sheet that is all of another game. */
        private void attempt(SheetReader reader, Roster.Reading reading, boolean dropsFirst, boolean isRead) {
            boolean mustBeWhole = dropsFirst && isRead;
            if (dropsFirst && (!reader.mayDropTheFirstLine() || (isRead && !namesPpong))) {
                return;
            }
            Phrase cause = furthest == null
                    ? Phrase.of("")
                    : SheetDoubts.AS_IT_CONTRADICTS.with(
                            furthest.line(), new Phrase(furthest.reason(), furthest.koreanReason()));
            Sheet sheet = reader.read(reading, dropsFirst ? cause : null);
            if (reader.doubts.unreadable < (mustBeWhole ? 1 : fewestUnread)) {
                best = sheet;
                fewestUnread = reader.doubts.unreadable;
            }
        }
    }

    /** A first line may be a title unless it starts as only a heading or an entry does, or is just the game. */
    private boolean mayDropTheFirstLine() {
        String word = first.firstWord();
        return first != roster.line
                && roster.hasItsWord()
                && (!word.equals(names.at(word, 0)) || isATitleOfPpong(first))
                && !Heading.startedBy(word)
                        .filter(heading -> heading != Heading.VERSION)
                        .isPresent()
                && !word.matches("nagari|나가리|sold|gwangpalgi|광팔기|광팜")
                && !Text.spaced(Text.words(first.text.replaceAll("[:;/]", " ")))
                        .matches("(?:(?:game|게임) )?(?:matgo|맞고|gostop|고스톱|ppong|뽕)|hwatu [0-9]+");
    }

    private boolean isATitleOfPpong(TypedLine line) {
        return line == first && Remark.namesPpong(line.text) && !Noise.hasFigure(line.text);
    }

    /** Takes the headings and the top rows, and leaves the other lines to the {@link Body}. */
    private Sheet read(Roster.Reading reading, @Nullable Phrase whyTheFirstIsDropped) {
        Headings headings = new Headings(roster, names, doubts);
        List<TypedLine> others = new ArrayList<>();
        Map<TypedLine, GridColumns> topRows = new HashMap<>();
        GridColumns above = GridColumns.of(names);
        int width = 0;
        for (int at = 0; at < lines.size(); at++) {
            TypedLine line = lines.get(at);
            GridColumns columns = roster.isOn(line) ? null : TopRow.at(lines, at, names);
            if (line.isTooWordy) {
                doubts.add(line, SheetDoubts.LONG_LINE_LEFT_OUT.of(line.quoted()));
            } else if (line == first && whyTheFirstIsDropped != null) {
                doubts.leaveOut(line, whyTheFirstIsDropped);
            } else if (line.isSetAside() && !roster.isOn(line)) {
                doubts.leaveOut(line, Phrase.of(""));
            } else if (columns != null) {
                width = Body.widened(width, columns.kinds.size() - names.all().size(), line);
                readCorner(line, columns, headings);
                topRows.put(line, columns);
                others.add(line);
                above = columns;
            } else if (roster.isOn(line)
                    ? !readRoster(reading, headings)
                    : isOfAGrid(at, above) || !readHeadings(line, headings)) {
                others.add(line);
            }
            if (!Remark.isIdle(Text.fold(line.comment))) {
                doubts.add(line, SheetDoubts.COMMENT_LEFT_OUT.of(Text.quote(line.comment)));
            }
        }
        Entries entries = headings.isPpong()
                ? new PpongEntries(headings.ppongSheet(), names, doubts)
                : new GoStopEntries(headings, names, doubts);
        new Body(others, topRows, entries, roster, first, runningTitle(others)).read();
        roster.doubt(reading, names, doubts);
        return entries.finish();
    }

    private boolean readRoster(Roster.Reading reading, Headings headings) {
        return reading == Roster.Reading.LITERAL || !roster.hasItsWord() || readHeadings(roster.line, headings);
    }

    /** A grid's corner counts as a title. */
    private void readCorner(TypedLine line, GridColumns columns, Headings headings) {
        if (columns.kinds.get(0) == GridColumns.Kind.ROUND && !Heading.PLAYERS.strict.contains(line.firstWord())) {
            try {
                headings.read(line.as(columns.headings.get(0)), true);
            } catch (HwatuException refusal) {
                doubts.leaveOut(line, refusal);
            }
        }
    }

    /** A note in a row is no heading, and neither is "사람" in the corner of a grid that lies the other way. */
    private boolean isOfAGrid(int at, GridColumns above) {
        TypedLine line = lines.get(at);
        if (Heading.PLAYERS.strict.contains(line.firstWord())) {
            return Sideways.at(lines, at, names, false) != null;
        }
        if (above.separator == ' ' || Heading.startedBy(line.firstWord()).isPresent()) {
            return false;
        }
        List<Cell> cells = Lists.filter(Cells.parted(line, above.separator), cell -> !cell.isBlank());
        return cells.size() > 1
                && !cells.get(0).is(Cell.Kind.WORDS)
                && !cells.get(0).isInPoints();
    }

    /** The title for running totals, if one stands above every figure. */
    private @Nullable TypedLine runningTitle(List<TypedLine> others) {
        for (TypedLine line : lines) {
            // A column of a top row may have such a heading too, but never before the players'.
            if (Remark.isOfRunningTotals(names.before(line.text)) && !line.isSetAside() && !isOfTotals(line)) {
                return line;
            }
            if (Noise.hasFigure(line.text) && others.contains(line)) {
                break;
            }
        }
        return null;
    }

    /** "누적 700 -700" gives totals, and "이름,1판,2판,누적" has a column of them. */
    private static boolean isOfTotals(TypedLine line) {
        return Noise.hasDigit(line.text)
                && Lists.filter(Cells.parted(line), cell -> cell.is(Cell.Kind.FIGURE) || cell.is(Cell.Kind.LABEL))
                                .size()
                        > 1;
    }

    /**
     * Reads the line as headings if it is such, and returns whether it was. A line that starts with a player's name is
     * not, unless it gives that player's purse, or is a title that names 뽕.
     */
    private boolean readHeadings(TypedLine line, Headings headings) {
        String text = line.text;
        int start = Noise.start(text, names);
        String name = roster.isOn(line) || isATitleOfPpong(line) ? null : names.at(text, start);
        boolean startsWithAPlayer = name != null
                && (start + name.length() == text.length() || !Character.isLetter(text.charAt(start + name.length())));
        try {
            return (startsWithAPlayer ? HeadingLine.startsWithAPurse(line, start, names) : Noise.hasLetter(text, start))
                    && headings.read(line, line == first);
        } catch (HwatuException refusal) {
            doubts.refuse(line, refusal);
            return true;
        }
    }
}
