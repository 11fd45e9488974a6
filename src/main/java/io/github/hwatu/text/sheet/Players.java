package io.github.hwatu.text.sheet;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds where a sheet names its players. */
final class Players {
    static final int MOST = 16;

    /** In a chat, talk may start with the word for the players too. */
    private static final int MOST_ROSTERS_TRIED = 4;

    /** A line of names alone is looked for in so many lines above the first entry. */
    private static final int MOST_LINES_ABOVE = 8;

    private static final int LONGEST_SHOWN = 20;

    private final List<TypedLine> lines;

    Players(List<TypedLine> lines) {
        this.lines = lines;
    }

    /** The lines that start with the word for the players, and then those that have such a word in another way. */
    List<Roster> underAHeading() {
        List<Roster> found = new ArrayList<>();
        for (boolean startsWithTheWord : List.of(true, false)) {
            for (int at = 0; at < lines.size(); at++) {
                TypedLine line = lines.get(at);
                boolean wantsMore =
                        found.isEmpty() || (found.get(0).line.isInAChat && found.size() < MOST_ROSTERS_TRIED);
                if (wantsMore
                        && !line.isTooWordy
                        && Heading.PLAYERS.strict.contains(line.firstWord()) == startsWithTheWord
                        && Heading.mayNamePlayers(line.text)) {
                    Roster roster =
                            HeadingLine.scan(line, SheetNames.NONE, true).roster();
                    if (roster != null && !isOverAGrid(at)) {
                        found.add(roster);
                    }
                }
            }
        }
        return found;
    }

    /** In "이름,1판,2판" and "이름,엄마,아빠,메모", the first word is only a grid's corner. */
    private boolean isOverAGrid(int at) {
        TypedLine line = lines.get(at);
        if (Noise.hasDigit(line.text)) {
            Sideways grid = Sideways.at(lines, at, SheetNames.NONE, false);
            return grid != null && !grid.heads.isEmpty();
        }
        char separator = Cells.separatorOf(line);
        if (separator == ' ' && Heading.PLAYERS.strict.contains(line.firstWord())) {
            return false;
        }
        boolean hasOtherColumns = Lists.drop(Cells.parted(line, separator), 1).stream()
                .map(cell -> GridColumns.Kind.of(cell, SheetNames.NONE))
                .anyMatch(kind -> kind != GridColumns.Kind.PLAYER && kind != GridColumns.Kind.BLANK);
        return hasOtherColumns && TopRow.at(lines, at, SheetNames.NONE) != null;
    }

    /** The players as a grid, a line of names alone or the first entry has them; null if none does. */
    @Nullable
    Roster withoutAHeading() {
        for (int at = 0; at < lines.size(); at++) {
            TypedLine line = lines.get(at);
            GridColumns columns = TopRow.at(lines, at, SheetNames.NONE);
            Sideways sideways = columns == null ? Sideways.at(lines, at, SheetNames.NONE, true) : null;
            if (columns != null && !columns.isOfWinners()) {
                return Roster.within(line, withThoseWhoJoin(columns.players(), at));
            }
            if (sideways != null && !sideways.isOfWins()) {
                return Roster.within(line, sideways.players(SheetNames.NONE));
            }
            List<Token> tokens = tokens(line, SheetNames.NONE);
            if (columns != null || isAnEntry(line, tokens)) {
                Roster above = lineOfNamesAbove(at);
                return above != null || columns != null ? above : ofTheFirstEntry(line, tokens);
            }
        }
        return null;
    }

    /** A later top row may have somebody who takes another's seat. */
    private List<String> withThoseWhoJoin(List<String> first, int top) {
        List<String> players = new ArrayList<>(first);
        for (int at = top + 1; at < lines.size() && players.size() <= MOST; at++) {
            GridColumns later = TopRow.at(lines, at, SheetNames.NONE);
            if (later != null && later.lead() > 0 && !Collections.disjoint(later.players(), first)) {
                players.addAll(Lists.filter(later.players(), name -> !players.contains(name)));
            }
        }
        return players;
    }

    private @Nullable Roster lineOfNamesAbove(int firstEntry) {
        for (int at = firstEntry - 1; at >= Math.max(0, firstEntry - MOST_LINES_ABOVE); at--) {
            Roster roster = Roster.ofNamesAlone(lines.get(at));
            for (Roster.Reading reading : Roster.Reading.values()) {
                if (areThoseOfTheEntries(roster.read(reading), at + 1)) {
                    return roster;
                }
            }
        }
        return null;
    }

    private @Nullable Roster ofTheFirstEntry(TypedLine line, List<Token> tokens) {
        List<String> players = Lists.map(Token.of(tokens, Token.Type.UNKNOWN), token -> token.typedIn(line));
        return EntryForm.GAINS_OF_STRANGERS.fits(tokens) && areThoseOfTheEntries(players, lines.indexOf(line))
                ? Roster.within(line, players)
                : null;
    }

    /** Whether the entries from a line on use every one of these names, and no others. */
    private boolean areThoseOfTheEntries(List<String> players, int from) {
        if (players.size() < 2 || players.size() > MOST || !SheetNames.canBe(players)) {
            return false;
        }
        Map<String, String> used = namesOfTheEntries(new SheetNames(players), from);
        return used.keySet().equals(new HashSet<>(Lists.map(players, Text::fold)));
    }

    /** Each name in an entry, and each unknown word that stands where a name does, by how it is compared. */
    private Map<String, String> namesOfTheEntries(SheetNames names, int from) {
        Map<String, String> found = new LinkedHashMap<>();
        boolean hasNotes = false;
        for (int at = from; at < lines.size() && found.size() <= MOST; at++) {
            TypedLine line = lines.get(at);
            List<Token> tokens = tokens(line, names);
            // Under a top row, a word after the winner's name may be a note.
            hasNotes |= !names.isEmpty() && TopRow.at(lines, at, names) != null;
            int words = isAnEntry(line, tokens) && !isATopRowOfWinners(at) ? tokens.size() : 0;
            for (int each = 0; each < words; each++) {
                Token token = tokens.get(each);
                if (token.is(Token.Type.NAME)) {
                    found.put(Text.fold(token.text), token.text);
                } else if (isAStranger(tokens, each) && (each == 0 || !hasNotes)) {
                    found.putIfAbsent(token.text, token.typedIn(line));
                }
            }
        }
        return found;
    }

    /** "Winner,Points,Pibak" has the words of an entry. */
    private boolean isATopRowOfWinners(int at) {
        GridColumns columns = TopRow.at(lines, at, SheetNames.NONE);
        return columns != null && columns.isOfWinners();
    }

    private static boolean isAnEntry(TypedLine line, List<Token> tokens) {
        // "태식 5" is a win, but "판돈 100" and "치킨 2마리" are none.
        boolean hasBarePoints = tokens.size() > 1
                && tokens.get(0).is(Token.Type.UNKNOWN)
                && tokens.get(1).is(Token.Type.NUMBER)
                && tokens.get(1).text.length() < 3
                && (tokens.size() == 2 || !tokens.get(2).marks.isEmpty());
        return (hasBarePoints || EntryForm.OF_STRANGERS.fits(tokens))
                && !line.isSetAside()
                && !HeadingLine.scan(line, SheetNames.NONE, false).isHeading();
    }

    /** A name starts the entry, or follows a comma, or has a figure or a 박 after it. A lone "O" is a tick. */
    private static boolean isAStranger(List<Token> tokens, int at) {
        Token token = tokens.get(at);
        Token next = tokens.get(Math.min(at + 1, tokens.size() - 1));
        boolean hasItsWords = next.isFigure() || SheetWord.OF_A_LOSER.contains(next.word);
        return token.is(Token.Type.UNKNOWN)
                && Character.isLetter(token.text.charAt(0))
                && (at == 0 || hasItsWords || (token.followsABreak() && !token.text.matches("[a-z]")));
    }

    private static List<Token> tokens(TypedLine line, SheetNames names) {
        List<Token> tokens = Tokenizer.tokens(line.text, Noise.start(line.text, names), names);
        return Lists.drop(tokens, tokens.size() > 1 && tokens.get(0).is(Token.Type.NUMBER) ? 1 : 0);
    }

    /** The refusal of a sheet that names no players, with the line to add. */
    HwatuFormatException missing() {
        List<String> found = List.copyOf(namesOfTheEntries(SheetNames.NONE, 0).values());
        // "엄마가" is 엄마 again.
        List<String> names = Lists.filter(
                found,
                name -> name.length() <= LONGEST_SHOWN
                        && !(name.matches(".+[가이은는도]") && found.contains(name.substring(0, name.length() - 1))));
        // A line of names may have somebody more, who never won.
        List<String> shown = lines.stream()
                .limit(MOST_LINES_ABOVE)
                .filter(line -> !Noise.hasDigit(line.text))
                .map(line -> Roster.ofNamesAlone(line).read(Roster.Reading.PLAIN))
                .filter(words -> words.containsAll(names) && SheetNames.canBe(words))
                .findFirst()
                .orElse(names);
        Phrase example = names.isEmpty() ? SheetFaults.SOME_PLAYERS : Phrase.of(Text.spaced(shown));
        return Checks.unreadable(1, SheetFaults.SHEET_WITHOUT_PLAYERS.of(example));
    }
}
