package io.github.hwatu.gostop.rules;

import static io.github.hwatu.game.SettingGroup.DEAL;
import static io.github.hwatu.game.SettingGroup.POINTS;
import static io.github.hwatu.game.support.Caption.ofRounds;

import io.github.hwatu.game.support.Option;

/** The declaration of each setting of 광팔기. A constant's name is the setting's. */
enum GwangpalgiKey {
    GWANG_PRICE,
    GWANG_PAYERS,
    GWANG_SELLS,
    YEONSA;

    Option declare() {
        return switch (this) {
            case GWANG_PRICE ->
                Option.range(
                        ofRounds(this, POINTS, "광값", "Price of a gwang"),
                        1,
                        0,
                        100,
                        "판 광이나 조커 한 장에 사는 사람마다 내는 점수",
                        "Points that each gwang or joker sold earns from each payer");
            case GWANG_PAYERS ->
                Option.choice(
                        ofRounds(this, DEAL, "광값을 내는 사람", "Who pays for gwang"),
                        GwangPayers.values(),
                        "선을 뺀 둘/셋 모두",
                        "광값을 선을 뺀 두 사람이 내는지, 세 사람 모두 내는지",
                        "Who pays for what is sold: the two players other than the leader, or all three");
            case GWANG_SELLS ->
                Option.choice(
                        ofRounds(this, DEAL, "파는 패", "What sells"),
                        GwangSells.values(),
                        "광과 조커/쌍피도",
                        "광과 조커만 파는지, 국진과 쌍피도 파는지",
                        "Whether only gwang and jokers sell, or gukjin and the two ssangpi too");
            case YEONSA ->
                Option.off(
                        ofRounds(this, DEAL, "연사", "Yeonsa"),
                        "바로 앞 판에 죽은 사람은 이번 판에 죽을 수 없다",
                        "A seat that folded in the round before may not fold in this one");
        };
    }
}
