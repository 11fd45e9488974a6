package io.github.hwatu.text.sheet;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A row under columns such as 승자, 점수 and 피박, which is put together as the entry that it stands for. */
final class WinnerRow {
    private static final List<String> POINTS = Text.words("점수 득점 score");
    private static final List<String> FACTOR = Text.words("배수 배율 배 factor multiplier");
    private static final List<String> COINS = Text.words("금액 돈 coins amount money");
    private static final List<String> LOSERS = Text.words("패자 진사람 loser losers");
    private static final List<String> YES = Text.words("o ㅇ ○ ◯ ● ⭕ v ✓ ✔ ✅ y yes true 예 네 유 있음");
    private static final List<String> NO = Text.words("0 n no false 아니오 아니요 무 없음");

    /** An English heading may have a cross for yes, so these mean no only under a Korean one. */
    private static final List<String> CROSSES = Text.words("x × ❌");

    private static final Set<SheetWord> COUNTED = EnumSet.of(SheetWord.SHAKE, SheetWord.BOMB, SheetWord.MISSION);

    private final SheetNames names;
    private final List<String> label = new ArrayList<>();
    private String winner = "";
    private final List<String> words = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    /** What is said of each other player. */
    private final Map<String, String> losers = new LinkedHashMap<>();

    /** Those in a column of losers. They come last, so that no word seems to be theirs too. */
    private final List<String> others = new ArrayList<>();

    private String factor = "";
    private boolean isOutOfLine;

    private WinnerRow(SheetNames names) {
        this.names = names;
    }

    /** The word of an entry that a heading is; null if it is none. */
    static @Nullable SheetWord wordOf(String heading) {
        if (POINTS.contains(heading)) {
            return SheetWord.POINTS;
        }
        List<Token> tokens = Tokenizer.tokens(heading.replace("횟수", "").replace("여부", ""), 0, SheetNames.NONE);
        SheetWord word = tokens.size() == 1 ? tokens.get(0).word : null;
        return word == SheetWord.POINTS
                        || word == SheetWord.GO
                        || word == SheetWord.MEONGTTA
                        || COUNTED.contains(word)
                        || SheetWord.OF_A_LOSER.contains(word)
                ? word
                : null;
    }

    /** Whether a heading that could be a name means something beside a column for the winner. */
    static boolean knows(String heading) {
        return FACTOR.contains(heading) || COINS.contains(heading) || LOSERS.contains(heading.replace(" ", ""));
    }

    /** The line as a row; null if its cell for the winner has something other than a name. */
    static @Nullable WinnerRow of(TypedLine line, GridColumns columns, SheetNames names) {
        List<Cell> cells = Cells.parted(line, columns.separator);
        int at = columns.kinds.indexOf(GridColumns.Kind.WINNER);
        int width = columns.kinds.size();
        if (cells.size() <= Math.max(at, 1) || !isARow(cells, at, columns, names)) {
            return null;
        }
        WinnerRow row = new WinnerRow(names);
        boolean lacksAWord =
                Lists.drop(columns.kinds, Math.min(width, cells.size())).contains(GridColumns.Kind.WORD);
        // With a cell too few, nothing tells under which heading those after the points stand.
        row.isOutOfLine = lacksAWord && cells.size() > at + 2;
        for (int column = 0; column < cells.size(); column++) {
            GridColumns.Kind kind = column < width ? columns.kinds.get(column) : GridColumns.Kind.BLANK;
            if (!cells.get(column).isBlank()) {
                row.take(cells.get(column), kind, column < width ? columns.headings.get(column) : "");
            }
        }
        return row;
    }

    private static boolean isARow(List<Cell> cells, int at, GridColumns columns, SheetNames names) {
        Cell winner = cells.get(at);
        boolean isAStranger = winner.is(Cell.Kind.WORDS) && !Noise.hasDigit(winner.text) && winner.isStrange(names);
        boolean startsAsAnEntry =
                at > 0 && columns.kinds.get(0) != GridColumns.Kind.NOTE && names.at(cells.get(0).text, 0) != null;
        boolean hasItsPoints = at + 1 < cells.size() && cells.get(at + 1).is(Cell.Kind.FIGURE);
        return (winner.isBlank() || names.has(winner.text) || isAStranger)
                && !startsAsAnEntry
                && Cell.of(cells, Cell.Kind.TOTAL).isEmpty()
                && (columns.separator != ' ' || hasItsPoints);
    }

    private void take(Cell cell, GridColumns.Kind kind, String heading) {
        boolean isLeading = winner.isEmpty() && (cell.is(Cell.Kind.LABEL) || cell.isBareNumber());
        if (kind == GridColumns.Kind.WINNER) {
            winner = cell.typed;
        } else if (kind == GridColumns.Kind.DATE || (isLeading && kind != GridColumns.Kind.WORD)) {
            label.add(kind == GridColumns.Kind.DATE ? "" : cell.label());
        } else if (kind == GridColumns.Kind.NOTE || kind == GridColumns.Kind.BLANK) {
            notes.add(cell.typed);
            isOutOfLine |= kind == GridColumns.Kind.BLANK;
        } else if (!NO.contains(cell.text) && !(CROSSES.contains(cell.text) && heading.charAt(0) > 'z')) {
            takeWord(cell, heading, heading.replace(" ", "").replaceFirst("\\(.*", ""));
        }
    }

    private void takeWord(Cell cell, String typedHeading, String heading) {
        SheetWord word = wordOf(heading);
        String said = word == null ? typedHeading : word.spellings.get(0);
        List<Token> tokens = Tokenizer.tokens(cell.text, 0, names);
        List<String> named = Lists.map(
                Lists.filter(tokens, token -> token.is(Token.Type.NAME) || token.word == SheetWord.BOTH),
                token -> token.text);
        int spare = Lists.filter(
                        tokens, token -> token.word != null && (token.word == SheetWord.AND || token.word == word))
                .size();
        boolean isOnlyNames = !named.isEmpty() && named.size() + spare == tokens.size();
        boolean isANumber = cell.is(Cell.Kind.FIGURE) && tokens.size() == 1;
        if (isOnlyNames && LOSERS.contains(heading)) {
            others.addAll(named);
        } else if (isOnlyNames && named.equals(List.of(winner)) && word != null) {
            words.add(word == SheetWord.GO ? "1 go" : said);
        } else if (isOnlyNames && (word != null || Tokenizer.isAWord(heading))) {
            named.forEach(name -> losers.merge(name, said, (before, more) -> before + " " + more));
        } else if (isANumber && (word == SheetWord.POINTS || word == SheetWord.GO)) {
            words.add(word == SheetWord.POINTS ? 0 : words.size(), cell.text + " " + said);
        } else if (isANumber && COUNTED.contains(word)) {
            words.add(said + " " + cell.text);
        } else if (cell.is(Cell.Kind.FIGURE) && COINS.contains(heading)) {
            words.add(cell.value() + "원");
        } else if (FACTOR.contains(heading)) {
            factor = cell.text.equals("1") ? "" : isANumber ? "x" + cell.text : cell.text;
        } else if (YES.contains(cell.text) || cell.text.equals("1")) {
            (word == null ? notes : words).add(said);
        } else if (word == SheetWord.POINTS || (word != null && Token.has(tokens, word))) {
            words.add(cell.text);
        } else {
            notes.add(word == null ? typedHeading + " " + cell.typed : cell.typed);
            isOutOfLine |= word != null;
        }
    }

    private boolean hasAWinner() {
        return !winner.isEmpty();
    }

    /** The start of its entry, which is all that tells who won. */
    private String start() {
        return winner + " " + Text.spaced(words);
    }

    private String end() {
        StringBuilder end = new StringBuilder();
        losers.forEach((name, said) -> end.append(", ").append(name).append(' ').append(said));
        // A column of losers has them all, so whoever it lacks did not play.
        boolean listsThem = !others.isEmpty() && names.all().containsAll(others);
        for (String name : Lists.concat(Lists.filter(names.all(), each -> !others.contains(each)), others)) {
            if (listsThem && !losers.containsKey(name) && !Text.fold(name).equals(Text.fold(winner))) {
                end.append(", ").append(name).append(others.contains(name) ? "" : " sat out");
            }
        }
        return end.toString();
    }

    private String whole() {
        return (start() + " " + Text.spaced(notes) + end()).trim();
    }

    /** Enters the row. One with nothing in it is nothing, unless a win follows. */
    void enter(TypedLine line, Entries entries, boolean isBeforeAWin) {
        try {
            if (hasAWinner()) {
                if (!names.has(Text.fold(winner))) {
                    throw names.unknown(winner);
                }
                entries.readWin(line, Text.spaced(label), start() + " " + factor, Text.spaced(notes), end());
            } else if (!whole().isEmpty() || (isBeforeAWin && !label.isEmpty())) {
                entries.readNote(line, Text.spaced(label), whole());
            }
        } catch (HwatuException refusal) {
            entries.doubts.leaveOut(line, refusal);
            return;
        }
        if (isOutOfLine) {
            entries.doubts.add(line, SheetDoubts.CELLS_OUT_OF_LINE.of(whole()));
        }
        if (!factor.isEmpty() && !losers.isEmpty()) {
            entries.doubts.add(
                    line, SheetDoubts.FACTOR_AFTER_DOUBLING.of(Phrase.of(end().substring(2)), Noise.digitsOf(factor)));
        }
    }
}
