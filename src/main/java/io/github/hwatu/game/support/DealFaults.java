package io.github.hwatu.game.support;

import io.github.hwatu.internal.Fault;

/** What can be wrong with a deal that a host has made itself. */
final class DealFaults {
    static final Fault DEAL_WRONG_HANDS = new Fault(
            "deal-wrong-hands",
            "these rules seat {0} players, but the deal has hands for {1}",
            "이 규칙으로는 {0}명이 치는데 손패는 {1}개입니다");
    static final Fault DEAL_WRONG_SIZE =
            new Fault("deal-wrong-size", "{0} must be dealt {1} cards, but has {2}", "{0:은} {1}장이어야 하는데 {2}장입니다");
    static final Fault DEAL_CARD_TWICE =
            new Fault("deal-card-twice", "{0} is dealt to {1}, and again to {2}", "{0:이} {1}에 있는데 {2}에 또 있습니다");
    static final Fault DEAL_LACKS_JOKERS = new Fault(
            "deal-lacks-jokers",
            "these rules have the jokers {0}, and the deal lacks {1}; tell the rules which jokers your deck has (withJokers), and give the floor as it was before any joker was replaced",
            "이 규칙의 조커는 {0}인데 {1:이} 빠졌습니다. jokers 규칙을 쓰는 화투에 맞추고, 바닥은 조커를 바꾸기 전의 것을 주세요");

    static final Fault DEAL_FOREIGN_JOKER = new Fault(
            "deal-foreign-joker", "{0} has {1}, a joker that these rules don't have", "{0}에 있는 {1:은} 이 규칙에 없는 조커입니다");

    private DealFaults() {}
}
