package io.github.hwatu.ppong;

import io.github.hwatu.internal.Fault;
import io.github.hwatu.internal.Phrase;

/** What can be wrong with a table, a hand, an ending, a position or a match of 뽕. */
final class PpongFaults {
    static final Fault ONE_DECK_TOO_SMALL = new Fault(
            "one-deck-too-small", "up to six players may use one deck, not {0}", "화투 한 벌로는 여섯 명까지만 칠 수 있는데 {0}명입니다");
    static final Fault HAND_TOO_LARGE =
            new Fault("hand-too-large", "a hand has at most six cards, but {0} has {1}", "손패는 여섯 장까지인데 {0:은} {1}장입니다");
    static final Fault HAND_HAS_JOKER = new Fault(
            "hand-has-joker",
            "ppong is played without jokers, so {0} can't be in a hand",
            "뽕에서는 조커를 쓰지 않으므로 {0:은} 손패에 들 수 없습니다");
    static final Fault WRONG_NUMBER_OF_HANDS = new Fault(
            "wrong-number-of-hands", "the table has {0} players, but there are {1} hands", "사람은 {0}명인데 손패는 {1}개입니다");
    static final Fault HANDS_ABOVE_DECK = new Fault(
            "hands-above-deck",
            "the hands have {0} cards of month {1}, and the table only {2}",
            "{1}월은 모두 {2}장뿐인데 손패에 {0}장이 있습니다");
    static final Fault HAND_NO_COMBINATION =
            new Fault("hand-no-combination", "seat {0}'s hand, {1}, is no combination", "{0}번의 손패 {1:은} 족보가 아닙니다");
    static final Fault HAND_ABOVE_STOP_LIMIT = new Fault(
            "hand-above-stop-limit",
            "seat {0}'s hand, {1}, has a sum above the limit of {2} for stop",
            "{0}번의 손패 {1:은} 합이 스톱의 한도인 {2:을} 넘습니다");
    static final Fault HAND_NOT_WAITING = new Fault(
            "hand-not-waiting", "seat {0}'s hand, {1}, can't go out by one claim", "{0}번의 손패 {1:으로}는 뽕 한 번에 날 수 없습니다");
    static final Fault CLAIMS_OWN_DISCARD =
            new Fault("claims-own-discard", "a seat can't claim its own discard", "자기가 버린 패로는 뽕을 할 수 없습니다");
    static final Fault DISCARDER_NEEDED = new Fault(
            "discarder-needed",
            "at this table every claim that goes out is a bagaji, so name the discarder",
            "이 판에서는 뽕으로 나면 늘 바가지입니다. 버린 사람을 적으세요");
    static final Fault MATCH_WITHOUT_ROUNDS =
            new Fault("match-without-rounds", "a match has at least one round, not {0}", "적어도 한 판은 쳐야 하는데 {0}판입니다");
    static final Fault MATCH_IS_OVER = new Fault("match-is-over", "the match has only {0} rounds", "치기로 한 것은 {0}판뿐입니다");
    static final Fault POSITION_NO_DISCARDS = new Fault(
            "position-no-discards", "the discards must start with the turned-up card", "버린 패의 맨 앞에는 처음 뒤집은 패가 있어야 합니다");
    static final Fault POSITION_WRONG_PILE = new Fault(
            "position-wrong-pile",
            "seat {0}'s pile must be three cards of one month, or none",
            "{0}번이 내려놓은 패는 같은 달 석 장이거나 없어야 합니다");
    static final Fault POSITION_CLAIM_WITHOUT_PILE = new Fault(
            "position-claim-without-pile",
            "seat {0} has just claimed, but has laid down no cards",
            "{0}번이 방금 뽕을 했는데 내려놓은 패가 없습니다");
    static final Fault POSITION_HAND_SIZE = new Fault(
            "position-hand-size",
            "seat {0} holds {1} cards, but its claims and the question give it {2}",
            "{0}번의 손패가 {1}장인데, 뽕을 한 횟수와 차례로 보면 {2}장이어야 합니다");
    static final Fault POSITION_ALREADY_OUT = new Fault(
            "position-already-out",
            "seat {0}'s claim left only a triple, so the round is over",
            "{0}번이 뽕을 하고 같은 달 석 장만 남았으니 이미 끝난 판입니다");
    static final Fault POSITION_BAGAJI_AUTOMATIC = new Fault(
            "position-bagaji-automatic",
            "seat {0} has declared bagaji, but the rule bagaji is automatic",
            "{0}번이 바가지를 선언했는데, bagaji 규칙에 따르면 선언이 없습니다");
    static final Fault POSITION_BAGAJI_MONTH =
            new Fault("position-bagaji-month", "the month of seat {0}'s bagaji is missing", "{0}번의 바가지가 기다리는 달이 빠졌습니다");
    static final Fault POSITION_BAGAJI_NOT_WAITING = new Fault(
            "position-bagaji-not-waiting",
            "seat {0} has declared bagaji, but is not waiting on month {1}",
            "{0}번이 바가지를 선언했는데 {1}월을 기다리는 손패가 아닙니다");
    static final Fault POSITION_NOT_EXHAUSTED = new Fault(
            "position-not-exhausted",
            "the round ended as exhausted, but the stock has cards",
            "더미가 떨어져 끝난 판인데 더미에 패가 남아 있습니다");
    static final Fault POSITION_STOP_NOT_ALLOWED = new Fault(
            "position-stop-not-allowed",
            "the claims so far don't let seat {0} call stop",
            "지금까지 나온 뽕으로는 {0}번이 스톱을 할 수 없습니다");

    static final Fault HAND_OF_ANOTHER_MOMENT = new Fault(
            "hand-of-another-moment",
            "a hand can't have {0} cards at this moment: it has 5, or 2 after a claim, and one more before its discard",
            "이때 손패가 {0}장일 수는 없습니다. 손패는 5장이고 뽕을 한 뒤에는 2장이며, 버리기 전에는 한 장이 더 많습니다");
    static final Phrase THE_CLAIMERS = new Phrase("the number of players who have claimed", "뽕을 한 사람의 수");
    static final Phrase THE_PLAYERS = new Phrase("the number of players in ppong", "뽕의 사람 수");
    static final Phrase THE_DECKS = new Phrase("the number of decks", "화투의 벌 수");
    static final Phrase THE_HAND_SIZE = new Phrase("the number of cards in a hand", "손패의 장수");
    static final Phrase THE_BAGAJI_MONTH = new Phrase("the month of a bagaji", "바가지가 기다리는 달");

    private PpongFaults() {}
}
