package io.github.hwatu.text.sheet;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.support.CountWords;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Spelling;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The players of a typed sheet, and its table's own sets. A name is known again in any letter case. */
final class SheetNames {
    static final SheetNames NONE = new SheetNames(List.of());

    /** The words that have been a sheet's own from the first release. A word that came later may still be a name. */
    private static final Set<String> RESERVED = new HashSet<>(
            Text.words("hwatu game 게임 matgo 맞고 gostop 고스톱 ppong 뽕 players 사람 참가 참가자 stake 점당 limit 상한 purse 밑천 rule 규칙"
                    + " nagari 나가리 sold gwangpalgi 광팔기 광팜 points point pt 점 go goes 고 shake shakes 흔들기 흔듦 흔들 bomb bombs 폭탄"
                    + " x × chongtong 총통 samppeok 삼뻑 쓰리뻑 meongtta 멍따 pibak 피박 gwangbak 광박 meongbak 멍박 gobak dokbak 고박 독박"
                    + " cards 패 원고 투고 쓰리고 포고 파이브고 gwang 광 yeolkkeut yeol 열끗 열 tti 띠 pi 피 "
                    + Text.spaced(CountWords.FLAGS)));

    private final Map<String, String> byWord = new LinkedHashMap<>();
    private final List<String> all;
    private final List<String> words;
    private final List<String> sets = new ArrayList<>();
    private final Set<String> used = new HashSet<>();

    SheetNames(List<String> names) {
        for (String name : names) {
            String word = Text.fold(name);
            if (isReserved(word)) {
                throw Checks.unreadable(SheetFaults.NAME_RESERVED.of(Text.quote(name)));
            }
            if (byWord.put(word, name) != null) {
                throw Checks.unreadable(SheetFaults.PLAYER_REPEATED.of(Text.quote(name)));
            }
        }
        this.all = List.copyOf(names);
        this.words = List.copyOf(byWord.keySet());
    }

    static boolean isReserved(String word) {
        return RESERVED.contains(word)
                || Character.isDigit(word.charAt(0))
                || Text.number(word).isPresent()
                || word.codePoints().anyMatch(Text::isInvisible);
    }

    /** Whether these could be the players of a sheet. */
    static boolean canBe(List<String> names) {
        List<String> words = Lists.map(names, Text::fold);
        return words.stream().noneMatch(SheetNames::isReserved) && new HashSet<>(words).size() == words.size();
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    boolean has(String word) {
        return byWord.containsKey(word);
    }

    /** The name as the line of players has it. */
    String nameOf(String word) {
        return requireNonNull(byWord.get(word));
    }

    /** The text up to its first name. */
    String before(String text) {
        int end = 0;
        while (end < text.length() && at(text, end) == null) {
            end++;
        }
        return text.substring(0, end);
    }

    List<String> all() {
        return all;
    }

    /** The longest name that starts here, as it is compared; null if none does. */
    @Nullable
    String at(String text, int at) {
        return longestAt(words, text, at);
    }

    /** Makes the name of one of the table's own sets a word of the sheet. */
    void addSet(String name) {
        if (byWord.containsKey(name) || Tokenizer.isAWord(name) || name.startsWith("-")) {
            throw Checks.unreadable(SheetFaults.SET_NAME_TAKEN.of(Text.quote(name)));
        }
        sets.add(name);
    }

    /** The longest name of an own set that starts here; null if none does. */
    @Nullable
    String setAt(String text, int at) {
        return longestAt(sets, text, at);
    }

    private static @Nullable String longestAt(List<String> words, String text, int at) {
        String longest = null;
        for (int each = 0; each < words.size() && at < text.length(); each++) {
            String word = words.get(each);
            if (text.charAt(at) == word.charAt(0)
                    && text.startsWith(word, at)
                    && !runsOn(text, at + word.length(), false)
                    && (longest == null || word.length() > longest.length())) {
                longest = word;
            }
        }
        return longest;
    }

    /**
     * Whether a word goes on across this place in the text. It does if the characters on both sides are Latin letters,
     * or, unless only letters are asked about, if both are digits.
     */
    static boolean runsOn(String text, int end, boolean onlyLetters) {
        if (end >= text.length()) {
            return false;
        }
        char last = text.charAt(end - 1);
        char next = text.charAt(end);
        return (isLatin(last) && isLatin(next)) || (!onlyLetters && Character.isDigit(last) && Character.isDigit(next));
    }

    private static boolean isLatin(char c) {
        return Character.isLetter(c) && c < 0x1100;
    }

    /** The player that a word names, who from now on counts as one that the sheet speaks of. */
    String use(String word) {
        String name = nameOf(word);
        used.add(name);
        return name;
    }

    /** The text with a space for each name in it. */
    String takenFrom(String text) {
        StringBuilder rest = new StringBuilder();
        for (int at = 0; at < text.length(); ) {
            String name = at(text, at);
            rest.append(name == null ? text.charAt(at) : ' ');
            at += name == null ? 1 : name.length();
        }
        return rest.toString();
    }

    HwatuFormatException unknown(String word) {
        return Checks.unreadable(SheetFaults.PLAYER_UNKNOWN.of(Text.quote(word), Spelling.suggestion(word, all())));
    }

    boolean isUsed(String name) {
        return used.contains(name);
    }

    boolean hasOneLike(String word) {
        return Spelling.nearest(word, byWord.values()).isPresent();
    }

    /** The name, or word of a sheet, that one that is neither may have meant. */
    Phrase suggestion(String word) {
        return Spelling.suggestion(word, Lists.concat(Lists.concat(all(), sets), Tokenizer.spellings()));
    }
}
