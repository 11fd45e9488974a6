package io.github.hwatu.gostop.rules;

import static io.github.hwatu.game.SettingGroup.DEAL;
import static io.github.hwatu.game.SettingGroup.FACTORS;
import static io.github.hwatu.game.SettingGroup.PLAY;
import static io.github.hwatu.game.SettingGroup.POINTS;
import static io.github.hwatu.game.support.Caption.ofBills;
import static io.github.hwatu.game.support.Caption.ofRounds;

import io.github.hwatu.game.support.Option;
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
    FINAL_TURN_STACK_STEALS,
    THREE_GWANG_POINTS,
    THREE_GWANG_RAIN_POINTS,
    FOUR_GWANG_RAIN_POINTS,
    FIVE_GWANG_POINTS,
    GODORI_POINTS,
    HONGDAN_POINTS,
    CHEONGDAN_POINTS,
    CHODAN_POINTS,
    MEONGTTA_FROM,
    GO_DOUBLING,
    JOKER_TAKES,
    JOKER_CHONGTONG,
    PUSH_CLEARS_NAGARI,
    SPARE_WANTED_PI,
    SETS;

    Option declare(int players) {
        return switch (this) {
            case LINE ->
                Option.range(
                        ofBills(this, POINTS, "나는 점수", "The line"),
                        byTable(players, 7, 3),
                        1,
                        20,
                        "고 또는 스톱을 묻기 시작하는 점수",
                        "Points at which a player is asked go or stop");
            case JOKERS ->
                Option.words(
                        ofBills(this, DEAL, "조커", "Jokers"),
                        Jokers.CODES,
                        Jokers::text,
                        "덱에 넣는 조커. J3은 피 석 장으로 친다",
                        "The jokers in the deck; J3 is worth three pi");
            case JOKER_STEALS ->
                Option.off(
                        ofRounds(this, PLAY, "조커로 피 받기", "Jokers take pi"),
                        "조커를 내거나 뒤집어 가져오면 상대에게서 피 한 장씩을 받는다",
                        "Each joker played, or flipped and kept, takes one pi from each opponent");
            case JOKER_IN_PPEOK ->
                Option.choice(
                        ofRounds(this, PLAY, "뻑에 나온 조커", "Jokers in a ppeok"),
                        JokerInPpeok.values(),
                        "가져옴/묻음",
                        "뻑을 낸 차례에 뒤집은 조커를 가져오는지, 뻑에 묻는지",
                        "Whether jokers flipped in a turn that makes a ppeok are kept, or buried with the stack");
            case FLOOR_THREE_STEALS ->
                Option.off(
                        ofRounds(this, PLAY, "깔린 석 장", "Three dealt to the floor"),
                        "처음 바닥에 깔린 같은 달 석 장을 먹으면 피 한 장씩을 받는다",
                        "Taking three that were dealt to the floor takes one pi from each opponent");
            case FLOOR_FOUR ->
                Option.choice(
                        ofRounds(this, DEAL, "깔린 넉 장", "Four dealt to the floor"),
                        FloorFour.values(),
                        "다시 돌림/나가리/선이 이김",
                        "바닥에 같은 달 넉 장이 깔리면 다시 돌리는지, 나가리인지, 선이 이기는지",
                        "Four of a month dealt to the floor: a redeal, nagari, or a chongtong win for the leader");
            case FINAL_TURN_PPEOK ->
                Option.choice(
                        ofRounds(this, PLAY, "마지막 차례의 뻑", "Ppeok on a final turn"),
                        FinalTurnPpeok.values(),
                        "그대로 둠/가져옴",
                        "마지막 차례의 뻑을 그대로 두는지, 석 장을 모두 가져오는지",
                        "Whether a ppeok on a final turn stands, or takes all three cards");
            case FINAL_TURN_GO ->
                Option.on(
                        ofRounds(this, PLAY, "마지막 차례의 고", "Go after a final turn"),
                        "마지막 차례 뒤에도 고를 부를 수 있다",
                        "A player may call go after their final turn");
            case TWO_CARD_BOMB ->
                Option.choice(
                        ofRounds(this, PLAY, "두 장 폭탄", "Bombs of two cards"),
                        TwoCardBomb.values(),
                        "끔/배수 없이/두 배",
                        "손의 두 장과 바닥의 두 장으로 하는 폭탄. \"두 배\"이면 계산도 두 배로 한다",
                        "A bomb with two in hand and two on the floor; doubles also counts it on the bill");
            case JAPPEOK_STEALS ->
                Option.range(
                        ofRounds(this, PLAY, "자뻑의 피", "Pi for jappeok"),
                        2,
                        1,
                        2,
                        "자뻑으로 받는 피의 수",
                        "Pi owed for taking one's own ppeok");
            case OPENING_BONUS ->
                Option.range(
                        ofRounds(this, POINTS, "첫뻑·첫따닥", "Opening bonus"),
                        0,
                        0,
                        100,
                        "첫뻑이나 첫따닥에 상대마다 내는 점수. 연뻑은 그 두 배, 삼연뻑은 세 배를 더 낸다",
                        "Points from each opponent for a ttadak or a ppeok on a first turn. If that ppeok is repeated on the second turn it earns twice the bonus, and on the third three times");
            case CHONGTONG_POINTS ->
                Option.range(
                        ofBills(this, POINTS, "총통", "Chongtong"),
                        byTable(players, 7, 3),
                        1,
                        100,
                        "총통으로 이기는 점수",
                        "What chongtong wins from each loser");
            case SAMPPEOK_POINTS ->
                Option.range(
                        ofBills(this, POINTS, "삼뻑", "Samppeok"),
                        byTable(players, 7, 3),
                        1,
                        100,
                        "삼뻑으로 이기는 점수",
                        "What a third ppeok wins from each loser");
            case FOUR_GWANG_POINTS ->
                Option.range(ofBills(this, POINTS, "사광", "Four gwang"), 4, 1, 100, "사광의 점수", "What four gwang score");
            case GUKJIN ->
                Option.choice(
                        ofBills(this, POINTS, "국진", "Gukjin"),
                        GukjinRule.values(),
                        "유리한 쪽/열끗/쌍피/물어봄/옮길 수 있음",
                        "국진을 유리한 쪽으로 치는지, 늘 열끗이나 쌍피로 치는지, 먹을 때 묻는지, 날 수 있을 때 옮기게 하는지",
                        "Whether gukjin counts the better way, always as yeolkkeut or as ssangpi, as its taker says, or as yeolkkeut until its holder moves it");
            case GO_BONUS ->
                Option.choice(
                        ofBills(this, POINTS, "고 점수", "Points for go"),
                        GoBonus.values(),
                        "고마다/2고까지/3고부터 없음",
                        "고마다 1점을 더하는지, 2점까지만 더하는지, 3고부터는 더하지 않는지",
                        "Points added for calls of go: one each; at most two; or one each up to two calls and none from the third");
            case PIBAK_LIMIT ->
                Option.range(
                        ofBills(this, FACTORS, "피박", "Pibak"),
                        byTable(players, 7, 5),
                        0,
                        9,
                        "피가 이 수 이하이면 피박. 0이면 피박이 없다",
                        "The most pi with which a loser is pibak; 0 turns pibak off");
            case PIBAK_SPARES_ZERO ->
                Option.on(
                        ofBills(this, FACTORS, "피가 없을 때", "Pibak with no pi"),
                        "피가 한 장도 없으면 피박을 면한다",
                        "A loser with no pi is spared pibak");
            case GWANGBAK ->
                Option.on(
                        ofBills(this, FACTORS, "광박", "Gwangbak"),
                        "광으로 났을 때 광이 없는 사람은 두 배를 낸다",
                        "A loser with no gwang pays double to a winner with three or more");
            case MEONGTTA ->
                Option.choice(
                        ofBills(this, FACTORS, "멍따", "Meongtta"),
                        MeongttaRule.values(),
                        "켬/끔/멍박",
                        "열끗을 많이 모아 나면 두 배. \"멍박\"이면 열끗이 없는 사람만 두 배를 낸다",
                        "Many yeolkkeut double the bill; with meongbak, only for a loser who has none");
            case BOMB_DOUBLES ->
                Option.on(
                        ofBills(this, FACTORS, "폭탄 두 배", "Bombs double"),
                        "폭탄을 할 때마다 계산이 두 배가 된다",
                        "Each bomb doubles the bill");
            case GOBAK ->
                Option.choice(
                        ofBills(this, FACTORS, "고박", "Gobak"),
                        GobakRule.values(),
                        "켬/끔/두 배",
                        "고를 부르고 진 사람이 더 낸다. \"두 배\"이면 고스톱에서 자기 몫도 두 배로 낸다",
                        "A loser who called go pays more; with doubled, their own share doubles in Go-Stop too");
            case GOBAK_PAYER ->
                Option.choice(
                        ofRounds(this, FACTORS, "고박을 쓰는 사람", "Who pays gobak"),
                        GobakPayer.values(),
                        "나중에 한 사람/먼저 한 사람",
                        "진 두 사람이 모두 고를 불렀을 때 나중에 부른 사람이 내는지, 먼저 부른 사람이 내는지",
                        "Who pays when both losers called go: the latest caller or the earliest");
            case NAGARI_CAP ->
                Option.words(
                        ofBills(this, FACTORS, "나가리 상한", "Nagari cap"),
                        List.of(8, 1, 2, 4, 16, 32, 64, 128, 256, 512, 1024),
                        String::valueOf,
                        "나가리로 곱하는 가장 큰 배수",
                        "The largest nagari factor");
            case EMPTY_PILE_PAYS ->
                Option.on(
                        ofBills(this, FACTORS, "못 먹은 사람", "An empty pile pays"),
                        "한 장도 먹지 못한 사람도 자기 몫을 낸다",
                        "A loser who took no cards still pays their share");
            case GUKJIN_PAID ->
                Option.off(
                        ofRounds(this, PLAY, "국진 내주기", "Gukjin is paid as pi"),
                        "쌍피로 놓인 국진도 피로 내준다",
                        "Gukjin that lies as pi can be taken like any card worth two");
            case PUSH_LIMIT ->
                Option.range(
                        ofBills(this, FACTORS, "밀기", "Pushes"),
                        0,
                        0,
                        3,
                        "스톱 대신 밀어서 다음 판을 두 배로 만들 수 있는 횟수",
                        "How many pushes may stand; each gives up a win and doubles the next");
            case MISSIONS ->
                Option.off(
                        ofRounds(this, FACTORS, "미션", "Missions"),
                        "판마다 미션 패 석 장을 뽑는다. 이긴 사람이 먹은 한 장마다 두 배",
                        "Three mission cards are drawn for each round; each that the winner holds doubles the bill");
            case SHODANG ->
                Option.off(
                        ofBills(this, PLAY, "쇼당", "Shodang"),
                        "고스톱에서 어느 패를 내도 상대가 나게 될 때 쇼당을 걸 수 있다",
                        "In Go-Stop, a player who holds a card that each opponent needs may offer to end the round");
            case FORFEITS ->
                Option.off(
                        ofRounds(this, PLAY, "기권", "Forfeits"),
                        "언제든 기권하고 상대마다 그때의 점수를 물 수 있다",
                        "A player may leave at any time, and pays each opponent as if they had stopped");
            case HEODANG_POINTS ->
                Option.range(
                        ofBills(this, POINTS, "허당", "Heodang"),
                        0,
                        0,
                        100,
                        "다섯 차례 내리 한 장도 먹지 못하면 이기는 점수. 0이면 허당이 없다",
                        "What five turns in a row without a capture win from each loser; 0 turns heodang off");
            case YEOKGO ->
                Option.off(
                        ofBills(this, FACTORS, "역고", "Yeokgo"),
                        "상대가 고를 부른 뒤에 고를 부르고 이기면 두 배",
                        "Every share doubles if the winner called go after a loser had");
            case TTIBAK ->
                Option.off(
                        ofBills(this, FACTORS, "띠박", "Ttibak"),
                        "띠로 났을 때 띠가 없는 사람은 두 배를 낸다",
                        "A loser with no tti pays double to a winner with five or more");
            case TWO_CHONGTONG ->
                Option.choice(
                        ofRounds(this, DEAL, "두 사람의 총통", "Two chongtong"),
                        TwoChongtong.values(),
                        "차례로 물어봄/나가리",
                        "두 사람 이상이 총통이면 차례로 묻는지, 나가리인지",
                        "Chongtong dealt to two or more players: they are asked in turn, or the round is nagari");
            case FINAL_TURN_STACK_STEALS ->
                Option.on(
                        ofRounds(this, PLAY, "마지막 차례에 먹은 뻑", "Ppeok taken on a final turn"),
                        "마지막 차례에 뻑을 먹어도 피를 받는다",
                        "Capturing a ppeok steals pi on a final turn too");
            case THREE_GWANG_POINTS ->
                Option.range(
                        ofBills(this, POINTS, "삼광", "Three gwang"),
                        3,
                        1,
                        100,
                        "비광이 없는 광 석 장의 점수",
                        "What three gwang score without the rain gwang");
            case THREE_GWANG_RAIN_POINTS ->
                Option.range(
                        ofBills(this, POINTS, "비삼광", "Three gwang with rain"),
                        2,
                        1,
                        100,
                        "비광이 든 광 석 장의 점수",
                        "What three gwang score with the rain gwang");
            case FOUR_GWANG_RAIN_POINTS ->
                Option.wordOrRange(
                        ofBills(this, POINTS, "비사광", "Four gwang with rain"),
                        "same",
                        1,
                        100,
                        "비광이 든 광 넉 장의 점수. \"같음\"이면 사광과 같다",
                        "What four gwang score with the rain gwang; with same, as any four do");
            case FIVE_GWANG_POINTS ->
                Option.range(
                        ofBills(this, POINTS, "오광", "Five gwang"), 15, 1, 100, "오광의 점수", "What all five gwang score");
            case GODORI_POINTS ->
                Option.range(ofBills(this, POINTS, "고도리", "Godori"), 5, 1, 100, "고도리의 점수", "What godori scores");
            case HONGDAN_POINTS ->
                Option.range(ofBills(this, POINTS, "홍단", "Hongdan"), 3, 1, 100, "홍단의 점수", "What hongdan scores");
            case CHEONGDAN_POINTS ->
                Option.range(ofBills(this, POINTS, "청단", "Cheongdan"), 3, 1, 100, "청단의 점수", "What cheongdan scores");
            case CHODAN_POINTS ->
                Option.range(ofBills(this, POINTS, "초단", "Chodan"), 3, 1, 100, "초단의 점수", "What chodan scores");
            case MEONGTTA_FROM ->
                Option.range(
                        ofBills(this, FACTORS, "멍따의 장수", "Yeolkkeut for meongtta"),
                        7,
                        5,
                        9,
                        "멍따나 멍박이 되려면 이긴 사람에게 있어야 하는 열끗의 수",
                        "The yeolkkeut that a winner needs for meongtta or meongbak");
            case GO_DOUBLING ->
                Option.choice(
                        ofBills(this, FACTORS, "고 배수", "Factor for go"),
                        GoDoubling.values(),
                        "3고부터/1고부터/3고에 한 번/고의 수만큼/없음",
                        "3고부터나 1고부터 고마다 두 배로 하는지, 3고에 한 번만 두 배로 하는지, 고의 수만큼 곱하는지",
                        "How calls of go multiply the bill: by 2 each from the third, by 2 each from the first, by 2 once at the third, by their count, or never");
            case JOKER_TAKES ->
                Option.range(
                        ofRounds(this, PLAY, "조커로 받는 피", "Pi for a joker"),
                        1,
                        1,
                        3,
                        "조커로 피를 받는 판에서 조커 한 장에 받는 피의 수",
                        "How many pi each joker steals, where jokers steal");
            case JOKER_CHONGTONG ->
                Option.choice(
                        ofRounds(this, PLAY, "조커로 만든 총통", "Chongtong by a joker"),
                        JokerChongtong.values(),
                        "끔/첫 차례/언제나",
                        "조커를 내고 뽑은 패로 같은 달 넉 장이 되면 첫 차례에, 또는 언제나 총통으로 이길 수 있다",
                        "Four of a month that a joker's draw completes may win as chongtong: on a first turn only, or always");
            case PUSH_CLEARS_NAGARI ->
                Option.off(
                        ofRounds(this, FACTORS, "밀기와 나가리", "A push clears nagari"),
                        "밀면 이긴 것처럼 나가리 횟수가 0이 된다",
                        "A push returns the nagari count to 0, as a win does");
            case SPARE_WANTED_PI ->
                Option.off(
                        ofRounds(this, PLAY, "필요한 피 아끼기", "Spare wanted pi"),
                        "미션이나 우리 판의 약에 든 피는 같은 값의 다른 피를 다 낸 뒤에 내준다",
                        "Pi that the mission or an own set names are paid after the others of their worth");
            case SETS ->
                Option.freeText(
                        ofBills(this, POINTS, "우리 판의 약", "Own sets"),
                        "NAME WORTH CARDS / …",
                        "이 판에서만 치는 약. 여덟 개까지, 이름과 점수나 배수와 패를 적는다. 예: 비도리 4 2Y 4Y 12Y / 팔싸리 x2 4Y 4T 7Y 7T",
                        "Up to eight sets of the table's own, each a name, its points or factor, and its cards, as in bidori 4 2Y 4Y 12Y / palssari x2 4Y 4T 7Y 7T");
        };
    }

    private static int byTable(int players, int matgo, int goStop) {
        return players == 2 ? matgo : goStop;
    }
}
