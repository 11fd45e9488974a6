package io.github.hwatu.text.sheet;

import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.table.PpongSheet;
import io.github.hwatu.table.Sheet;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The entries of 뽕: a score for each player, in the order of the names or each after its name. */
final class PpongEntries extends Entries {
    private static final int MOST = 999;
    private static final Pattern SCORE = Pattern.compile("[+-]?0*[0-9]{1,3}점?");

    /**
     * Matches a date, a time or a round's number among the scores. Where slashes stand between all the scores, they
     * only separate those, and are not read as a date.
     */
    private static final Pattern DATE_OR_TIME = Pattern.compile(
            "^[0-9]{1,3}: [^:]*$|(?<![0-9:])[0-9]{1,2}:[0-5][0-9](?::[0-5][0-9])?(?![0-9:])|(?<![0-9/-])[0-9]{1,2}/[0-9]{1,2}(?:/[0-9]{2})?(?![0-9/])");

    private PpongSheet sheet;
    private int rounds;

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

    @Override
    boolean isARowOfScores(TypedLine line) {
        return isScores(line, names);
    }

    @Override
    Sheet sheet() {
        return sheet;
    }

    @Override
    Sheet finish() {
        return sheet.atLine(0).withWarnings(doubts.inOrder());
    }

    /** A comma parts two scores, and never the thousands of one. */
    @Override
    List<Token> tokens(TypedLine line, String text) {
        List<Token> tokens =
                Tokenizer.tokens(text.replace(',', ';'), isScores(line, names) ? 0 : Noise.start(text, names), names);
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
        boolean byName = !Token.names(typed).isEmpty();
        boolean isNumbered = byName
                ? typed.get(0).is(Token.Type.NUMBER)
                : typed.size() == names.all().size() + 1 && typed.get(0).text.equals(String.valueOf(rounds + 1));
        List<Token> tokens = Lists.drop(typed, isNumbered ? 1 : 0);
        List<Long> scores = byName ? byName(tokens) : Lists.map(tokens, PpongEntries::score);
        if (isNumbered && !byName) {
            doubted.add(SheetDoubts.NUMBER_BEFORE_SCORES.of());
        }
        if (isScores(line, names) && DATE_OR_TIME.matcher(line.text).find()) {
            doubted.add(SheetDoubts.DATE_AS_SCORES.of(line.quoted()));
        }
        if (isNumbered || !isTheSum(line, scores, rounds)) {
            sheet = sheet.atLine(line.number).addRound(scores);
            rounds++;
            doubtARepeatedNumber(line, tokens.get(0));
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
                !token.marks.matches(".*[-(—―‐‑‒ㅡ△▲▼].*"),
                () -> SheetFaults.SCORE_SIGN_UNCLEAR.of(Text.quote(token.marks.trim() + " " + token.text)));
        return score;
    }
}
