package io.github.hwatu.text.sheet;

import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.table.PpongSheet;
import io.github.hwatu.table.Sheet;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The entries of 뽕: each name with its score. Scores without names are a row of a {@link Grid}. */
final class PpongEntries extends Entries {
    static final int MOST = 999;

    private static final int FEWEST_ROWS_THAT_RISE = 3;
    private static final Pattern SCORE = Pattern.compile("[+-]?0*[0-9]{1,3}점?");

    /**
     * Matches a date, a time or a round's number among the scores. Where slashes stand between all the scores, they
     * only separate those, and are not read as a date.
     */
    private static final Pattern DATE_OR_TIME = Pattern.compile(
            "^[0-9]{1,3}: [^:]*$|(?<![0-9:])[0-9]{1,2}:[0-5][0-9](?::[0-5][0-9])?(?![0-9:])|(?<![0-9/-])[0-9]{1,2}/[0-9]{1,2}(?:/[0-9]{2})?(?![0-9/])");

    private PpongSheet sheet;

    /** The line of the last round. */
    private @Nullable TypedLine last;

    PpongEntries(PpongSheet sheet, SheetNames names, Doubts doubts) {
        super(names, doubts);
        this.sheet = sheet;
    }

    /** Whether a line is nothing but a score for each player. */
    static boolean isScores(TypedLine line, SheetNames names) {
        List<String> words = Text.words(line.text.replaceAll("[:;/]", " "));
        return words.size() == names.all().size()
                && words.stream().allMatch(word -> SCORE.matcher(word).matches());
    }

    static boolean mayHaveADate(TypedLine line, SheetNames names) {
        return Noise.hasAnyOf(line.text, ":/")
                && DATE_OR_TIME.matcher(line.text).find()
                && isScores(line, names);
    }

    @Override
    boolean isPpong() {
        return true;
    }

    @Override
    boolean isAnEntry(TypedLine line) {
        return !Token.names(tokens(line.text)).isEmpty();
    }

    @Override
    Sheet sheet() {
        return sheet;
    }

    @Override
    Sheet finish() {
        List<List<Long>> scores = sheet.rounds();
        // A score with a plus is one to add, and no running total.
        if (last != null && !last.text.contains("+") && scores.size() >= FEWEST_ROWS_THAT_RISE && neverFall(scores)) {
            doubts.add(last, SheetDoubts.SCORES_NEVER_FALL.of());
        }
        return sheet.atLine(0).withWarnings(doubts.inOrder());
    }

    private static boolean neverFall(List<List<Long>> scores) {
        for (int round = 1; round < scores.size(); round++) {
            for (int player = 0; player < scores.get(round).size(); player++) {
                if (scores.get(round).get(player) < scores.get(round - 1).get(player)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** A comma parts two scores, and never the thousands of one. */
    @Override
    List<Token> tokens(String text) {
        List<Token> tokens = Tokenizer.tokens(text.replace(',', ';'), Noise.start(text, names), names);
        return Lists.filter(tokens, token -> token.word != SheetWord.POINTS && token.word != SheetWord.AND);
    }

    @Override
    boolean isMeantAsAnEntry(TypedLine line, List<Token> tokens) {
        return !Token.of(tokens, Token.Type.NUMBER).isEmpty()
                && (tokens.get(0).is(Token.Type.NUMBER) || tokens.get(0).is(Token.Type.NAME))
                && (EntryForm.SOME_FIGURES.fits(tokens) || Noise.hasFigure(line.text));
    }

    @Override
    boolean agrees(TypedLine line, List<Token> tokens) {
        return areAmong(figures(tokens, 1), sheet.totals());
    }

    @Override
    boolean add(TypedLine line, List<Token> typed) {
        if (!isMeantAsAnEntry(line, typed)) {
            return false;
        }
        Checks.require(
                !typed.stream().allMatch(Token::isFigure),
                () -> Faults.ENTRY_WRONG_SCORES.of(names.all().size(), typed.size()));
        boolean isNumbered =
                typed.get(0).is(Token.Type.NUMBER) && !Token.names(typed).isEmpty();
        List<Long> scores = byName(Lists.drop(typed, isNumbered ? 1 : 0));
        if (isNumbered || !isTheSum(line, scores)) {
            sheet = sheet.atLine(line.number).addRound(scores);
            last = line;
            rounds++;
            doubtARepeatedNumber();
        }
        return true;
    }

    private List<Long> byName(List<Token> tokens) {
        for (int i = 0; i < tokens.size(); i += 2) {
            Token name = tokens.get(i);
            if (!name.is(Token.Type.NAME)) {
                throw names.unknown(name.text);
            }
            Checks.require(i + 1 < tokens.size(), () -> SheetFaults.SCORE_MISSING.of(name.text));
            score(tokens.get(i + 1));
        }
        Map<String, Long> scores = figures(tokens, 1);
        names.all().forEach(name -> Checks.require(scores.containsKey(name), () -> SheetFaults.SCORE_MISSING.of(name)));
        return Lists.map(names.all(), name -> scores.getOrDefault(name, 0L));
    }

    /** A dash before a space, and the brackets of a ledger, may each be a minus. */
    private static long score(Token token) {
        int score = token.number(SheetFaults.A_SCORE, -MOST, MOST);
        Checks.require(
                !Noise.hasAnyOf(token.marks, "-(—―‐‑‒ㅡ△▲▼"),
                () -> SheetFaults.SCORE_SIGN_UNCLEAR.of(Text.quote(token.marks.trim() + " " + token.text)));
        return score;
    }
}
