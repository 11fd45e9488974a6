package io.github.hwatu.text.sheet;

import io.github.hwatu.internal.Phrase;
import io.github.hwatu.internal.Text;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The words of a typed score sheet, in English and Korean. */
enum SheetWord {
    VERSION("hwatu"),
    GAME("game", "게임"),
    MATGO("matgo", "맞고"),
    GOSTOP("gostop", "고스톱"),
    PPONG("ppong", "뽕"),
    PLAYERS("players", "사람", "참가", "참가자"),
    STAKE("stake", "점당"),
    LIMIT("limit", "상한"),
    PURSE("purse", "밑천"),
    RULE("rule", "규칙"),
    NAGARI("nagari", "나가리"),
    SOLD("sold", "gwangpalgi", "광팔기", "광팜"),
    POINTS("points", "point", "pt", "점"),
    GO("go", "goes", "고"),
    SHAKE("shake", "shakes", "흔들기", "흔듦", "흔들"),
    BOMB("bomb", "bombs", "폭탄"),
    TIMES("x", "×"),
    CHONGTONG("chongtong", "총통"),
    SAMPPEOK("samppeok", "삼뻑", "쓰리뻑"),
    MEONGTTA("meongtta", "멍따"),
    PIBAK("pibak", "피박"),
    GWANGBAK("gwangbak", "광박"),
    MEONGBAK("meongbak", "멍박"),
    GOBAK("gobak", "dokbak", "고박", "독박"),
    CARDS("cards", "패");

    @SuppressWarnings("ImmutableEnumChecker") // It comes from List.of.
    private final List<String> spellings;

    SheetWord(String... spellings) {
        this.spellings = List.of(spellings);
    }

    static @Nullable SheetWord of(String word) {
        return Arrays.stream(values())
                .filter(each -> each.spellings.contains(word))
                .findFirst()
                .orElse(null);
    }

    static List<String> allSpellings() {
        return Arrays.stream(values()).flatMap(each -> each.spellings.stream()).collect(Collectors.toList());
    }

    /** Whether a line that starts with this word is about the whole evening. */
    boolean isHeading() {
        return compareTo(RULE) <= 0;
    }

    /** The word in each language. */
    Phrase phrase() {
        return new Phrase(
                Text.id(this),
                spellings.stream()
                        .filter(word -> word.charAt(0) > 'z')
                        .findFirst()
                        .orElse(spellings.get(0)));
    }

    boolean isGame() {
        return this == MATGO || this == GOSTOP || this == PPONG;
    }
}
