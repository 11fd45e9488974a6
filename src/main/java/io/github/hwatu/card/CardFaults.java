package io.github.hwatu.card;

import io.github.hwatu.internal.Fault;
import io.github.hwatu.internal.Phrase;

/** What can be wrong with the name of a card or a month. */
final class CardFaults {
    static final Fault MONTH_UNKNOWN = new Fault(
            "month-unknown",
            "{0} is not a month; write a number from 1 to 12",
            "{0:은} 달이 아닙니다. 1부터 12까지의 수나 똥, 비로 적으세요");
    static final Fault CARD_UNKNOWN = new Fault(
            "card-unknown",
            "{0} is not a card; write a month and G, Y, T, S, P or Q, as in 1G, or its name",
            "{0:은} 패가 아닙니다. 1G처럼 달 뒤에 G, Y, T, S, P, Q 중 하나를 붙이거나, 비광처럼 이름을 적으세요");
    static final Fault CARD_NOT_ONE =
            new Fault("card-not-one", "{0} is not one card; write one such as 1G", "{0:은} 패 한 장이 아닙니다. 1G처럼 한 장만 적으세요");
    static final Fault CARD_AMBIGUOUS = new Fault(
            "card-ambiguous",
            "{0} is ambiguous where one exact card is needed; write one of {1}",
            "{0}만으로는 어느 패인지 알 수 없습니다. {1} 중 하나로 적으세요");
    static final Fault CARD_OR_SET = new Fault(
            "card-or-set",
            "{0} is ambiguous: for the card write 3G, and for the set write its three cards",
            "{0:은} 뜻이 두 가지입니다. 3월의 광이면 3G나 3광으로 적고, 광 석 장이면 그 석 장을 적으세요");
    static final Fault CARD_MONTH_ONLY = new Fault(
            "card-month-only", "{0} names a month and no card; write one of {1}", "{0:은} 달일 뿐 패가 아닙니다. {1} 중 하나로 적으세요");
    static final Fault CARD_NOT_IN_MONTH = new Fault(
            "card-not-in-month",
            "{0} is not a card: {1} has no {2}; its cards are {3}",
            "{0:은} 없는 패입니다. {1}에는 {2:이} 없고, {3:이} 있습니다");
    static final Fault CARD_OTHER_RIBBON = new Fault(
            "card-other-ribbon",
            "{0} is not a card: {1}'s tti is {2}; write {3}",
            "{0:은} 없는 패입니다. {1}의 띠는 {2}입니다. {3:으로} 적으세요");
    static final Fault CARD_NOT_IN_DECK =
            new Fault("card-not-in-deck", "{0} is not in this deck", "{0:은} 이 판에서 쓰는 화투에 없습니다");
    static final Fault JOKER_NOT_IN_DECK = new Fault(
            "joker-not-in-deck",
            "{0} is not in this deck; the rule jokers says which jokers are",
            "{0:은} 이 판에서 쓰는 화투에 없습니다. 넣을 조커는 jokers 규칙으로 정합니다");
    static final Fault CARD_NAMED_TWICE = new Fault(
            "card-named-twice",
            "{0} is named twice, and a card can be in only one place",
            "{0:이} 두 번 나옵니다. 한 패는 한 곳에만 있을 수 있습니다");
    static final Fault CARD_NAMED_TOO_OFTEN = new Fault(
            "card-named-too-often",
            "{0} is named more than the {1} times that the deck has it",
            "{0:은} 모두 {1}장뿐인데 그보다 많이 나옵니다");
    static final Fault CARD_NONE_LEFT = new Fault(
            "card-none-left",
            "{0} is one too many: the deck has no such card that is not named elsewhere",
            "{0:이} 너무 많습니다. 그런 패는 이미 다른 곳에 다 적혀 있습니다");

    static final Phrase PLAIN_PI = new Phrase("plain pi", "홑피");
    static final Phrase A_RIBBON_OF = new Phrase("a {0}", "{0}");
    static final Phrase A_RIBBON_OF_NO_SET = new Phrase("in no set", "어느 단에도 들지 않는 띠");
    static final Fault THREE_PI_DOUBT = new Fault(
            "three-pi-doubt",
            "{0} was taken as a pi of March; for the joker worth three write J3",
            "{0:을} 3월의 피로 읽었습니다. 피 석 장짜리 조커라면 쓰리피나 J3으로 적으세요");

    static final Fault CARD_HAS_TWO_IDS = new Fault(
            "card-has-two-ids",
            "{0} has two ids, {1} and {2}; a month's two plain pi are P and Q, and a second deck gets no ids of its own",
            "{0}의 번호가 {1:과} {2} 두 개입니다. 한 달의 홑피 두 장은 P와 Q이고, 둘째 벌에는 번호를 따로 주지 않습니다");
    static final Fault CARD_WITHOUT_ID =
            new Fault("card-without-id", "the map has no id for {0}", "{0}의 번호가 정해지지 않았습니다");
    static final Fault ID_UNKNOWN = new Fault("id-unknown", "no card has the id {0}", "번호가 {0}인 패는 없습니다");
    static final Fault ID_REPEATED = new Fault(
            "id-repeated",
            "the id {0} is given twice, and a card can be in only one place",
            "번호 {0:이} 두 번 나옵니다. 한 패는 한 곳에만 있을 수 있습니다");

    private CardFaults() {}
}
