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

    /** What stood before the last round that was scored, such as "3판". */
    private String lastLabel = "";

    Entries(SheetNames names, Doubts doubts) {
        this.names = names;
        this.doubts = doubts;
    }

    abstract Sheet sheet();

    abstract Sheet finish();

    /** The words of a line's text, without what stands before its first. */
    abstract List<Token> tokens(TypedLine line, String text);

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

    /** Whether a line is a round of bare scores, though it may look like a date. */
    boolean isARowOfScores(TypedLine line) {
        return false;
    }

    /** Returns whether the line was read. */
    final boolean read(TypedLine line) {
        List<Token> tokens = tokens(line, line.text);
        try {
            if (!readOrWithoutItsTime(line, tokens)) {
                doubts.unreadable += Token.has(tokens, SheetWord.POINTS) ? 1 : 0;
                return false;
            }
        } catch (HwatuException refusal) {
            if (isMeantAsAnEntry(line, tokens) && !Token.has(tokens, SheetWord.TOTAL)) {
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
            boolean isRead = readTotalsOrEntry(line, tokens(line, shorter));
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
        awaited.removeAll(tokens.get(0).isFigure() ? names.all() : Token.names(tokens));
    }

    final boolean areAmong(Map<String, Long> figures, List<Long> sums) {
        return figures.keySet().stream().allMatch(name -> of(name, sums).equals(figures.get(name)));
    }

    /**
     * Each player's figure. A figure follows its player's name, or else the figures are in the order of the players.
     * One that is given in points is multiplied by the stake.
     */
    final Map<String, Long> figures(List<Token> tokens, long stake) {
        Checks.require(EntryForm.SOME_FIGURES.fits(tokens), () -> SheetFaults.TOTAL_MISSHAPEN.of());
        int count = Lists.filter(tokens, Token::isFigure).size();
        List<String> owners = tokens.get(0).isFigure() ? names.all() : Token.names(tokens);
        Checks.require(count == owners.size(), () -> SheetFaults.FIGURES_DO_NOT_FIT.of(owners.size(), count));
        Map<String, Long> figures = new HashMap<>();
        for (int i = 0; i < tokens.size(); i++) {
            if (tokens.get(i).isFigure()) {
                boolean isPoints = i + 1 < tokens.size() && tokens.get(i + 1).word == SheetWord.POINTS;
                String owner = owners.get(figures.size());
                Long before = figures.put(owner, Checks.times(tokens.get(i).coins(), isPoints ? stake : 1));
                Checks.require(before == null, () -> SheetFaults.SCORE_REPEATED.of(Text.quote(owner)));
            }
        }
        return figures;
    }

    /**
     * Returns whether a line that looks like a round only repeats the totals so far, and if so warns that it is left
     * out. A line that starts with a round's number is always a round.
     */
    final boolean isTheSum(TypedLine line, List<Long> figures, int rounds) {
        boolean isTheSum = mayBeASum
                && rounds > 1
                && figures.equals(sheet().totals())
                && !line.text.substring(0, Noise.start(line.text, names)).matches(".*[0-9].*");
        if (isTheSum) {
            doubts.leaveOut(line, SheetDoubts.AS_IT_IS_THE_SUM);
        }
        return isTheSum;
    }

    /** What stands before an entry's first word, but for dates and times. */
    static String labelBefore(TypedLine line, Token first) {
        return Noise.withoutDates(line.text.substring(0, first.start)).trim();
    }

    /** A round with the number of the one before may be that round again, or a correction of it. */
    final void doubtARepeatedNumber(TypedLine line, Token first) {
        String label = NO_LABEL.matcher(labelBefore(line, first)).replaceAll("");
        if (Noise.hasDigit(label) && label.equals(lastLabel)) {
            doubted.add(SheetDoubts.ROUND_NUMBER_REPEATED.of());
        }
        lastLabel = label;
    }

    final Long of(String name, List<Long> figures) {
        return figures.get(names.all().indexOf(name));
    }
}
