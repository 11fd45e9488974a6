package io.github.hwatu.game.support;

import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.Map;

/**
 * The words for what is counted in a pile, which typed counts and score sheets both use. The first word of each list is
 * the id.
 */
public final class CountWords {
    public static final List<String> GWANG = List.of("gwang", "광");
    public static final List<String> YEOLKKEUT = List.of("yeolkkeut", "yeol", "열끗", "열", "열끝");
    public static final List<String> TTI = List.of("tti", "띠");
    public static final List<String> PI = List.of("pi", "피");

    /** The families, each of which has a number after it. */
    public static final List<String> FAMILIES = Lists.concat(Lists.concat(GWANG, YEOLKKEUT), Lists.concat(TTI, PI));

    /** What a pile has or lacks, with no number. */
    public static final List<String> FLAGS = List.of(
            "bigwang", "비광", "godori", "고도리", "hongdan", "홍단", "cheongdan", "청단", "chodan", "초단", "gukjin", "국진");

    /** The words that stand for a count of 광. Those with a digit name no card, since April and May have no 광. */
    public static final Map<String, String> SHORT = Map.of(
            "삼광",
            "광3",
            "samgwang",
            "광3",
            "비삼광",
            "비광 광3",
            "bisamgwang",
            "비광 광3",
            "사광",
            "광4",
            "sagwang",
            "광4",
            "4광",
            "광4",
            "오광",
            "광5",
            "ogwang",
            "광5",
            "5광",
            "광5");

    /** What may follow a number of cards. */
    public static final List<String> COUNTERS = List.of("장", "개");

    private CountWords() {}
}
