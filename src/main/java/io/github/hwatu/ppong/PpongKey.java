package io.github.hwatu.ppong;

import static io.github.hwatu.game.SettingGroup.DEAL;
import static io.github.hwatu.game.SettingGroup.PLAY;
import static io.github.hwatu.game.SettingGroup.POINTS;
import static io.github.hwatu.game.support.Caption.ofBills;
import static io.github.hwatu.game.support.Caption.ofRounds;

import io.github.hwatu.game.support.Option;

/** The declaration of each setting of 뽕. A constant's name is the setting's. */
enum PpongKey {
    BAGAJI,
    BAGAJI_PENALTY,
    STOP_LIMIT,
    STOP_QUORUM,
    STOP_NEEDS_CLAIM,
    STOP_SCORES,
    FAILED_STOP_PENALTY,
    FOUR_AND_PAIR_BONUS,
    LOW_HAND,
    HIGH_HAND,
    FOUR_ALIKE,
    TRIPLES_COUNT,
    NEXT_LEADER;

    Option declare() {
        return switch (this) {
            case BAGAJI ->
                Option.choice(
                        ofBills(this, PLAY, "바가지", "Bagaji"),
                        BagajiRule.values(),
                        "선언/자동",
                        "바가지를 선언해야 하는지, 뽕으로 나면 늘 바가지인지",
                        "Whether bagaji must be declared, or every claim that goes out is one");
            case BAGAJI_PENALTY ->
                Option.range(
                        ofBills(this, POINTS, "바가지 벌점", "Bagaji penalty"),
                        30,
                        0,
                        100,
                        "바가지를 쓴 사람에게 더하는 점수",
                        "What a bagaji adds to the score of the discarder");
            case STOP_LIMIT ->
                Option.range(
                        ofBills(this, PLAY, "스톱 한도", "Stop limit"),
                        5,
                        0,
                        60,
                        "스톱을 부를 수 있는 손패 합의 상한",
                        "The highest hand sum that may call stop");
            case STOP_QUORUM ->
                Option.choice(
                        ofRounds(this, PLAY, "스톱에 필요한 뽕", "Claims before a stop"),
                        StopQuorum.values(),
                        "과반/둘/제한 없음",
                        "스톱을 부르려면 뽕을 한 사람이 몇이어야 하는지: 과반, 둘, 제한 없음",
                        "How many players must have claimed before a stop");
            case STOP_NEEDS_CLAIM ->
                Option.off(
                        ofRounds(this, PLAY, "뽕한 사람만 스톱", "Stop needs a claim"),
                        "뽕을 한 사람만 스톱을 부를 수 있다",
                        "Only a player who has claimed may call stop");
            case STOP_SCORES ->
                Option.choice(
                        ofBills(this, POINTS, "스톱의 점수", "Score of a stop"),
                        StopScores.values(),
                        "손패 합/0점",
                        "스톱에 성공하면 손패 합을 받는지, 0점을 받는지",
                        "Whether a stop that succeeds scores the hand sum, or zero");
            case FAILED_STOP_PENALTY ->
                Option.range(
                        ofBills(this, POINTS, "스톱 벌점", "Failed stop penalty"),
                        30,
                        0,
                        100,
                        "스톱에 실패한 사람에게 더하는 점수",
                        "What a failed stop adds to the score of the caller");
            case FOUR_AND_PAIR_BONUS ->
                Option.range(
                        ofBills(this, POINTS, "넉 장과 두 장", "Four and a pair"),
                        100,
                        0,
                        200,
                        "같은 달 넉 장과 두 장으로 나면 빼 주는 점수",
                        "What four and a pair take off the score");
            case LOW_HAND ->
                Option.wordOrRange(
                        ofBills(this, POINTS, "낮은 패", "Low hand"),
                        "off",
                        6,
                        72,
                        "여섯 장의 달을 더해 이 수 이하이면 −100점으로 난다",
                        "Six cards whose months add up to this or less score −100");
            case HIGH_HAND ->
                Option.wordOrRange(
                        ofBills(this, POINTS, "높은 패", "High hand"),
                        "off",
                        6,
                        72,
                        "여섯 장의 달을 더해 이 수 이상이면 −100점으로 난다",
                        "Six cards whose months add up to this or more score −100");
            case FOUR_ALIKE ->
                Option.off(
                        ofBills(this, POINTS, "같은 달 넉 장", "Four alike"),
                        "같은 달이 넉 장 이상이면 0점으로 난다",
                        "Four or more of a month are a combination that scores 0");
            case TRIPLES_COUNT ->
                Option.off(
                        ofBills(this, POINTS, "석 장도 셈", "Triples count"),
                        "같은 달 석 장도 손패 합에 넣는다",
                        "Triples count in a hand sum");
            case NEXT_LEADER ->
                Option.choice(
                        ofRounds(this, DEAL, "다음 선", "Next leader"),
                        NextLeader.values(),
                        "낮은 사람/높은 사람/다음 사람",
                        "다음 판의 선: 점수가 가장 낮은 사람, 가장 높은 사람, 선의 다음 사람",
                        "Who leads the next round: the lowest score, the highest, or the seat after the leader");
        };
    }
}
