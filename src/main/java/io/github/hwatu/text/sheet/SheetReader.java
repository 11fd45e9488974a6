package io.github.hwatu.text.sheet;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Text;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.text.lines.LineReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Reads a typed sheet. Every line is read, or is read with a warning, or refuses the sheet.
 *
 * <p>The line of players and a first line can each be taken in more than one way. The likeliest way is tried first, and
 * the last is that of the first release, so a sheet that it opened still opens.
 */
public final class SheetReader {
    private final List<TypedLine> lines;
    private final TypedLine first;
    private final Roster roster;

    private SheetReader(List<TypedLine> lines) {
        this.lines = lines;
        this.roster = findRoster(lines);
        this.first =
                lines.stream().filter(line -> !line.typed.isEmpty()).findFirst().get();
    }

    public static Sheet read(LineReader lines) throws IOException {
        return new SheetReader(TypedLine.readAll(lines)).read();
    }

    /** The first line that starts with the word for the players; or else the first that names them in another way. */
    private static Roster findRoster(List<TypedLine> lines) {
        Predicate<TypedLine> startsWithTheWord = line -> Heading.PLAYERS.strict.contains(line.firstWord());
        return Stream.concat(
                        lines.stream().filter(startsWithTheWord), lines.stream().filter(line -> !line.isTooWordy))
                .map(line -> HeadingLine.scan(line, SheetNames.NONE, true).roster)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow(() -> Checks.unreadable(1, SheetFaults.SHEET_WITHOUT_PLAYERS.of()));
    }

    /** Where no way works, the fault is that of the way that got furthest. */
    private Sheet read() {
        HwatuFormatException furthest = null;
        for (boolean dropsFirst : List.of(false, true)) {
            Set<List<String>> tried = new HashSet<>();
            for (Roster.Reading reading : Roster.Reading.values()) {
                List<String> names = roster.read(reading);
                try {
                    if (tried.add(names) && (!dropsFirst || mayBeATitle(first, names))) {
                        return read(reading, roster.line.read(() -> new SheetNames(names)), dropsFirst);
                    }
                } catch (HwatuFormatException fault) {
                    furthest = furthest == null || (fault.line() > furthest.line() && reading != Roster.Reading.GROUPED)
                            ? fault
                            : furthest;
                }
            }
        }
        throw requireNonNull(furthest);
    }

    /** A first line may be a title unless it starts as only a heading or an entry does, or is just the game. */
    private boolean mayBeATitle(TypedLine line, List<String> names) {
        String word = line.firstWord();
        boolean startsAnEntry = names.stream().anyMatch(name -> Text.fold(name).equals(word))
                || List.of("nagari", "나가리", "sold", "gwangpalgi", "광팔기", "광팜").contains(word);
        boolean startsAHeading = Heading.startedBy(word)
                .filter(heading -> heading != Heading.VERSION)
                .isPresent();
        boolean isJustTheGame = Text.spaced(Text.words(line.text().replaceAll("[:;/]", " ")))
                .matches("(?:(?:game|게임) )?(?:matgo|맞고|gostop|고스톱|ppong|뽕)|hwatu [0-9]+");
        return line != roster.line && !startsAnEntry && !startsAHeading && !isJustTheGame;
    }

    private Sheet read(Roster.Reading reading, SheetNames names, boolean dropsFirst) {
        Doubts doubts = new Doubts();
        Headings headings = new Headings(roster, names, doubts);
        List<TypedLine> others = new ArrayList<>();
        long firstHeading = Long.MAX_VALUE;
        for (TypedLine line : lines) {
            if (line.isTooWordy) {
                doubts.add(line, SheetDoubts.LONG_LINE_LEFT_OUT.of(line.quoted()));
            } else if (line == first && dropsFirst) {
                LeftOut.warn(line, doubts);
            } else if ((line == roster.line && reading == Roster.Reading.LITERAL)
                    || (mayBeHeadings(line, names) && headings.read(line, line == first))) {
                firstHeading = Math.min(firstHeading, line.number);
            } else if (!line.typed.isEmpty()) {
                others.add(line);
            }
            if (!line.comment.isEmpty()) {
                LeftOut.comment(line, names, doubts);
            }
        }
        Entries entries = headings.isPpong(() -> others.stream().anyMatch(line -> PpongEntries.isScores(line, names)))
                ? new PpongEntries(headings.ppongSheet(), names, doubts)
                : new GoStopEntries(headings.scoreSheet(), names, doubts);
        for (TypedLine line : others) {
            boolean mayBeTitle = line.number < firstHeading;
            if (!line.read(() -> entries.add(line, mayBeTitle))) {
                LeftOut.line(line, names, mayBeTitle, doubts);
            }
        }
        roster.doubt(reading, names, doubts);
        return entries.sheet(doubts.inOrder());
    }

    /** A line that starts with a player is an entry, unless it gives that player's purse. */
    private boolean mayBeHeadings(TypedLine line, SheetNames names) {
        String text = line.text();
        int start = Noise.start(text, names);
        String name = names.at(text, start);
        boolean startsWithAPlayer = name != null
                && (start + name.length() == text.length() || !Character.isLetter(text.charAt(start + name.length())));
        if (line == roster.line || !startsWithAPlayer) {
            return start < text.length();
        }
        return HeadingLine.startsWithAPurse(line, start, names);
    }
}
