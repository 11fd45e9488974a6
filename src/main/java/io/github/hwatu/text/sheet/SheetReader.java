package io.github.hwatu.text.sheet;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Spelling;
import io.github.hwatu.internal.Text;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.text.lines.LineReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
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
    /** In a chat, talk may start with the word for the players too. */
    private static final int MOST_ROSTERS_TRIED = 4;

    private final List<TypedLine> lines;
    private final TypedLine first;
    private final Roster roster;
    private final SheetNames names;
    private final Doubts doubts = new Doubts();

    private SheetReader(List<TypedLine> lines, Roster roster, List<String> players) {
        this.lines = lines;
        this.first = lines.stream()
                .filter(line -> !Noise.isNothing(line.text))
                .findFirst()
                .get();
        this.roster = roster;
        this.names = roster.line.read(() -> new SheetNames(players));
    }

    /**
     * Tries each way to read the sheet, and takes the one that leaves the fewest entries unread. If none works, it
     * reports the fault of the way that got furthest.
     */
    public static Sheet read(LineReader text) throws IOException {
        List<TypedLine> lines = TypedLine.readAll(text);
        Attempts attempts = new Attempts(lines);
        List<Roster> rosters = rosters(lines);
        rosters.forEach(roster -> attempts.tryEachReading(roster, false));
        if (attempts.best == null) {
            rosters.forEach(roster -> attempts.tryEachReading(roster, true));
        }
        if (attempts.best == null) {
            throw attempts.furthest != null
                    ? attempts.furthest
                    : Checks.unreadable(1, SheetFaults.SHEET_WITHOUT_PLAYERS.of());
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
        private @Nullable HwatuFormatException furthest;
        private @Nullable Sheet best;
        private int fewestUnread = Integer.MAX_VALUE;

        Attempts(List<TypedLine> lines) {
            this.lines = lines;
        }

        void tryEachReading(Roster roster, boolean dropsFirst) {
            Set<List<String>> tried = new HashSet<>();
            for (Roster.Reading reading : Roster.Reading.values()) {
                try {
                    if (fewestUnread > 0 && tried.add(roster.read(reading))) {
                        attempt(new SheetReader(lines, roster, roster.read(reading)), reading, dropsFirst);
                    }
                } catch (HwatuFormatException fault) {
                    if (furthest == null || (fault.line() > furthest.line() && reading != Roster.Reading.GROUPED)) {
                        furthest = fault;
                    }
                }
            }
        }

        private void attempt(SheetReader reader, Roster.Reading reading, boolean dropsFirst) {
            if (!dropsFirst || reader.mayDropTheFirstLine()) {
                Sheet sheet = reader.read(reading, dropsFirst);
                best = reader.doubts.unreadable < fewestUnread ? sheet : best;
                fewestUnread = Math.min(fewestUnread, reader.doubts.unreadable);
            }
        }
    }

    /** The lines that start with the word for the players, and then those that name them in another way. */
    private static List<Roster> rosters(List<TypedLine> lines) {
        List<Roster> found = new ArrayList<>();
        for (boolean startsWithTheWord : List.of(true, false)) {
            for (TypedLine line : lines) {
                boolean wantsMore =
                        found.isEmpty() || (found.get(0).line.isInAChat && found.size() < MOST_ROSTERS_TRIED);
                if (wantsMore
                        && !line.isTooWordy
                        && Heading.PLAYERS.strict.contains(line.firstWord()) == startsWithTheWord) {
                    Optional.ofNullable(HeadingLine.scan(line, SheetNames.NONE, true).roster)
                            .ifPresent(found::add);
                }
            }
        }
        return found;
    }

    /** A first line may be a title unless it starts as only a heading or an entry does, or is just the game. */
    private boolean mayDropTheFirstLine() {
        String word = first.firstWord();
        return first != roster.line
                && !word.equals(names.at(word, 0))
                && !Heading.startedBy(word)
                        .filter(heading -> heading != Heading.VERSION)
                        .isPresent()
                && !word.matches("nagari|나가리|sold|gwangpalgi|광팔기|광팜")
                && !Text.spaced(Text.words(first.text.replaceAll("[:;/]", " ")))
                        .matches("(?:(?:game|게임) )?(?:matgo|맞고|gostop|고스톱|ppong|뽕)|hwatu [0-9]+");
    }

    private Sheet read(Roster.Reading reading, boolean dropsFirst) {
        Headings headings = new Headings(roster, names, doubts);
        List<TypedLine> others = new ArrayList<>();
        for (TypedLine line : lines) {
            if (line.isTooWordy) {
                doubts.add(line, SheetDoubts.LONG_LINE_LEFT_OUT.of(line.quoted()));
            } else if ((line.isSetAside() && line != roster.line) || (line == first && dropsFirst)) {
                doubts.leaveOut(line, Phrase.of(""));
            } else if (!(line == roster.line && reading == Roster.Reading.LITERAL) && !readHeadings(line, headings)) {
                others.add(line);
            }
            if (!Remark.isIdle(Text.fold(line.comment))) {
                doubts.add(line, SheetDoubts.COMMENT_LEFT_OUT.of(Text.quote(line.comment)));
            }
        }
        Entries entries = headings.isPpong(() -> others.stream().anyMatch(line -> PpongEntries.isScores(line, names)))
                ? new PpongEntries(headings.ppongSheet(), names, doubts)
                : new GoStopEntries(headings, names, doubts);
        readEntries(others, entries);
        roster.doubt(reading, names, doubts);
        return entries.finish();
    }

    /**
     * Reads the line as headings if it is such, and returns whether it was. A line that starts with a player's name is
     * not, unless it gives that player's purse.
     */
    private boolean readHeadings(TypedLine line, Headings headings) {
        String text = line.text;
        int start = Noise.start(text, names);
        String name = line == roster.line ? null : names.at(text, start);
        boolean startsWithAPlayer = name != null
                && (start + name.length() == text.length() || !Character.isLetter(text.charAt(start + name.length())));
        try {
            return (startsWithAPlayer ? HeadingLine.startsWithAPurse(line, start, names) : start < text.length())
                    && headings.read(line, line == first);
        } catch (HwatuException refusal) {
            doubts.refuse(line, refusal);
            return true;
        }
    }

    private void readEntries(List<TypedLine> others, Entries entries) {
        int last = others.size() - 1;
        while (last > 0 && !Noise.hasFigure(others.get(last).text)) {
            last--;
        }
        boolean followsARule = false;
        for (TypedLine line : others) {
            entries.mayBeASum = followsARule || line == others.get(last);
            followsARule = Noise.endsWithARule(line.text);
            boolean isTitle = line == first
                    && Remark.isIdle(line.text)
                    && !entries.isMeantAsAnEntry(line, entries.tokens(line, line.text));
            boolean isNothing = Noise.isNothing(line.text)
                    && names.takenFrom(line.text).equals(line.text)
                    && !entries.isARowOfScores(line);
            if (!isTitle && !isNothing && !isTopRow(line) && !entries.read(line)) {
                doubts.leaveOut(
                        line,
                        Remark.OWN_WORDS.contains(line.firstWord())
                                ? Phrase.of("")
                                : Spelling.suggestion(line.firstWord(), Remark.OWN_WORDS));
            }
        }
    }

    /** Returns whether a line is the names alone, as the top row of a table is. In another order they get a warning. */
    private boolean isTopRow(TypedLine line) {
        if (!names.takenFrom(line.text).matches("[ ,;/|\"]*(?:판|round|no\\.?)?[ ,;/|\"]*")) {
            return false;
        }
        List<String> row = Token.names(Tokenizer.tokens(line.text, 0, names));
        if (row.size() == names.all().size() && !row.equals(names.all())) {
            doubts.add(line, SheetDoubts.NAMES_IN_OTHER_ORDER.of(Text.spaced(names.all())));
        }
        return row.size() == names.all().size();
    }
}
