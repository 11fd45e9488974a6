package io.github.hwatu.game.support;

import java.util.Map;

/** The Korean for the terms of 뽕, by their ids. Wording prints them, and a move is read by them. */
public final class PpongKorean {
    public static final Map<String, String> TERMS = Map.ofEntries(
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
            Map.entry("four-alike", "같은 달 넉 장"),
            Map.entry("triple", "석 장"),
            Map.entry("four-and-pair", "넉 장과 두 장"),
            Map.entry("two-triples", "또이또이"),
            Map.entry("three-pairs", "또이또이또이"),
            Map.entry("straight", "스트레이트"),
            Map.entry("low-hand", "낮은 패"),
            Map.entry("high-hand", "높은 패"),
            Map.entry("out", "났음"),
            Map.entry("hand-sum", "손패 합"));

    private PpongKorean() {}
}
