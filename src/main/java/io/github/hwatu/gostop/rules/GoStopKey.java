package io.github.hwatu.gostop.rules;

import io.github.hwatu.game.support.Option;
import io.github.hwatu.game.support.Options;
import java.util.List;

/** The declaration of each setting of 맞고 and 고스톱. A constant's name is the setting's. */
enum GoStopKey {
    LINE,
    JOKERS,
    JOKER_STEALS,
    JOKER_IN_PPEOK,
    FLOOR_THREE_STEALS,
    FLOOR_FOUR,
    FINAL_TURN_PPEOK,
    FINAL_TURN_GO,
    TWO_CARD_BOMB,
    JAPPEOK_STEALS,
    OPENING_BONUS,
    CHONGTONG_POINTS,
    SAMPPEOK_POINTS,
    FOUR_GWANG_POINTS,
    GUKJIN,
    GO_BONUS,
    PIBAK_LIMIT,
    PIBAK_SPARES_ZERO,
    GWANGBAK,
    MEONGTTA,
    BOMB_DOUBLES,
    GOBAK,
    GOBAK_PAYER,
    NAGARI_CAP,
    EMPTY_PILE_PAYS,
    GUKJIN_PAID,
    PUSH_LIMIT,
    MISSIONS,
    SHODANG,
    FORFEITS,
    HEODANG_POINTS,
    YEOKGO,
    TTIBAK,
    TWO_CHONGTONG,
    FINAL_TURN_STACK_STEALS;

    Option declare(int players) {
        String name = Options.nameOf(this);
        return switch (this) {
            case LINE ->
                Option.range(
                        name,
                        byTable(players, 7, 3),
                        1,
                        20,
                        "고 또는 스톱을 묻기 시작하는 점수",
                        "Points at which a player is asked go or stop");
            case JOKERS ->
                Option.words(
                        name,
                        Jokers.CODES,
                        Jokers::text,
                        "덱에 넣는 조커. J3은 피 석 장으로 친다",
                        "The jokers in the deck; J3 is worth three pi");
            case JOKER_STEALS ->
                Option.off(
                        name,
                        "조커를 내거나 뒤집어 가져오면 상대에게서 피 한 장씩을 받는다",
                        "Each joker played, or flipped and kept, takes one pi from each opponent");
            case JOKER_IN_PPEOK ->
                Option.choice(
                        name,
                        JokerInPpeok.values(),
                        "뻑을 낸 차례에 뒤집은 조커를 가져오는지, 뻑에 묻는지",
                        "Whether jokers flipped in a turn that makes a ppeok are kept, or buried with the stack");
            case FLOOR_THREE_STEALS ->
                Option.off(
                        name,
                        "처음 바닥에 깔린 같은 달 석 장을 먹으면 피 한 장씩을 받는다",
                        "Taking three that were dealt to the floor takes one pi from each opponent");
            case FLOOR_FOUR ->
                Option.choice(
                        name,
                        FloorFour.values(),
                        "바닥에 같은 달 넉 장이 깔리면 다시 돌리는지, 나가리인지, 선이 이기는지",
                        "Four of a month dealt to the floor: a redeal, nagari, or a chongtong win for the leader");
            case FINAL_TURN_PPEOK ->
                Option.choice(
                        name,
                        FinalTurnPpeok.values(),
                        "마지막 차례의 뻑을 그대로 두는지, 석 장을 모두 가져오는지",
                        "Whether a ppeok on a final turn stands, or takes all three cards");
            case FINAL_TURN_GO ->
                Option.on(name, "마지막 차례 뒤에도 고를 부를 수 있다", "A player may call go after their final turn");
            case TWO_CARD_BOMB ->
                Option.choice(
                        name,
                        TwoCardBomb.values(),
                        "손의 두 장과 바닥의 두 장으로 하는 폭탄. doubles는 계산도 두 배로 한다",
                        "A bomb with two in hand and two on the floor; doubles also counts it on the bill");
            case JAPPEOK_STEALS -> Option.range(name, 2, 1, 2, "자뻑으로 받는 피의 수", "Pi owed for taking one's own ppeok");
            case OPENING_BONUS ->
                Option.range(
                        name,
                        0,
                        0,
                        100,
                        "첫뻑이나 첫따닥에 상대마다 내는 점수. 연뻑은 그 두 배, 삼연뻑은 세 배를 더 낸다",
                        "Points from each opponent for ttadak or ppeok on a first turn; twice that more for a ppeok on both of the first two, three times on all of the first three");
            case CHONGTONG_POINTS ->
                Option.range(
                        name, byTable(players, 7, 3), 1, 100, "총통으로 이기는 점수", "What chongtong wins from each loser");
            case SAMPPEOK_POINTS ->
                Option.range(
                        name, byTable(players, 7, 3), 1, 100, "삼뻑으로 이기는 점수", "What a third ppeok wins from each loser");
            case FOUR_GWANG_POINTS -> Option.range(name, 4, 4, 5, "사광의 점수", "What four gwang score");
            case GUKJIN ->
                Option.choice(
                        name,
                        GukjinRule.values(),
                        "국진을 유리한 쪽으로 치는지, 늘 열끗이나 쌍피로 치는지, 먹을 때 묻는지, 날 수 있을 때 옮기게 하는지",
                        "Whether gukjin counts the better way, always as yeolkkeut or as ssangpi, as its taker says, or as yeolkkeut until its holder moves it");
            case GO_BONUS ->
                Option.choice(
                        name,
                        GoBonus.values(),
                        "고마다 1점을 더하는지, 2점까지만 더하는지, 3고부터는 더하지 않는지",
                        "Points added for calls of go: one each; at most two; or one each up to two calls and none from the third");
            case PIBAK_LIMIT ->
                Option.range(
                        name,
                        byTable(players, 7, 5),
                        0,
                        9,
                        "피가 이 수 이하이면 피박. 0이면 피박이 없다",
                        "The most pi with which a loser is pibak; 0 turns pibak off");
            case PIBAK_SPARES_ZERO -> Option.on(name, "피가 한 장도 없으면 피박을 면한다", "A loser with no pi is spared pibak");
            case GWANGBAK ->
                Option.on(
                        name,
                        "광으로 났을 때 광이 없는 사람은 두 배를 낸다",
                        "A loser with no gwang pays double to a winner with three or more");
            case MEONGTTA ->
                Option.choice(
                        name,
                        MeongttaRule.values(),
                        "열끗이 일곱 장 이상이면 두 배. meongbak은 열끗이 없는 사람만 두 배를 낸다",
                        "Seven or more yeolkkeut double the bill; with meongbak, only for a loser who has none");
            case BOMB_DOUBLES -> Option.on(name, "폭탄을 할 때마다 계산이 두 배가 된다", "Each bomb doubles the bill");
            case GOBAK ->
                Option.choice(
                        name,
                        GobakRule.values(),
                        "고를 부르고 진 사람이 더 낸다. doubled는 고스톱에서 자기 몫도 두 배로 낸다",
                        "A loser who called go pays more; with doubled, their own share doubles in Go-Stop too");
            case GOBAK_PAYER ->
                Option.choice(
                        name,
                        GobakPayer.values(),
                        "진 두 사람이 모두 고를 불렀을 때 나중에 부른 사람이 내는지, 먼저 부른 사람이 내는지",
                        "Who pays when both losers called go: the latest caller or the earliest");
            case NAGARI_CAP ->
                Option.words(
                        name,
                        List.of(8, 1, 2, 4, 16, 32, 64, 128, 256, 512, 1024),
                        String::valueOf,
                        "나가리로 곱하는 가장 큰 배수",
                        "The largest nagari factor");
            case EMPTY_PILE_PAYS ->
                Option.on(name, "한 장도 먹지 못한 사람도 자기 몫을 낸다", "A loser who took no cards still pays their share");
            case GUKJIN_PAID ->
                Option.off(name, "쌍피로 놓인 국진도 피로 내준다", "Gukjin that lies as pi can be taken like any card worth two");
            case PUSH_LIMIT ->
                Option.range(
                        name,
                        0,
                        0,
                        3,
                        "스톱 대신 밀어서 다음 판을 두 배로 만들 수 있는 횟수",
                        "How many pushes may stand; each gives up a win and doubles the next");
            case MISSIONS ->
                Option.off(
                        name,
                        "판마다 미션 패 석 장을 뽑는다. 이긴 사람이 먹은 한 장마다 두 배",
                        "Three mission cards are drawn for each round; each that the winner holds doubles the bill");
            case SHODANG ->
                Option.off(
                        name,
                        "고스톱에서 어느 패를 내도 상대가 나게 될 때 쇼당을 걸 수 있다",
                        "In Go-Stop, a player who holds a card that each opponent needs may offer to end the round");
            case FORFEITS ->
                Option.off(
                        name,
                        "언제든 기권하고 상대마다 그때의 점수를 물 수 있다",
                        "A player may leave at any time, and pays each opponent as if they had stopped");
            case HEODANG_POINTS ->
                Option.range(
                        name,
                        0,
                        0,
                        100,
                        "다섯 차례 내리 한 장도 먹지 못하면 이기는 점수. 0이면 허당이 없다",
                        "What five turns in a row without a capture win from each loser; 0 turns heodang off");
            case YEOKGO ->
                Option.off(
                        name,
                        "상대가 고를 부른 뒤에 고를 부르고 이기면 두 배",
                        "Every share doubles if the winner called go after a loser had");
            case TTIBAK ->
                Option.off(
                        name,
                        "띠로 났을 때 띠가 없는 사람은 두 배를 낸다",
                        "A loser with no tti pays double to a winner with five or more");
            case TWO_CHONGTONG ->
                Option.choice(
                        name,
                        TwoChongtong.values(),
                        "두 사람 이상이 총통이면 차례로 묻는지, 나가리인지",
                        "Chongtong dealt to two or more players: they are asked in turn, or the round is nagari");
            case FINAL_TURN_STACK_STEALS ->
                Option.on(name, "마지막 차례에 뻑을 먹어도 피를 받는다", "Taking a ppeok is owed pi on a final turn too");
        };
    }

    private static int byTable(int players, int matgo, int goStop) {
        return players == 2 ? matgo : goStop;
    }
}
