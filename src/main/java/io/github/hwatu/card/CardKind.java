package io.github.hwatu.card;

/** What a card counts as. A month's cards are ordered by kind, as these constants are. */
public enum CardKind {
    /** 광, a bright. */
    GWANG("광", "gwang", "bright"),
    /** 열끗, an animal. 국진 is of this kind, though it may count as 피. */
    YEOLKKEUT("열끗", "yeolkkeut", "animal"),
    /** 띠, a ribbon. */
    TTI("띠", "tti", "ribbon"),
    /** 쌍피, worth two 피. */
    SSANGPI("쌍피", "ssangpi", "double junk"),
    /** A plain 피, worth one. */
    PI("피", "pi", "junk"),
    /** A joker: 피 of no month. */
    JOKER("조커", "jokeo", "joker");

    private final String korean;
    private final String romanized;
    private final String english;

    CardKind(String korean, String romanized, String english) {
        this.korean = korean;
        this.romanized = romanized;
        this.english = english;
    }

    /** Returns the name in Hangul, such as 열끗. */
    public String koreanName() {
        return korean;
    }

    /** Returns the Korean name in Latin letters, such as "yeolkkeut". */
    public String romanizedName() {
        return romanized;
    }

    /** Returns the English name, such as "animal". */
    public String englishName() {
        return english;
    }
}
