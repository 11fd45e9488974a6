package io.github.hwatu.table;

import io.github.hwatu.internal.Fault;
import io.github.hwatu.internal.Phrase;

/** What can be wrong with an entry of a score sheet, or with the draw for the first leader. */
final class TableFaults {
    static final Fault NAME_UNKNOWN = new Fault("name-unknown", "{0} is not on the sheet{1}", "{0:은} 점수표에 없는 이름입니다{1}");
    static final Fault NAME_REPEATED = new Fault("name-repeated", "{0} is named twice", "{0:이} 두 번 나옵니다");
    static final Fault ENTRY_WRONG_LOSERS =
            new Fault("entry-wrong-losers", "a round of {0} has {1}, not {2}", "{0}에서는 진 사람이 {1}인데 {2}명이 적혀 있습니다");
    static final Fault ENTRY_WRONG_SEATS = new Fault(
            "entry-wrong-seats", "the round has {0} seats, but there are {1} names", "자리는 {0}개인데 이름은 {1}개입니다");
    static final Fault ENTRY_ROUND_NOT_OVER =
            new Fault("entry-round-not-over", "the round is not over", "판이 아직 끝나지 않았습니다");
    static final Fault ENTRY_OTHER_NAGARI = new Fault(
            "entry-other-nagari",
            "the round was dealt after {0} nagari, but the sheet counts {1}; use the sheet's nagari(), or set it with withNagari",
            "이 판은 나가리 {0}번 뒤에 돌렸는데 점수표의 나가리는 {1}번입니다");
    static final Fault DRAW_WRONG_CARDS =
            new Fault("draw-wrong-cards", "{0} seats must draw, but there are {1} cards", "뽑을 사람은 {0}명인데 패는 {1}장입니다");
    static final Fault DRAW_JOKER =
            new Fault("draw-joker", "a joker has no month; draw another card", "조커에는 달이 없습니다. 다른 패를 뽑으세요");

    static final Phrase THE_COMMISSION = new Phrase("the commission in hundredths of a percent", "딜러비(만분율)");
    static final Phrase THE_LINE = new Phrase("the line", "줄 번호");
    static final Phrase A_NAME = new Phrase("a name", "이름");
    static final Phrase ONE_LOSER = new Phrase("1 loser", "한 명");
    static final Phrase TWO_LOSERS = new Phrase("2 losers", "두 명");
    static final Phrase THE_GWANG_PRICE = new Phrase("the price of a gwang", "광값");
    static final Phrase THE_CARDS_SOLD = new Phrase("the number of cards sold", "판 광의 장수");
    static final Phrase THE_PAYERS = new Phrase("the number of those who pay for gwang", "광값을 내는 사람 수");
    static final Phrase THE_PAYMENT = new Phrase("a payment", "주는 돈");
    static final Fault ENTRY_OTHER_PUSHES = new Fault(
            "entry-other-pushes",
            "the round was dealt with {0} pushes standing, but the sheet counts {1}",
            "이 판은 {0}번 민 뒤에 돌렸는데 점수표의 밀기는 {1}번입니다");
    static final Fault SETTLEMENT_WITHOUT_COINS =
            new Fault("settlement-without-coins", "a round of {0} is not settled in coins", "{0:은} 돈으로 정산하는 게임이 아닙니다");
    static final Fault SETTLEMENT_WRONG_PURSES = new Fault(
            "settlement-wrong-purses", "the round has {0} seats, but there are {1} purses", "자리는 {0}개인데 밑천은 {1}개입니다");

    private TableFaults() {}
}
