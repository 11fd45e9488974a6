package io.github.hwatu.text.sheet;

import io.github.hwatu.game.support.CountWords;
import io.github.hwatu.internal.Text;
import java.util.EnumSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A title or a comment. It passes in silence only if it has no figure but a date, and no word of a sheet. */
final class Remark {
    private static final Pattern FIGURE = Pattern.compile("[0-9]|[십백천만] ?원|[일이삼사오육칠팔구십]점|[점쩜] ?오?[백천]");
    private static final Pattern NO_WORD = Pattern.compile("[^a-z0-9가-힣-]");
    private static final List<String> HEADINGS =
            Text.words("stake limit rule purse 점당 상한 한도 밑천 규칙 광값 판돈 matgo gostop ppong 맞고 고스톱 뽕");

    static final List<String> OWN_WORDS = Stream.of(
                    HEADINGS.stream(),
                    CountWords.FLAGS.stream(),
                    SheetWord.SHORT.keySet().stream(),
                    EnumSet.complementOf(EnumSet.copyOf(SheetWord.EVERYDAY)).stream()
                            .flatMap(word -> word.spellings.stream()))
            .flatMap(words -> words)
            .collect(Collectors.toList());

    private static final Pattern PPONG = Pattern.compile("(?<![가-힣a-z])(?:(?:나이롱)?뽕|ppong)(?![가-힣a-z])");

    private Remark() {}

    static boolean namesPpong(String text) {
        return PPONG.matcher(text).find();
    }

    static boolean isOfRunningTotals(String text) {
        return Stream.of("누적", "누계", "running total", "running score", "cumulative")
                .anyMatch(text::contains);
    }

    /** Particles run on, so a Korean word of two syllables counts wherever it stands. Any other must be whole. */
    static boolean isIdle(String text) {
        if (text.isEmpty()) {
            return true;
        }
        String rest = Noise.withoutDates(text);
        String spaced = " " + NO_WORD.matcher(rest).replaceAll(" ") + " ";
        return !FIGURE.matcher(rest).find()
                && OWN_WORDS.stream()
                        .noneMatch(word ->
                                spaced.contains(word.length() > 1 && word.charAt(0) > 'z' ? word : " " + word + " "));
    }
}
