package io.github.hwatu.text.sheet;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.FaultMessage;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.table.Sheet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Reads the lines of a sheet that are not headings. A line of totals is treated alike in every game: it is checked
 * against the entries, and never added to them.
 */
abstract class Entries {
    private static final Pattern NO_LABEL = Pattern.compile("[^0-9a-z가-힣]");

    final SheetNames names;
    final Doubts doubts;

    /** The players whose totals are still to come, below a line that says only "total". */
    private final Set<String> awaited = new HashSet<>();

    /** Whether totals have been given, and no round since. */
    boolean followsTotals;

    /** Whether a sum could stand on the line that is being read: it is the last, or is below a rule of dashes. */
    boolean mayBeASum;

    /** The doubts about the line that is being read. They count only once all of it has been. */
    final List<FaultMessage> doubted = new ArrayList<>();

    /** The rounds that have been entered. */
    int rounds;

    /** What stands before the first word of the entry that is being read, such as a date or "3판". */
    private String before = "";

    /** What stood before the last round that was scored, such as "3판". */
    private String lastLabel = "";

    Entries(SheetNames names, Doubts doubts) {
        this.names = names;
        this.doubts = doubts;
    }

    abstract Sheet sheet();

    abstract Sheet finish();

    /** The words of a line's text, without what stands before its first. */
    abstract List<Token> tokens(String text);

    /**
     * Adds the line to the sheet, or refuses it and changes nothing. Returns false for a line that has no form of an
     * entry.
     */
    abstract boolean add(TypedLine line, List<Token> tokens);

    abstract boolean isMeantAsAnEntry(TypedLine line, List<Token> tokens);

    /** Whether what follows "total" is right. */
    abstract boolean agrees(TypedLine line, List<Token> tokens);

    /** Whether a line is a debt. Straight below the totals, one only says how to settle them. */
    boolean isADebt(TypedLine line, List<Token> tokens) {
        return false;
    }

    abstract boolean isPpong();

    /** Whether a row with one figure may be a win by points. */
    boolean billsPoints() {
        return false;
    }

    /** Whether a line that starts with a number has the form of an entry after it. */
    abstract boolean isAnEntry(TypedLine line);

    /** Returns whether the line was read. */
    final boolean read(TypedLine line) {
        List<Token> tokens = tokens(line.text);
        before = tokens.isEmpty() ? "" : line.text.substring(0, tokens.get(0).start);
        try {
            if (!readOrWithoutItsTime(line, tokens)) {
                doubts.unreadable += Token.has(tokens, SheetWord.POINTS) ? 1 : 0;
                return false;
            }
        } catch (HwatuException refusal) {
            if (refusesTheSheet(line, tokens)) {
                doubts.refuse(line, refusal);
            } else {
                doubts.leaveOut(line, refusal);
            }
            return true;
        }
        doubted.forEach(doubt -> doubts.add(line, doubt));
        doubts.accountForSigns(line, names);
        return true;
    }

    /** Whether a line that can't be read refuses the sheet. Totals never do, since they are only checked. */
    private boolean refusesTheSheet(TypedLine line, List<Token> tokens) {
        return isMeantAsAnEntry(line, tokens) && !Token.has(tokens, SheetWord.TOTAL);
    }

    /** The same for a row of bare figures. */
    final boolean refusesTheSheet(TypedLine row) {
        return awaited.isEmpty() && refusesTheSheet(row, tokens(Noise.withoutWhen(row.text)));
    }

    /** Enters a grid's row as the entry that it stands for, or throws the cause and changes nothing. */
    final void readRow(TypedLine line, String label, List<Token> tokens) {
        before = label;
        Checks.require(readTotalsOrEntry(line, tokens), () -> SheetFaults.ROUND_WITHOUT_WINNER.of());
        doubted.forEach(doubt -> doubts.add(line, doubt));
    }

    /** A note could change the bill, so it is read as part of the win, or is named. */
    final void readWin(TypedLine line, String label, String start, String note, String end) {
        try {
            readText(line.as(start + " " + note + end), label);
        } catch (HwatuException refusal) {
            readText(line.as(start + end), label);
            doubts.add(line, SheetDoubts.WORDS_LEFT_OUT.of(Text.quote(note)));
        }
    }

    /** A row with no winner is what its note says, such as 나가리. */
    final void readNote(TypedLine line, String label, String note) {
        Checks.require(isAnEntry(line.as(note)), () -> SheetFaults.ROUND_WITHOUT_WINNER.of());
        readText(line.as(note), label);
    }

    private void readText(TypedLine entry, String label) {
        readRow(entry, label, tokens(entry.text));
        doubts.accountForSigns(entry, names);
    }

    /** A time at the end is looked for only after a refusal, since "흔들기 1/7" may be no date. */
    private boolean readOrWithoutItsTime(TypedLine line, List<Token> tokens) {
        try {
            return readTotalsOrEntry(line, tokens);
        } catch (HwatuException refusal) {
            String shorter = Noise.withoutWhen(line.text);
            String when = line.text.substring(shorter.length());
            if (when.isEmpty()) {
                throw refusal;
            }
            boolean isRead = readTotalsOrEntry(line, tokens(shorter));
            if (when.matches("[^:가-힣a-z]{0,5}")) {
                doubted.add(SheetDoubts.WORDS_LEFT_OUT.of(Text.quote(when.trim())));
            }
            return isRead;
        }
    }

    private boolean readTotalsOrEntry(TypedLine line, List<Token> tokens) {
        doubted.clear();
        List<Token> rest = Lists.filter(tokens, token -> token.word != SheetWord.TOTAL);
        boolean isAwaited = !awaited.isEmpty() && EntryForm.SOME_FIGURES.fits(rest);
        if (rest.size() < tokens.size() || isAwaited || (followsTotals && isADebt(line, rest))) {
            checkTotals(line, rest);
            return true;
        }
        if (!add(line, tokens)) {
            return false;
        }
        if (awaited.size() == names.all().size()) {
            doubted.add(SheetDoubts.ENTRY_AFTER_TOTAL.of());
        }
        awaited.clear();
        return true;
    }

    private void checkTotals(TypedLine line, List<Token> tokens) {
        followsTotals = true;
        if (tokens.isEmpty()) {
            awaited.addAll(names.all());
            return;
        }
        if (!agrees(line, tokens)) {
            List<String> right = Lists.map(names.all(), name -> name + " " + of(name, sheet().totals()));
            doubted.add(SheetDoubts.TOTAL_DIFFERS.of(String.join(", ", right)));
        }
        awaited.removeAll(Token.names(tokens));
    }

    final boolean areAmong(Map<String, Long> figures, List<Long> sums) {
        return figures.keySet().stream().allMatch(name -> of(name, sums).equals(figures.get(name)));
    }

    /**
     * The figure after each name. One that is given in points is multiplied by the stake, and one that was lost is
     * below 0.
     */
    final Map<String, Long> figures(List<Token> tokens, long stake) {
        Checks.require(
                EntryForm.SOME_FIGURES.fits(tokens) || EntryForm.GAINS.fits(tokens),
                () -> SheetFaults.TOTAL_MISSHAPEN.of());
        Map<String, Long> figures = new HashMap<>();
        for (int start = 0, end = 1; start < tokens.size(); start = end++) {
            while (end < tokens.size() && !tokens.get(end).is(Token.Type.NAME)) {
                end++;
            }
            List<Token> words = tokens.subList(start, end);
            for (Token figure : Lists.filter(words, Token::isFigure)) {
                String owner = words.get(0).text;
                long coins = Checks.times(figure.coins(), Token.has(words, SheetWord.POINTS) ? stake : 1);
                Checks.require(
                        coins >= 0 || !Token.has(words, SheetWord.WINS),
                        () -> SheetFaults.SCORE_SIGN_UNCLEAR.of(Text.quote(figure.text)));
                Long earlier = figures.put(owner, Token.has(words, SheetWord.LOST) ? -Math.abs(coins) : coins);
                Checks.require(earlier == null, () -> SheetFaults.SCORE_REPEATED.of(Text.quote(owner)));
            }
        }
        return figures;
    }

    /**
     * Returns whether a line that looks like a round only repeats the totals so far, and if so warns that it is left
     * out. A line that starts with a round's number is always a round.
     */
    final boolean isTheSum(TypedLine line, List<Long> figures) {
        boolean isTheSum = mayBeASum && rounds > 1 && figures.equals(sheet().totals()) && !Noise.hasDigit(before);
        if (isTheSum) {
            doubts.leaveOut(line, SheetDoubts.AS_IT_IS_THE_SUM);
        }
        return isTheSum;
    }

    /** What stands before an entry's first word, but for dates and times. */
    final String label() {
        return Noise.withoutDates(before).trim();
    }

    /** A round with the number of the one before may be that round again, or a correction of it. */
    final void doubtARepeatedNumber() {
        String label = NO_LABEL.matcher(label()).replaceAll("");
        if (Noise.hasDigit(label) && label.equals(lastLabel)) {
            doubted.add(SheetDoubts.ROUND_NUMBER_REPEATED.of());
        }
        lastLabel = label;
    }

    final Long of(String name, List<Long> figures) {
        return figures.get(names.all().indexOf(name));
    }
}
