package io.github.hwatu.text.sheet;

import io.github.hwatu.card.Warning;
import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Spelling;
import io.github.hwatu.internal.Text;
import io.github.hwatu.table.PpongSheet;
import io.github.hwatu.table.Sheet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The entries of 뽕: a score for each player, in the order of the names or each after its name. */
final class PpongEntries implements Entries {
    private static final int MOST = 999;
    private static final Pattern SCORE = Pattern.compile("[+-]?0*[0-9]{1,3}점?");
    /** A date, a time or a round's number among scores. Slashes between them all are only slashes. */
    private static final Pattern DATE_OR_TIME = Pattern.compile(
            "^[0-9]{1,3}: [^:]*$|(?<![0-9:])[0-9]{1,2}:[0-5][0-9](?::[0-5][0-9])?(?![0-9:])|(?<![0-9/-])[0-9]{1,2}/[0-9]{1,2}(?:/[0-9]{2})?(?![0-9/])");

    private static final Pattern SUM = Pattern.compile("합계|총점|소계|누적|합|등수|순위|total|sum|place");

    private final SheetNames names;
    private final Doubts doubts;
    private PpongSheet sheet;
    private int rounds;

    PpongEntries(PpongSheet sheet, SheetNames names, Doubts doubts) {
        this.sheet = sheet;
        this.names = names;
        this.doubts = doubts;
    }

    /** Whether a line is nothing but a score for each player. */
    static boolean isScores(TypedLine line, SheetNames names) {
        List<String> words = Text.words(line.text().replaceAll("[:;/]", " "));
        return words.size() == names.all().size()
                && words.stream().allMatch(word -> SCORE.matcher(word).matches());
    }

    @Override
    public Sheet sheet(List<Warning> warnings) {
        return sheet.withWarnings(warnings);
    }

    @Override
    public boolean add(TypedLine line, boolean mayBeTitle) {
        String text = line.text();
        if (isRowOfNames(line)) {
            return true;
        }
        boolean isScores = isScores(line, names);
        int start = isScores ? 0 : Noise.start(text, names);
        List<Token> tokens = Lists.filter(
                Tokenizer.tokens(text, start, names),
                token -> token.word != SheetWord.POINTS && token.word != SheetWord.AND);
        if (!isEntry(tokens, text.substring(start))) {
            return false;
        }
        if (isScores && DATE_OR_TIME.matcher(text).find()) {
            doubts.add(line, SheetDoubts.DATE_AS_SCORES.of(line.quoted()));
        }
        sheet = sheet.addRound(
                tokens.stream().anyMatch(token -> token.is(Token.Type.NAME)) ? byName(tokens) : inOrder(line, tokens));
        rounds++;
        return true;
    }

    private static boolean isEntry(List<Token> tokens, String text) {
        long numbers =
                tokens.stream().filter(token -> token.is(Token.Type.NUMBER)).count();
        boolean startsRightly = numbers > 0
                && (tokens.get(0).is(Token.Type.NUMBER) || tokens.get(0).is(Token.Type.NAME));
        boolean hasOtherWords = tokens.stream().anyMatch(token -> token.is(Token.Type.UNKNOWN));
        boolean hasFigures = !hasOtherWords || Noise.without(text).matches(".*[0-9].*");
        return hasFigures
                && (startsRightly || (numbers > 1 && !SUM.matcher(text).lookingAt()));
    }

    /** Returns whether a line is the names alone, as the top row of a table is. In another order they get a warning. */
    private boolean isRowOfNames(TypedLine line) {
        List<String> row = Lists.map(
                Lists.filter(Tokenizer.tokens(line.text(), 0, names), token -> token.is(Token.Type.NAME)),
                token -> token.text);
        boolean isRow = row.size() == names.all().size() && !line.text().matches(".*(?<![a-z가-힣])[0-9].*");
        if (isRow && !row.equals(names.all())) {
            doubts.add(line, SheetDoubts.NAMES_IN_OTHER_ORDER.of(Text.spaced(names.all())));
        }
        return isRow;
    }

    private List<Long> inOrder(TypedLine line, List<Token> tokens) {
        boolean numbered =
                tokens.size() == names.all().size() + 1 && tokens.get(0).text.equals(String.valueOf(rounds + 1));
        List<Long> scores = Lists.map(numbered ? Lists.drop(tokens, 1) : tokens, PpongEntries::score);
        if (numbered) {
            doubts.add(line, SheetDoubts.NUMBER_BEFORE_SCORES.of());
        }
        return scores;
    }

    private List<Long> byName(List<Token> typed) {
        List<Token> tokens = typed.get(0).is(Token.Type.NUMBER) && typed.size() % 2 == 1 ? Lists.drop(typed, 1) : typed;
        Map<String, Long> scores = new HashMap<>();
        for (int i = 0; i < tokens.size(); i += 2) {
            Token name = tokens.get(i);
            Checks.require(
                    name.is(Token.Type.NAME),
                    () -> SheetFaults.PLAYER_UNKNOWN.of(
                            Text.quote(name.text), Spelling.suggestion(name.text, names.all())));
            Checks.require(i + 1 < tokens.size(), () -> SheetFaults.SCORE_MISSING.of(name.text));
            Checks.require(
                    scores.put(name.text, score(tokens.get(i + 1))) == null,
                    () -> SheetFaults.SCORE_REPEATED.of(Text.quote(name.text)));
        }
        return Lists.map(
                names.all(),
                name -> Optional.ofNullable(scores.get(name))
                        .orElseThrow(() -> Checks.unreadable(SheetFaults.SCORE_MISSING.of(name))));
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
