package io.github.hwatu.text.words;

import io.github.hwatu.game.Kind;
import java.util.Map;

/** The Korean for a game's terms, by their ids. Constants of different enums that share an id share a word. */
public final class Terms {
    public static final Terms GO_STOP = new Terms(Map.ofEntries(
            Map.entry("samgwang", "삼광"),
            Map.entry("bisamgwang", "비삼광"),
            Map.entry("sagwang", "사광"),
            Map.entry("ogwang", "오광"),
            Map.entry("yeolkkeut", "열끗"),
            Map.entry("godori", "고도리"),
            Map.entry("tti", "띠"),
            Map.entry("hongdan", "홍단"),
            Map.entry("cheongdan", "청단"),
            Map.entry("chodan", "초단"),
            Map.entry("pi", "피"),
            Map.entry("ssangpi", "쌍피"),
            Map.entry("counted", "센 점수"),
            Map.entry("chongtong", "총통"),
            Map.entry("samppeok", "삼뻑"),
            Map.entry("go", "고"),
            Map.entry("stop", "스톱"),
            Map.entry("shake", "흔들기"),
            Map.entry("bomb", "폭탄"),
            Map.entry("poktan", "폭탄"),
            Map.entry("meongtta", "멍따"),
            Map.entry("meongbak", "멍박"),
            Map.entry("pibak", "피박"),
            Map.entry("gwangbak", "광박"),
            Map.entry("nagari", "나가리"),
            Map.entry("host", "판의 배수"),
            Map.entry("gobak", "고박"),
            Map.entry("empty-pile", "면제"),
            Map.entry("redeal", "다시 돌리기"),
            Map.entry("jjok", "쪽"),
            Map.entry("ttadak", "따닥"),
            Map.entry("ppeok", "뻑"),
            Map.entry("ssaksseuri", "싹쓸이"),
            Map.entry("ppeok-taken", "뻑 먹기"),
            Map.entry("jappeok", "자뻑"),
            Map.entry("dealt-three", "바닥 석 장"),
            Map.entry("playon", "계속"),
            Map.entry("joker", "조커"),
            Map.entry("play", "내기"),
            Map.entry("flip", "뒤집기"),
            Map.entry("take", "가져오기"),
            Map.entry("join", "치기"),
            Map.entry("fold", "죽기"),
            Map.entry("win", "승"),
            Map.entry("sale", "광팔기")));

    public static final Terms PPONG = new Terms(Map.ofEntries(
            Map.entry("stop", "스톱"),
            Map.entry("draw", "뽑기"),
            Map.entry("discard", "버리기"),
            Map.entry("withdraw", "바가지 취소"),
            Map.entry("show", "패 보이기"),
            Map.entry("ppong", "뽕"),
            Map.entry("bagaji", "바가지"),
            Map.entry("combination", "족보"),
            Map.entry("failed-stop", "스톱 실패"),
            Map.entry("exhausted", "더미 소진"),
            Map.entry("triple", "석 장"),
            Map.entry("four-and-pair", "넉 장과 두 장"),
            Map.entry("two-triples", "또이또이"),
            Map.entry("three-pairs", "또이또이또이"),
            Map.entry("straight", "스트레이트"),
            Map.entry("low-hand", "낮은 패"),
            Map.entry("high-hand", "높은 패"),
            Map.entry("out", "났음"),
            Map.entry("hand-sum", "손패 합")));

    private final Map<String, String> korean;

    public Terms(Map<String, String> korean) {
        this.korean = korean;
    }

    public boolean has(Kind kind) {
        return korean.containsKey(kind.id());
    }

    /** The term in the voice's language. English uses the romanized id, and so does a kind that has no Korean. */
    public String name(Kind kind, Voice voice) {
        return voice.say(korean.getOrDefault(kind.id(), kind.id()), kind.id().replace('-', ' '));
    }
}
