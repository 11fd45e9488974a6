package io.github.hwatu.text.sheet;

import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Spelling;
import io.github.hwatu.internal.Text;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Judges what is no heading and no entry. It goes without a word only if nothing in it could bear on money. */
final class LeftOut {
    private static final List<String> HEADINGS =
            List.of("stake", "limit", "rule", "purse", "점당", "상한", "밑천", "규칙", "광값", "판돈");
    private static final List<String> GAMES = List.of("matgo", "gostop", "ppong", "맞고", "고스톱");

    /** Words that take back, repeat or change what is written. */
    private static final List<String> CHANGES =
            Text.words("취소 무효 정정 수정 무승부 비김 파토 배판 반값 빼고 말고 아님 아니고 상동 동일 갚 빌 따블 더블 두배 양박 원고 투고 쓰리고 포고"
                    + " cancel cancelled void undo draw tie double same ditto not repaid lent borrowed");

    private static final List<String> TELLING = Lists.concat(
            HEADINGS,
            SheetWord.TELLING.stream()
                    .flatMap(word -> word.spellings.stream())
                    .filter(spelling -> spelling.length() > 1)
                    .collect(Collectors.toList()));
    private static final List<String> ALL = Lists.concat(TELLING, CHANGES);
    private static final Pattern FIGURE = Pattern.compile("[0-9]|[십백천만] ?원|[일이삼사오육칠팔구십]점|[점쩜] ?오?[백천]");
    private static final Pattern COMMENTED_FIGURE =
            Pattern.compile("[0-9] ?(?:[점고배원]|points?|go)|[x×] ?[0-9]|[0-9] +[+-]?[0-9]");

    /** A slip is looked for only in a line's first words, which are those that make it a heading or an entry. */
    private static final int FIRST_WORDS = 3;

    private LeftOut() {}

    /** Warns of a line that is left out, unless it is plainly a title or talk. A title may name the players. */
    static void line(TypedLine line, SheetNames names, boolean mayBeTitle, Doubts doubts) {
        String text = line.text();
        int start = Noise.start(text, names);
        if (!Noise.isNotice(text)
                && (mayBearOnMoney(text.substring(start)) || (!mayBeTitle && hasName(text, start, names)))) {
            warn(line, doubts);
        }
    }

    static void warn(TypedLine line, Doubts doubts) {
        String word = line.firstWord();
        doubts.add(
                line,
                SheetDoubts.LINE_LEFT_OUT.of(
                        line.quoted(), TELLING.contains(word) ? Phrase.of("") : Spelling.suggestion(word, TELLING)));
    }

    /** A comment is meant to be left out, so it takes more: a word of an entry, or a figure with its unit or its player. */
    static void comment(TypedLine line, SheetNames names, Doubts doubts) {
        String text = Noise.without(Text.fold(line.comment).replaceFirst("^# ?[0-9]*(?![0-9])[.):]? (?![0-9-])", ""));
        boolean hasFigure = text.matches(".*[0-9].*");
        if (has(text, TELLING) || COMMENTED_FIGURE.matcher(text).find() || (hasFigure && hasName(text, 0, names))) {
            doubts.add(line, SheetDoubts.COMMENT_LEFT_OUT.of(Text.quote(line.comment)));
        }
    }

    static boolean mayBearOnMoney(String text) {
        String rest = Noise.without(text);
        List<String> words = Text.words(rest.replaceAll("[^a-z가-힣]", " "));
        return FIGURE.matcher(rest).find()
                || has(rest, ALL)
                || words.stream().limit(FIRST_WORDS).anyMatch(LeftOut::isASlip);
    }

    private static boolean isASlip(String word) {
        boolean isLongEnough = word.length() >= (word.charAt(0) <= 'z' ? 5 : 2);
        return isLongEnough
                && !GAMES.contains(word)
                && Stream.concat(TELLING.stream(), GAMES.stream()).anyMatch(known -> Spelling.areAlike(word, known));
    }

    /** A Korean word counts wherever it stands, since particles run on. An English one must be whole. */
    private static boolean has(String text, List<String> known) {
        String spaced = " " + text.replaceAll("[^a-z0-9가-힣]", " ") + " ";
        return known.stream()
                .anyMatch(word ->
                        spaced.contains(word.charAt(0) >= 'a' && word.charAt(0) <= 'z' ? " " + word + " " : word));
    }

    private static boolean hasName(String text, int from, SheetNames names) {
        return Tokenizer.tokens(text, from, names).stream().anyMatch(token -> token.is(Token.Type.NAME));
    }
}
