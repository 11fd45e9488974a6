package io.github.hwatu.gostop.play;

import io.github.hwatu.internal.Fault;
import io.github.hwatu.internal.Phrase;

/** What can be wrong with a position of 맞고 or 고스톱. */
final class PositionFaults {
    static final Fault POSITION_FLOOR_FOUR = new Fault(
            "position-floor-four",
            "four of a month on the floor end the round as {0}",
            "바닥에 같은 달 넉 장이 깔린 판은 결과가 \"{0}\"입니다");
    static final Fault POSITION_TOO_MANY_TURNS = new Fault(
            "position-too-many-turns",
            "seat {0} has more than {1} cards and flip-only turns",
            "{0}번의 손패와 뒤집을 차례를 합치면 {1:을} 넘습니다");
    static final Fault POSITION_OUT_OF_ORDER = new Fault(
            "position-out-of-order",
            "seat {0} has {1} cards and flip-only turns, but seat {2} plays next with {3} and seat {4} led",
            "선이 {4}번이고 다음에 칠 {2}번의 차례가 {3}번 남았다면, {0}번의 차례가 {1}번 남을 수는 없습니다");
    static final Fault POSITION_STOCK_SIZE = new Fault(
            "position-stock-size",
            "the stock has {0} cards, but needs {1}: one for each turn left, and one for each joker in a hand or in the stock",
            "더미가 {0}장인데 {1}장이어야 합니다. 남은 차례마다 한 장, 손이나 더미에 있는 조커마다 한 장이 필요합니다");
    static final Fault POSITION_COUNT_TOO_LOW = new Fault(
            "position-count-too-low",
            "seat {0} has {1} {2}, but the rest of the position needs at least {3}",
            "{0}번의 {2:이} {1}인데, 판의 나머지와 맞으려면 {3} 이상이어야 합니다");
    static final Fault POSITION_COUNT_TOO_HIGH = new Fault(
            "position-count-too-high",
            "seat {0} has {1} {2}, but the rest of the position allows at most {3}",
            "{0}번의 {2:이} {1}인데, 판의 나머지와 맞으려면 {3} 이하여야 합니다");
    static final Fault POSITION_SHOWN_TOO_FEW = new Fault(
            "position-shown-too-few",
            "seat {0} must have shown three or four cards of each month",
            "{0}번이 보여 준 패는 달마다 석 장이나 넉 장이어야 합니다");
    static final Fault POSITION_SHOWN_ELSEWHERE = new Fault(
            "position-shown-elsewhere",
            "seat {0} has shown {1}, which is in the stock or with another seat",
            "{0}번이 보여 준 {1:이} 더미나 다른 사람에게 있습니다");
    static final Fault POSITION_WRONG_ENDING = new Fault(
            "position-wrong-ending",
            "the cards and counts don't end the round as {0}",
            "이 패와 횟수로는 판이 \"{0}\" 결과로 끝날 수 없습니다");
    static final Fault POSITION_WRONG_QUESTION = new Fault(
            "position-wrong-question", "seat {0} is asked {1}, which needs {2}", "{0}번에게 묻는 것이 \"{1}\"인데, 그러려면 {2}");
    static final Fault POSITION_STRAY_FLIP = new Fault(
            "position-stray-flip",
            "a flipped card waits only while its seat is asked take",
            "뒤집은 패는 가져올 패를 고르는 동안에만 따로 놓입니다");

    static final Phrase FOR_CHONGTONG = new Phrase(
            "it to be the first from the leader with four of a month not yet shown, before any turn",
            "아무도 치기 전이어야 하고, 보여 주지 않은 같은 달 넉 장을 든 사람 가운데 선에서 가장 가까워야 합니다");
    static final Phrase FOR_A_TURN = new Phrase("a card or a flip-only turn", "손패나 뒤집을 차례가 남아 있어야 합니다");
    static final Phrase FOR_A_TAKE =
            new Phrase("a flipped card that matches two on the floor", "뒤집은 패와 같은 달이 바닥에 두 장 있어야 합니다");
    static final Phrase FOR_GO_OR_STOP = new Phrase(
            "points at or above the line, and above those of its last go", "점수가 나는 점수 이상이고 앞서 고를 부른 점수보다 높아야 합니다");
    static final Phrase GOES = new Phrase("go", "고 횟수");
    static final Phrase BOMBS = new Phrase("bombs", "폭탄 횟수");
    static final Phrase PPEOKS = new Phrase("ppeoks", "뻑 횟수");
    static final Phrase FLIPS = new Phrase("flip-only turns", "남은 뒤집기 횟수");
    static final Phrase POINTS_AT_GO = new Phrase("points at its last go", "마지막으로 고를 부른 점수");
    static final Phrase BONUS = new Phrase("points of opening bonus", "첫 차례 보너스 점수");
    static final Phrase MONTHS_SHOWN = new Phrase("months shown", "보여 준 달의 수");
    static final Phrase PI_OWED = new Phrase("pi owed to it", "받을 피의 수");
    static final Phrase THE_PI_OWED = new Phrase("the pi owed", "받을 피의 수");
    static final Phrase THE_POINTS_AT_GO = new Phrase("the points at the last go", "마지막으로 고를 부른 점수");
    static final Phrase THE_FLIPS = new Phrase("the flip-only turns", "남은 뒤집기 횟수");
    static final Phrase THE_BOMBS = new Phrase("the number of bombs", "폭탄 횟수");
    static final Phrase THE_PPEOKS = new Phrase("the number of ppeoks", "뻑 횟수");
    static final Phrase THE_BONUS = new Phrase("the opening bonus", "첫 차례 보너스 점수");
    static final Fault POSITION_GUKJIN = new Fault(
            "position-gukjin",
            "gukjin can't lie like that under the rule gukjin and with these piles",
            "gukjin 규칙과 먹은 패로 보아 국진이 그렇게 놓일 수 없습니다");
    static final Fault POSITION_SHODANG = new Fault(
            "position-shodang",
            "the shodang does not fit the rules, the cards or the question",
            "쇼당이 규칙이나 패, 차례와 맞지 않습니다");
    static final Phrase FOR_GUKJIN =
            new Phrase("gukjin in its pile, and a rule under which it is asked now", "국진을 먹었고 규칙에 따라 지금 물을 때여야 합니다");
    static final Phrase FOR_SHODANG = new Phrase("a shodang that it is the next to answer", "걸린 쇼당에 답할 차례여야 합니다");
    static final Phrase HEODANG_RUN = new Phrase("turns in a row without a capture", "내리 먹지 못한 차례의 수");
    static final Phrase THE_HEODANG_RUN = new Phrase("the turns in a row without a capture", "내리 먹지 못한 차례의 수");

    private PositionFaults() {}
}
