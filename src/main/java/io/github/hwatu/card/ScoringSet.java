package io.github.hwatu.card;

import io.github.hwatu.internal.Text;

/** Three cards that score together in 맞고 and 고스톱. */
public enum ScoringSet {
    /** 고도리, the birds: 2Y 4Y 8Y. */
    GODORI("고도리"),
    /** 홍단, the red poetry ribbons: 1T 2T 3T. */
    HONGDAN("홍단"),
    /** 청단, the blue ribbons: 6T 9T 10T. */
    CHEONGDAN("청단"),
    /** 초단, the plain red ribbons: 4T 5T 7T. */
    CHODAN("초단");

    private final String korean;

    ScoringSet(String korean) {
        this.korean = korean;
    }

    /** Returns the name in Hangul. */
    public String koreanName() {
        return korean;
    }

    /** Returns the Korean name in Latin letters, which English speakers use too. */
    public String romanizedName() {
        return Text.id(this);
    }

    /** Returns the three cards. */
    public CardSet cards() {
        return CardSet.matching(card -> card.isIn(this));
    }
}
