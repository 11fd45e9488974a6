package io.github.hwatu.text;

import io.github.hwatu.game.ViolationCode;

/** The Korean for each cause of a refusal. The English is with the codes. */
final class KoreanRefusals {
    private KoreanRefusals() {}

    static String reason(ViolationCode code) {
        return switch (code) {
            case STALE_STEP -> "이 수를 고른 뒤에 판이 이미 진행되었습니다";
            case NO_SUCH_SEAT -> "그런 자리는 없습니다";
            case ROUND_OVER -> "판이 끝났습니다";
            case NOT_YOUR_TURN -> "차례가 아닙니다";
            case WRONG_QUESTION -> "지금 물은 것에 맞는 답이 아닙니다";
            case CARD_NOT_IN_HAND -> "손에 없는 패입니다";
            case NOT_A_MONTH_CARD -> "조커는 joker로 냅니다";
            case NOT_A_JOKER -> "조커가 아닙니다";
            case FLOOR_CARD_NEEDED -> "바닥에 같은 달이 두 장 있으니 하나를 골라야 합니다";
            case FLOOR_CARD_MISMATCH -> "고른 패는 바닥에 있는 같은 달의 패가 아닙니다";
            case CANNOT_SHAKE -> "흔들려면 아직 보이지 않은 같은 달 석 장이 있어야 합니다";
            case CANNOT_BOMB -> "폭탄은 같은 달이 손에 석 장, 바닥에 한 장 있어야 합니다";
            case NO_FLIP_LEFT -> "뒤집기만 하는 차례가 남아 있지 않습니다";
            case GO_NOT_ALLOWED -> "이 판에서는 마지막 차례 뒤에 스톱만 할 수 있습니다";
            case MUST_JOIN -> "남은 사람이 빈자리만큼뿐이어서 쳐야 합니다";
            case NOTHING_TO_CLAIM -> "뽕을 할 수 있는, 남이 버린 패가 없습니다";
            case CANNOT_CLAIM -> "뽕을 하려면 버려진 패와 같은 달이 두 장 있어야 합니다";
            case NOT_WAITING -> "그 패를 버려도 뽕 한 번으로 날 수 있는 패가 되지 않습니다";
            case BAGAJI_IS_AUTOMATIC -> "이 판에서는 바가지가 자동이어서 선언하지 않습니다";
            case NO_BAGAJI -> "취소할 바가지가 없습니다";
            case NO_COMBINATION -> "패를 뽑은 바로 뒤에, 족보만 보일 수 있습니다";
            case TOO_FEW_CLAIMS -> "스톱을 하기에는 뽕을 한 사람이 모자랍니다";
            case STOP_NEEDS_CLAIM -> "이 판에서는 뽕을 한 사람만 스톱을 할 수 있습니다";
            case HAND_SUM_TOO_HIGH -> "손패 합이 스톱을 할 수 있는 한도를 넘습니다";
        };
    }
}
