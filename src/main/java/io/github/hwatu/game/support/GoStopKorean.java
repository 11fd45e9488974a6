package io.github.hwatu.game.support;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.Map;

/** The Korean for the terms of 맞고 and 고스톱, by their ids. Wording prints them, and a move is read by them. */
public final class GoStopKorean {
    public static final Map<String, String> TERMS = Map.ofEntries(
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
            Map.entry("counted", "패 점수"),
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
            Map.entry("own-set", "우리 판의 약"),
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
            Map.entry("sale", "광팔기"),
            Map.entry("gukjin", "국진"),
            Map.entry("push", "밀기"),
            Map.entry("shodang", "쇼당"),
            Map.entry("accept", "받기"),
            Map.entry("refuse", "거절"),
            Map.entry("forfeit", "기권"),
            Map.entry("heodang", "허당"),
            Map.entry("yeokgo", "역고"),
            Map.entry("ttibak", "띠박"),
            Map.entry("mission", "미션"),
            Map.entry("line", "최소 점수"),
            Map.entry("payment", "지불"),
            Map.entry("gains", "손익"),
            Map.entry("rebuy", "충전"),
            Map.entry("handover", "건넨 돈"),
            Map.entry("opening-bonus", "첫 차례 보너스"),
            Map.entry("cheotppeok", "첫뻑"),
            Map.entry("cheotttadak", "첫따닥"),
            Map.entry("yeonppeok", "연뻑"),
            Map.entry("samyeonppeok", "삼연뻑"));

    /** Two cards have names of their own, and no player adds their month. */
    private static final List<String> CARD_NAMES = Lists.map(List.of(Card.values()), card -> switch (card) {
        case DEC_GWANG -> "비광";
        case SEP_GUKJIN -> "국진";
        default -> card.koreanName();
    });

    private GoStopKorean() {}

    /** The cards by their Korean names, with commas between, since most names are two words. */
    public static String names(CardSet cards) {
        StringBuilder names = new StringBuilder();
        for (Card card : cards) {
            names.append(names.length() == 0 ? "" : ", ").append(CARD_NAMES.get(card.ordinal()));
        }
        return names.toString();
    }
}
