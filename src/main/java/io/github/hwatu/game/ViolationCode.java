package io.github.hwatu.game;

/** Why a move was refused. Codes are stable, and more may come: keep a default branch. */
public enum ViolationCode implements Kind {
    /** The message was late or repeated. */
    STALE_STEP("the round has moved on since this move was chosen", "이 수를 고른 뒤에 판이 이미 진행되었습니다"),
    /** The table has no seat of that number. */
    NO_SUCH_SEAT("the table has no such seat", "그런 자리는 없습니다"),
    /** The round has ended. */
    ROUND_OVER("the round is over", "판이 끝났습니다"),
    /** Another seat is to move. */
    NOT_YOUR_TURN("it is not this seat's turn", "차례가 아닙니다"),
    /** The seat is to move, but is asked something else. */
    WRONG_QUESTION("that is no answer to what this seat is asked now", "지금 물은 것에 맞는 답이 아닙니다"),
    /** The seat does not hold the card. */
    CARD_NOT_IN_HAND("that card is not in this seat's hand", "손에 없는 패입니다"),
    /** A joker was played or shaken as if it had a month. */
    NOT_A_MONTH_CARD("a joker is played with the move joker", "조커는 joker로 냅니다"),
    /** The move {@code joker} named a month card. */
    NOT_A_JOKER("that card is not a joker", "조커가 아닙니다"),
    /** Two floor cards match, and the move names neither. */
    FLOOR_CARD_NEEDED("two floor cards match, so the move must name one", "바닥에 같은 달이 두 장 있으니 하나를 골라야 합니다"),
    /** The floor card named is not on the floor, or is of another month. */
    FLOOR_CARD_MISMATCH("the card named is not a matching card on the floor", "고른 패는 바닥에 있는 같은 달의 패가 아닙니다"),
    /** 흔들기 without three of a month that are not yet shown. */
    CANNOT_SHAKE(
            "shaking needs three cards of a month that this seat has not shown yet",
            "흔들려면 아직 보이지 않은 같은 달 석 장이 있어야 합니다"),
    /** 폭탄 without the cards for it. */
    CANNOT_BOMB(
            "a bomb needs three cards of the month in hand and the fourth on the floor",
            "폭탄은 같은 달이 손에 석 장, 바닥에 한 장 있어야 합니다"),
    /** A flip without a flip-only turn. */
    NO_FLIP_LEFT("this seat has no flip-only turn left", "뒤집기만 하는 차례가 남아 있지 않습니다"),
    /** 고 after a final turn, where the rules forbid it. */
    GO_NOT_ALLOWED("after a final turn this table allows only stop", "이 판에서는 마지막 차례 뒤에 스톱만 할 수 있습니다"),
    /** A fold in 광팔기 when the places left need this player. */
    MUST_JOIN("only as many players are left as there are places, so this seat must join", "남은 사람이 빈자리만큼뿐이어서 쳐야 합니다"),
    /** A 뽕 claim with no other player's discard open. */
    NOTHING_TO_CLAIM("no other player's discard is open", "뽕을 할 수 있는, 남이 버린 패가 없습니다"),
    /** A 뽕 claim without two cards of the month. */
    CANNOT_CLAIM("a claim needs two cards of the discard's month", "뽕을 하려면 버려진 패와 같은 달이 두 장 있어야 합니다"),
    /** A 바가지 declared with a hand that is not waiting. */
    NOT_WAITING("that discard does not leave the hand waiting for one claim", "그 패를 버려도 뽕 한 번으로 날 수 있는 패가 되지 않습니다"),
    /** A 바가지 declared where it is automatic. */
    BAGAJI_IS_AUTOMATIC("at this table bagaji is automatic, and nobody declares it", "이 판에서는 바가지가 자동이어서 선언하지 않습니다"),
    /** A withdrawal with no 바가지 standing. */
    NO_BAGAJI("this seat has no bagaji to withdraw", "취소할 바가지가 없습니다"),
    /** A hand shown that is no combination, or not just after a draw. */
    NO_COMBINATION("only a combination can be shown, just after a draw", "패를 뽑은 바로 뒤에, 족보만 보일 수 있습니다"),
    /** A 뽕 스톱 before enough players have claimed. */
    TOO_FEW_CLAIMS("too few players have claimed for a stop", "스톱을 하기에는 뽕을 한 사람이 모자랍니다"),
    /** A 뽕 스톱 by a player who has not claimed, where the rules ask for that. */
    STOP_NEEDS_CLAIM("at this table only a player who has claimed may call stop", "이 판에서는 뽕을 한 사람만 스톱을 할 수 있습니다"),
    /** A 뽕 스톱 with a hand sum above the limit. */
    HAND_SUM_TOO_HIGH("the hand sum is above the limit for a stop", "손패 합이 스톱을 할 수 있는 한도를 넘습니다"),
    /** 밀기 where the rule {@code push-limit} allows no more. */
    CANNOT_PUSH("as many pushes stand as this table allows", "이 판에서는 더 밀 수 없습니다"),
    /** 쇼당 without its rule or its cards, after a 고 of one's own, or after another 쇼당. */
    CANNOT_SHODANG(
            "shodang needs its rule, three players, a card that each opponent needs, no go by this seat and no shodang before",
            "쇼당은 그 규칙으로 세 명이 칠 때, 고를 부르지 않은 사람이 상대마다 나는 패를 따로 들고 있어야 한 판에 한 번 걸 수 있습니다"),
    /** 기권 without its rule, or by a seat that is not playing. */
    CANNOT_FORFEIT(
            "only a player in a round under the rule forfeits may forfeit", "기권은 그 규칙이 있는 판에서 치고 있는 사람만 할 수 있습니다"),
    /** 기권 while an opponent is asked about 총통, 국진, or 고 or 스톱. */
    FORFEIT_MUST_WAIT(
            "an opponent is being asked something that may win the round", "상대의 답으로 판이 끝날 수 있어서 지금은 기권할 수 없습니다"),
    /** A fold in 광팔기 by a seat that folded in the round before, under the rule {@code yeonsa}. */
    FOLDED_BEFORE("this seat folded in the round before, so it must join", "바로 앞 판에 죽었으므로 이번 판은 쳐야 합니다"),
    /** A move during a room's pause, other than the one answer that the pause is for. */
    MUST_WAIT("the table is pausing, so this move must wait", "잠시 기다리는 중이어서 지금은 할 수 없습니다"),
    /** A 뽕 claim in a room after the time for claims. */
    CLAIM_TOO_LATE("the time to claim that discard is up", "뽕을 할 수 있는 시간이 지났습니다"),
    /** A move in a room before its cards are dealt. */
    NOT_DEALT("the cards have not been dealt yet", "아직 패를 돌리지 않았습니다"),
    /** A move in a room for a seat that a bot has. */
    SEAT_HAS_BOT("a bot plays this seat", "봇이 치는 자리입니다");

    final String english;
    final String korean;

    ViolationCode(String english, String korean) {
        this.english = english;
        this.korean = korean;
    }
}
