package io.github.hwatu.text.sheet;

import io.github.hwatu.internal.Phrase;
import io.github.hwatu.table.OpeningBonus;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The words of an entry, in English and Korean. A spelling may be a sign, or have a space in it. */
enum SheetWord {
    NAGARI("nagari", "나가리", "나가레", "나가래"),
    DRAW("draw", "무승부", "비김", "tie"),
    PUSH("push", "밀기", "pushes", "pushed", "밀음", "밀었음", "밈"),
    SOLD("sold", "광팔기", "gwangpalgi", "광팜", "광팖", "광 팔기", "광팔이", "광팔았음", "팜", "팖", "팔았음", "sells"),
    POINTS("points", "점", "point", "pt", "pts", "쩜"),
    GO("go", "고", "goes"),
    SHAKE("shake", "흔들기", "shakes", "흔듦", "흔들", "흔듬", "흔듥", "흔들음", "흔들었음", "흔들고", "흔듷", "shook", "heundeulgi"),
    BOMB("bomb", "폭탄", "bombs", "bombed", "poktan"),
    /** The sign before a factor. */
    TIMES("x", "×", "✖", "곱하기"),
    /** The word after a factor. */
    FOLD("fold", "배"),
    /** The word after a number of 흔들기 or the like. */
    OCCASIONS("times", "번", "회", "판", "rounds"),
    CHONGTONG("chongtong", "총통"),
    SAMPPEOK("samppeok", "삼뻑", "쓰리뻑", "3뻑", "삼뻒", "삼뻐"),
    HEODANG("heodang", "허당"),
    YEOKGO("yeokgo", "역고"),
    MISSION("mission", "미션"),
    /** After the loser who refused it. */
    SHODANG("shodang", "쇼당", "소당", "쇼당박", "쇼당 독박", "쇼당독박", "쇼당 거절", "쇼당거절"),
    TTIBAK("ttibak", "띠박", "띠 박", "띠바가지", "tti-bak"),
    MEONGTTA("meongtta", "멍따", "멍텅구리", "멍청이", "멍다"),
    PIBAK("pibak", "피박", "피 박", "피바가지", "피빡", "pi-bak", "pi bak"),
    GWANGBAK("gwangbak", "광박", "광 박", "광바가지", "광빡", "kwangbak", "gwang-bak", "gwang bak"),
    MEONGBAK("meongbak", "멍박", "meong-bak"),
    GOBAK("gobak", "고박", "dokbak", "독박", "고바가지", "고빡", "독빡", "go-bak", "go bak", "dok-bak"),
    CHEOTPPEOK("cheotppeok", "첫뻑", "첫 뻑", "첫뻒", "첫벅", "first ppeok"),
    CHEOTTTADAK("cheotttadak", "첫따닥", "첫 따닥", "첫다닥", "first ttadak"),
    YEONPPEOK("yeonppeok", "연뻑", "연뻒", "이연뻑", "2연뻑"),
    SAMYEONPPEOK("samyeonppeok", "삼연뻑", "3연뻑"),
    CARDS("cards", "패"),
    /** Both losers. */
    BOTH("both", "둘다", "둘 다", "둘모두", "둘 모두", "모두", "전부", "다", "all"),
    AND("and", "&", "그리고"),
    /** Before the name of the player who is paid. */
    PAYS("pays", "owes", "→", "->", "-->", "=>", "⇒", "➡", "➔", "⟶", "to"),
    /** Before the name of the player who pays. */
    FROM("from", "←", "<-", "⬅"),
    /** Money has changed hands, from the first name to the second or the other way. */
    HANDED(
            "paid", "줌", "줬음", "줬다", "주었음", "드림", "송금", "송금함", "이체", "이체함", "입금", "입금함", "보냄", "보냈음", "냄", "냈음", "갚음",
            "갚았음", "완료", "현금", "gave", "sent", "repaid"),
    /** After money that was handed over. Unlike 현금 it is no verb, since a debt can be owed in cash. */
    IN_CASH("in cash"),
    RECEIVED("received", "받음", "받았음", "받았다", "got"),
    WINS("wins", "승", "won", "win", "승리", "이김", "이겼음", "이겼다", "났음", "났다", "남", "땀", "땄음", "땄다", "땄고", "따고"),
    LOST("lost", "잃음", "잃었음", "잃었다", "잃었고", "잃고"),
    /** After a player who sat out. */
    OUT("sat out", "죽음", "쉼", "죽었음", "쉬었음", "죽고", "쉬고", "빠짐", "다이", "휴식", "out", "sits out", "folds", "folded"),
    /** After a 박 that was escaped. */
    ESCAPED("escaped", "면함", "면", "면했음", "아님", "없음", "avoided"),
    /** Before a 박 that was escaped, or a verb that does not hold. */
    NOT("no", "안", "못", "노", "not"),
    REBUY("rebuy", "충전", "충전함", "리바이", "rebuys", "re-buy", "buys in"),
    TOTAL("total", "합계", "totals", "subtotal", "sum", "총합", "총계", "총점", "소계", "누적", "합", "최종", "정산"),
    /** No entry has it, but a title or a comment that does is not passed over. */
    VOID("cancel", "취소", "무효", "cancelled", "void"),
    /** A word that adds nothing. */
    FILLER("stop", "스톱", "스탑", "with", "님", "씨");

    /** The words that a number stands before. */
    static final Set<SheetWord> UNITS = EnumSet.of(POINTS, GO, FOLD);

    static final Set<SheetWord> TAKE_A_NUMBER = EnumSet.of(SHAKE, BOMB, TIMES, MISSION);

    static final List<String> NO_CARDS = List.of("none", "없음");

    /** Words that stand for several others. */
    static final Map<String, String> SHORT = shortWords();

    static final Set<SheetWord> OF_A_LOSER = EnumSet.of(PIBAK, GWANGBAK, TTIBAK, MEONGBAK, GOBAK, SHODANG);

    static final List<SheetWord> BONUSES = List.of(CHEOTPPEOK, CHEOTTTADAK, YEONPPEOK, SAMYEONPPEOK);

    /** The words that ordinary talk is full of. */
    static final Set<SheetWord> EVERYDAY = EnumSet.of(GO, TIMES, OCCASIONS, BOTH, AND, PAYS, FROM, NOT, FILLER);

    @SuppressWarnings("ImmutableEnumChecker") // It comes from List.of.
    final List<String> spellings;

    SheetWord(String... spellings) {
        this.spellings = List.of(spellings);
    }

    /** They are sorted, so that of two that are as near to a slip every runtime suggests the same one. */
    private static Map<String, String> shortWords() {
        Map<String, String> words = new TreeMap<>(Map.of(
                "양박", "피박 광박", "양피박", "둘다 피박", "양광박", "둘다 광박", "따블", "2배", "더블", "2배", "double", "2배", "once", "1번",
                "twice", "2번"));
        words.putAll(Map.of(
                "원고", "1고", "투고", "2고", "쓰리고", "3고", "스리고", "3고", "쓰리 고", "3고", "포고", "4고", "파이브고", "5고", "식스고", "6고"));
        Map.of("한", 1, "두", 2, "세", 3, "석", 3, "네", 4, "넉", 4, "다섯", 5).forEach((numeral, number) -> {
            for (String counter : List.of("번", "배", "장")) {
                words.put(numeral + counter, number + counter);
                words.put(numeral + " " + counter, number + counter);
            }
        });
        return Collections.unmodifiableMap(words);
    }

    /** The bonus that one of the {@link #BONUSES} names. */
    OpeningBonus bonus() {
        return OpeningBonus.valueOf(name());
    }

    /** The word in each language. */
    Phrase phrase() {
        return new Phrase(spellings.get(0), spellings.get(1));
    }
}
