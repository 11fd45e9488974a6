package io.github.hwatu.gostop.rules;

import io.github.hwatu.internal.Fault;
import io.github.hwatu.internal.Phrase;

/** What can be wrong with a table of 광팔기, or with a table's own sets. */
final class RuleFaults {
    static final Fault GWANGPALGI_NEEDS_GOSTOP = new Fault(
            "gwangpalgi-needs-gostop",
            "gwangpalgi leads to a round of gostop, not of matgo",
            "광팔기 뒤에 치는 것은 맞고가 아니라 고스톱입니다");

    static final Fault SET_MISSHAPEN = new Fault(
            "set-misshapen",
            "{0} is no set; write a name, its points or factor, and its cards, as in \"bidori 4 2Y 4Y 12Y\" or \"palssari x2 4Y 7Y\"",
            "{0:은} 약으로 읽을 수 없습니다. \"비도리 4 2Y 4Y 12Y\"나 \"팔싸리 x2 4Y 7Y\"처럼 이름, 점수나 배수, 패를 적으세요");
    static final Fault SET_NAME_MISSHAPEN = new Fault(
            "set-name-misshapen",
            "a set's name must be 1 to 20 letters or hyphens, but is {0}",
            "약의 이름은 글자나 붙임표 1~20자여야 하는데 {0}입니다");
    static final Fault SET_NAME_RESERVED = new Fault(
            "set-name-reserved",
            "{0} has a meaning on a bill already, so a set needs another name",
            "{0:은} 계산서에서 이미 쓰는 말이어서 약의 이름으로 쓸 수 없습니다");
    static final Fault SET_NAME_REPEATED = new Fault("set-name-repeated", "two sets are named {0}", "이름이 {0}인 약이 둘입니다");
    static final Fault SET_HAS_JOKER = new Fault(
            "set-has-joker",
            "the set {0} has a joker, and can have only month cards",
            "{0} 약에 조커가 들어 있습니다. 약에는 달이 있는 패만 넣을 수 있습니다");
    static final Fault SET_FACTORS_TOO_LARGE = new Fault(
            "set-factors-too-large",
            "the factors of the sets multiply to {0}, and the most is {1}",
            "약의 배수를 모두 곱하면 {0}배인데, {1}배까지만 됩니다");

    static final Phrase THE_SETS = new Phrase("the number of own sets", "우리 판의 약의 수");
    static final Phrase THE_CARDS_OF = new Phrase("the number of cards in the set {0}", "{0} 약의 장수");
    static final Phrase THE_POINTS_OF = new Phrase("the points of the set {0}", "{0} 약의 점수");
    static final Phrase THE_FACTOR_OF = new Phrase("the factor of the set {0}", "{0} 약의 배수");
    static final Phrase THE_GOES = new Phrase("the number of goes", "고 횟수");
    static final Phrase THE_PLAYERS = new Phrase("the number of players in gwangpalgi", "광팔기의 사람 수");

    private RuleFaults() {}
}
