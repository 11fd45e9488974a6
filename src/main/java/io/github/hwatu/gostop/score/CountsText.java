package io.github.hwatu.gostop.score;

import static io.github.hwatu.card.mask.Masks.minus;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.ScoringSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.support.CountWords;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The text form of {@link PileCounts}. */
final class CountsText {
    /** Punctuation, which only separates words. */
    private static final String MARKS = "[()\\[\\]:;/=!~]|(?<![0-9])\\.|\\.(?![0-9])";

    /** A number with its counter, a known word in Hangul, which may run into the next, or anything else. */
    private static final Pattern NUMBER_OR_WORD =
            Pattern.compile("([+-]?[0-9]+)(?: ?(?:" + String.join("|", CountWords.COUNTERS) + "))?|"
                    + longestFirst(Lists.filter(
                            Lists.concat(CountWords.FAMILIES, CountWords.FLAGS), word -> word.charAt(0) > 'z'))
                    + "|[^0-9 +-]+|[+-]");

    /** With a number after it, as in "피 5광 3", the 광 is a family and the word is none of these. */
    private static final Pattern SHORT = Pattern.compile("(?<![a-z])(?:(?<![0-9])[45]광(?! ?[0-9])|"
            + longestFirst(Lists.filter(List.copyOf(CountWords.SHORT.keySet()), word -> word.charAt(0) > '9')) + ")");

    private static final class Family {
        final List<String> words;
        final long cards;
        final ToIntFunction<PileCounts> count;
        final BiFunction<PileCounts, Integer, PileCounts> set;

        Family(
                List<String> words,
                long cards,
                ToIntFunction<PileCounts> count,
                BiFunction<PileCounts, Integer, PileCounts> set) {
            this.words = words;
            this.cards = cards;
            this.count = count;
            this.set = set;
        }
    }

    private static final class Flag {
        final List<String> words;
        final UnaryOperator<PileCounts> set;

        Flag(List<String> words, UnaryOperator<PileCounts> set) {
            this.words = words;
            this.set = set;
        }
    }

    private static final Family GWANG =
            new Family(CountWords.GWANG, Masks.GWANG, PileCounts::gwang, PileCounts::withGwang);
    private static final List<Family> FAMILIES = List.of(
            GWANG,
            new Family(
                    CountWords.YEOLKKEUT,
                    minus(Masks.YEOLKKEUT, Masks.GUKJIN),
                    PileCounts::yeolkkeut,
                    PileCounts::withYeolkkeut),
            new Family(CountWords.TTI, Masks.TTI, PileCounts::tti, PileCounts::withTti),
            new Family(CountWords.PI, Masks.PI, PileCounts::pi, PileCounts::withPi));
    private static final List<String> BI_GWANG = List.of("bigwang", "비광");
    private static final List<Flag> FLAGS = flags();

    private CountsText() {}

    private static List<Flag> flags() {
        List<Flag> flags = new ArrayList<>();
        flags.add(new Flag(BI_GWANG, PileCounts::withBiGwang));
        for (ScoringSet set : ScoringSet.values()) {
            flags.add(new Flag(List.of(set.romanizedName(), set.koreanName()), counts -> counts.withSet(set)));
        }
        flags.add(new Flag(List.of("gukjin", "국진"), PileCounts::withGukjin));
        return List.copyOf(flags);
    }

    static PileCounts parse(String text) {
        PileCounts counts = PileCounts.empty();
        List<Family> unsaid = new ArrayList<>(FAMILIES);
        String words = String.join(" ", Checks.words(text));
        Matcher tokens = NUMBER_OR_WORD.matcher(spelledOut(words.replaceAll(MARKS, " ")));
        boolean isInDoubt = false;
        while (tokens.find()) {
            String word = tokens.group();
            isInDoubt |= BI_GWANG.contains(word)
                    && !unsaid.contains(GWANG)
                    && !counts.namedCards().contains(Card.DEC_GWANG);
            Optional<Family> family =
                    FAMILIES.stream().filter(each -> each.words.contains(word)).findFirst();
            if (!family.isPresent()) {
                counts = flag(word).set.apply(counts);
            } else if (unsaid.remove(family.get())) {
                counts = withCount(
                        counts, family.get(), word, tokens.find() && tokens.group(1) != null ? tokens.group(1) : "");
            } else {
                throw Checks.unreadable(BillFaults.COUNT_REPEATED.of(word));
            }
        }
        for (Family family : unsaid) {
            counts = family.set.apply(counts, Masks.count(Masks.of(counts.namedCards()), family.cards));
        }
        // The library's own text has 비광 late, and means what it says.
        return isInDoubt && !words.equals(format(counts)) ? counts.withBiGwangInDoubt() : counts;
    }

    private static String longestFirst(List<String> words) {
        return words.stream()
                .sorted(Comparator.comparing(String::length).reversed())
                .collect(Collectors.joining("|"));
    }

    private static String spelledOut(String text) {
        StringBuilder spelled = new StringBuilder();
        int copied = 0;
        for (Matcher word = SHORT.matcher(text); word.find(); copied = word.end()) {
            spelled.append(text, copied, word.start())
                    .append(' ')
                    .append(CountWords.SHORT.get(word.group()))
                    .append(' ');
        }
        return spelled.append(text, copied, text.length()).toString();
    }

    private static PileCounts withCount(PileCounts counts, Family family, String word, String number) {
        long count = Text.number(number).orElse(-1);
        if (count < 0 || count > Integer.MAX_VALUE) {
            throw Checks.unreadable(BillFaults.COUNT_MISSING.of(word));
        }
        try {
            return family.set.apply(counts, (int) count);
        } catch (HwatuException impossible) {
            throw Checks.unreadable(0, impossible);
        }
    }

    private static Flag flag(String word) {
        return FLAGS.stream()
                .filter(flag -> flag.words.contains(word))
                .findFirst()
                .orElseThrow(() -> Checks.unreadable(BillFaults.COUNT_UNKNOWN.of(Text.quote(word))));
    }

    static String format(PileCounts counts) {
        List<String> words = new ArrayList<>();
        FAMILIES.forEach(family -> words.add(family.words.get(0) + " " + family.count.applyAsInt(counts)));
        FLAGS.stream()
                .filter(flag -> flag.set.apply(counts).equals(counts))
                .forEach(flag -> words.add(flag.words.get(0)));
        return String.join(" ", words);
    }
}
