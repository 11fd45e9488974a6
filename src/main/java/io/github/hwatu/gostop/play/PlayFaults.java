package io.github.hwatu.gostop.play;

import io.github.hwatu.internal.Fault;
import io.github.hwatu.internal.Phrase;

/** What can be wrong with a floor or a turn that a host describes. */
final class PlayFaults {

    static final Fault JOKER_ON_FLOOR =
            new Fault("joker-on-floor", "a joker can't lie on the floor", "조커는 바닥에 놓일 수 없습니다");
    static final Fault FLOOR_HAS_FOUR =
            new Fault("floor-has-four", "all four cards of month {0} are on the floor", "{0}월 넉 장이 모두 바닥에 있습니다");
    static final Fault PPEOK_NEEDS_THREE = new Fault(
            "ppeok-needs-three",
            "the ppeok of month {0} needs three of its cards on the floor",
            "{0}월이 뻑이면 그 달의 석 장이 바닥에 있어야 합니다");
    static final Fault THREE_UNSAID = new Fault(
            "three-unsaid",
            "the pi that is paid for {0} depends on whether those are a ppeok; make the floor with Floor.of(cards, stacks), where an empty list says that they were dealt",
            "{0:이} 뻑인지 처음부터 깔린 것인지에 따라 받을 피가 다릅니다. \"Floor.of(cards, stacks)\"에 뻑을 적으세요. 빈 목록을 주면 처음부터 깔린 패로 봅니다");
    static final Fault PPEOK_SHARED = new Fault(
            "ppeok-shared",
            "the ppeok of month {0} shares its month or a joker with another",
            "{0}월 뻑의 달이나 조커가 다른 뻑과 겹칩니다");
    static final Fault BURIED_NO_JOKER = new Fault(
            "buried-no-joker", "only jokers can be buried in a ppeok, not {0}", "뻑에는 조커만 묻을 수 있는데 {0:이} 묻혀 있습니다");
    static final Fault BURIED_AGAINST_RULE = new Fault(
            "buried-against-rule",
            "a joker is buried in a ppeok, but the rule joker-in-ppeok is kept",
            "joker-in-ppeok 규칙에 따라 뻑에 조커를 묻을 수 없습니다");
    static final Fault TURN_WRONG_MOVE = new Fault(
            "turn-wrong-move",
            "a turn is a play, a shake, a bomb or a flip, not \"{0}\"",
            "한 차례의 수는 내기, 흔들기, 폭탄, 뒤집기 중 하나여야 하는데 \"{0}\"입니다");
    static final Fault TURN_WRONG_FLIPS = new Fault(
            "turn-wrong-flips",
            "the flips must be any jokers and then one month card, but are {0}",
            "뒤집은 패는 조커가 있으면 먼저 적고 끝에 달이 있는 패 한 장을 적어야 하는데 {0}입니다");
    static final Fault TURN_FOREIGN_JOKER = new Fault(
            "turn-foreign-joker",
            "the turn has a joker that is not in this table's deck",
            "이 판에서 쓰지 않는 조커가 이 차례에 들어 있습니다");
    static final Fault TURN_FINAL_BOMB = new Fault(
            "turn-final-bomb",
            "a bomb earns flip-only turns, so it is never a final turn",
            "폭탄을 하면 뒤집을 차례가 생기므로 마지막 차례일 수 없습니다");
    static final Fault TAKE_WITHOUT_CHOICE = new Fault(
            "take-without-choice", "{0} can't be taken: there is nothing to choose", "고를 것이 없어서 {0:을} 가져올 수 없습니다");
    static final Fault TAKE_NOT_A_CHOICE =
            new Fault("take-not-a-choice", "{0} can't be taken: the choices are {1}", "{0:은} 가져올 수 없습니다. {1} 중에서 고르세요");

    static final Fault SEAT_NOT_PLAYING =
            new Fault("seat-not-playing", "seat {0} is not one of the three who play", "{0}번은 치는 세 사람 가운데 하나가 아닙니다");
    static final Fault SHOWN_IN_PART = new Fault(
            "shown-in-part",
            "a shake shows three or four of a month, but of that month only {0} is given as shown",
            "흔들면 같은 달을 석 장이나 넉 장 보여 주는데, 그 달에서 보여 준 패가 {0}뿐입니다");
    static final Phrase THE_CARDS_IN_HAND = new Phrase("the number of cards in the hand", "손패의 장수");
    static final Phrase THE_FLIPS_LEFT = new Phrase("the number of flip-only turns", "뒤집기만 하는 차례의 수");
    static final Phrase THE_OPPONENTS_PILES = new Phrase("the number of opponents' piles", "상대가 먹은 패의 묶음 수");
    static final Phrase NAGARI_COUNT = new Phrase("nagari count", "나가리 횟수");
    static final Phrase THE_PPEOKS_MONTH = new Phrase("the month of a ppeok", "뻑의 달");
    static final Phrase THE_PPEOKS_OWNER = new Phrase("the owner of a ppeok", "뻑을 낸 사람의 자리 번호");
    static final Phrase THE_JOKERS_PLAYED = new Phrase("the jokers played", "낸 조커의 수");
    static final Phrase THE_DEBT = new Phrase("the debt", "줄 피의 수");
    static final Fault FOLDED_WITHOUT_YEONSA = new Fault(
            "folded-without-yeonsa",
            "the seats that folded before matter only in gwangpalgi under the rule yeonsa",
            "앞 판에 죽은 자리는 yeonsa 규칙으로 치는 광팔기에만 적습니다");
    static final Fault LEADER_FOLDED = new Fault(
            "leader-folded", "seat {0} leads, so it did not fold in the round before", "{0}번은 선이므로 앞 판에 죽었을 수 없습니다");
    static final Fault SEAT_NAMED_TWICE =
            new Fault("seat-named-twice", "a seat is named twice among {0}", "{0} 가운데 같은 자리가 두 번 있습니다");
    static final Fault SHODANG_MISSHAPEN = new Fault(
            "shodang-misshapen",
            "a shodang shows two month cards or more, and has two answers at most",
            "쇼당은 달이 있는 패를 두 장 이상 보여 주고, 답은 둘까지입니다");
    static final Phrase PUSHES = new Phrase("number of pushes", "민 횟수");
    static final Phrase FOLDED = new Phrase("list of seats that folded", "앞 판에 죽은 자리");

    private PlayFaults() {}
}
