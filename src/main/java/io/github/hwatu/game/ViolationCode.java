package io.github.hwatu.game;

/** Why a move was refused. Codes are stable, and more may come: keep a default branch. */
public enum ViolationCode implements Kind {
    /** The message was late or repeated. */
    STALE_STEP("the round has moved on since this move was chosen"),
    /** The table has no seat of that number. */
    NO_SUCH_SEAT("the table has no such seat"),
    /** The round has ended. */
    ROUND_OVER("the round is over"),
    /** Another seat is to move. */
    NOT_YOUR_TURN("it is not this seat's turn"),
    /** The seat is to move, but is asked something else. */
    WRONG_QUESTION("that is no answer to what this seat is asked now"),
    /** The seat does not hold the card. */
    CARD_NOT_IN_HAND("that card is not in this seat's hand"),
    /** A joker was played or shaken as if it had a month. */
    NOT_A_MONTH_CARD("a joker is played with the move joker"),
    /** The move {@code joker} named a month card. */
    NOT_A_JOKER("that card is not a joker"),
    /** Two floor cards match, and the move names neither. */
    FLOOR_CARD_NEEDED("two floor cards match, so the move must name one"),
    /** The floor card named is not on the floor, or is of another month. */
    FLOOR_CARD_MISMATCH("the card named is not a matching card on the floor"),
    /** 흔들기 without three of a month that are not yet shown. */
    CANNOT_SHAKE("shaking needs three cards of a month that this seat has not shown yet"),
    /** 폭탄 without the cards for it. */
    CANNOT_BOMB("a bomb needs three cards of the month in hand and the fourth on the floor"),
    /** A flip without a flip-only turn. */
    NO_FLIP_LEFT("this seat has no flip-only turn left"),
    /** 고 after a final turn, where the rules forbid it. */
    GO_NOT_ALLOWED("after a final turn this table allows only stop"),
    /** A fold in 광팔기 when the places left need this player. */
    MUST_JOIN("only as many players are left as there are places, so this seat must join"),
    /** A 뽕 claim with no other player's discard open. */
    NOTHING_TO_CLAIM("no other player's discard is open"),
    /** A 뽕 claim without two cards of the month. */
    CANNOT_CLAIM("a claim needs two cards of the discard's month"),
    /** A 바가지 declared with a hand that is not waiting. */
    NOT_WAITING("that discard does not leave the hand waiting for one claim"),
    /** A 바가지 declared where it is automatic. */
    BAGAJI_IS_AUTOMATIC("at this table bagaji is automatic, and nobody declares it"),
    /** A withdrawal with no 바가지 standing. */
    NO_BAGAJI("this seat has no bagaji to withdraw"),
    /** A hand shown that is no combination, or not just after a draw. */
    NO_COMBINATION("only a combination can be shown, just after a draw"),
    /** A 뽕 스톱 before enough players have claimed. */
    TOO_FEW_CLAIMS("too few players have claimed for a stop"),
    /** A 뽕 스톱 by a player who has not claimed, where the rules ask for that. */
    STOP_NEEDS_CLAIM("at this table only a player who has claimed may call stop"),
    /** A 뽕 스톱 with a hand sum above the limit. */
    HAND_SUM_TOO_HIGH("the hand sum is above the limit for a stop");

    final String reason;

    ViolationCode(String reason) {
        this.reason = reason;
    }
}
