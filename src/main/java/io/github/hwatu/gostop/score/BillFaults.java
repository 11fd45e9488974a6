package io.github.hwatu.gostop.score;

import io.github.hwatu.internal.Fault;
import io.github.hwatu.internal.Phrase;

/** What can be wrong with a win, its counts or its stakes. */
final class BillFaults {
    static final Fault WRONG_NUMBER_OF_LOSERS =
            new Fault("wrong-number-of-losers", "{0} has {1}, but the win has {2}", "{0}에서는 진 사람이 {1}인데 {2}명이 적혀 있습니다");
    static final Fault MORE_THAN_TURNS = new Fault(
            "more-than-turns",
            "{0} {1} are more than a player's {2} turns allow",
            "한 사람의 차례가 {2}번뿐이어서 {1:을} {0}번 할 수는 없습니다");
    static final Fault NO_SUCH_LOSER = new Fault(
            "no-such-loser",
            "{0} names the loser with index {1}, and {2} has no such loser",
            "{0}에 적힌 진 사람(0부터 세어 {1}번)은 {2}에 없습니다");
    static final Fault CARD_IN_TWO_PILES =
            new Fault("card-in-two-piles", "{0} is in two piles", "{0:이} 두 사람의 먹은 패에 다 들어 있습니다");
    static final Fault GUKJIN_FIXED = new Fault(
            "gukjin-fixed",
            "gukjin can't be placed as {0}: the rule gukjin is {1}",
            "gukjin 규칙에 따라 국진을 {0:으로} 칠 수 없습니다");
    static final Fault FACTOR_BELOW_ONE = new Fault(
            "factor-below-one", "the factor {0} must be 1 or more, but is {1}", "배수 {0:은} 1 이상이어야 하는데 {1}입니다");
    static final Fault COUNTS_SHARE_CARDS =
            new Fault("counts-share-cards", "two piles both have {0}", "{0:이} 두 사람의 먹은 패에 다 들어 있습니다");
    static final Fault COUNTS_ABOVE_DECK = new Fault(
            "counts-above-deck", "the piles have {0} {1}, and the deck only {2}", "{1:은} 모두 {2}장뿐인데 먹은 패를 합치면 {0}장입니다");
    static final Fault COUNTS_BELOW_NAMED =
            new Fault("counts-below-named", "a pile with {0} has more than {1} {2}", "{0:을} 먹었다면 {2:이} {1}장보다 많습니다");
    static final Fault COUNTS_NEED_SET = new Fault(
            "counts-need-set",
            "the winner can't have so many {0} without a set that is not named",
            "이긴 사람의 {0:이} 그만큼 많으면 약이 나게 마련입니다. 난 약도 함께 적으세요");
    static final Fault COUNT_REPEATED = new Fault("count-repeated", "{0} is counted twice", "{0:을} 두 번 셌습니다");
    static final Fault COUNT_MISSING = new Fault(
            "count-missing", "{0} needs its count after it, as in \"{0} 3\"", "{0} 뒤에는 \"{0} 3\"처럼 장수를 적어야 합니다");
    static final Fault COUNT_UNKNOWN = new Fault(
            "count-unknown",
            "{0} is no count; write each number after its word, as in \"gwang 3 pi 11 hongdan\"",
            "{0:은} 장수로 읽을 수 없습니다. \"광3 피11 홍단\"처럼 종류 뒤에 수를 적으세요");

    static final Phrase ONE_LOSER = new Phrase("one loser", "한 명");
    static final Phrase TWO_LOSERS = new Phrase("two losers", "두 명");
    static final Phrase THE_POINTS = new Phrase("the points", "점수");
    static final Phrase THE_GOES = new Phrase("the number of goes", "고의 횟수");
    static final Phrase THE_SHAKES = new Phrase("the number of shakes", "흔들기의 횟수");
    static final Phrase THE_BOMBS = new Phrase("the number of bombs", "폭탄의 횟수");
    static final Phrase THE_LOSER = new Phrase("the loser's index", "진 사람의 번호");
    static final Phrase THE_LOSER_WITH_GOBAK = new Phrase("the index of the loser with gobak", "고박을 쓴 사람의 번호");
    static final Phrase A_FACTORS_NAME = new Phrase("a factor's name", "배수의 이름");
    static final Phrase THE_GWANG = new Phrase("the number of gwang", "광의 장수");
    static final Phrase THE_YEOLKKEUT = new Phrase("the number of yeolkkeut without gukjin", "국진을 뺀 열끗의 장수");
    static final Phrase THE_TTI = new Phrase("the number of tti", "띠의 장수");
    static final Phrase THE_PI = new Phrase("the worth of the pi without gukjin", "국진을 뺀 피의 장수");
    static final Phrase THE_COINS_PER_POINT = new Phrase("the coins per point", "점당 금액");
    static final Phrase THE_LIMIT = new Phrase("the limit", "상한");
    static final Phrase AS_YEOLKKEUT = new Phrase("yeolkkeut", "열끗");
    static final Phrase AS_SSANGPI = new Phrase("ssangpi", "쌍피");
    static final Phrase A_FACTOR = new Phrase("a factor", "배수");
    static final Fault POINTS_BELOW_LINE = new Fault(
            "points-below-line",
            "{0} points are below the {1} that a win needs; they were billed as written{2}",
            "{0}점은 나는 점수인 {1}점에 못 미칩니다. 적힌 대로 계산했습니다{2}");
    static final Phrase A_LOSER_HAS_ENOUGH = new Phrase(
            ". A loser has enough, so check that the winner comes first", ". 진 사람은 나는 점수가 되니 이긴 사람을 먼저 적었는지 확인하세요");
    static final Fault POINTS_BELOW_GOES = new Fault(
            "points-below-goes",
            "each go must be followed by more points, so a win after {1} needs {2}, and the winner has {0}; they were billed as written",
            "고를 부를 때마다 점수가 올라야 하므로 {1} 뒤에 나려면 {2}점이 있어야 하는데 {0}점입니다. 적힌 대로 계산했습니다");
    static final Fault BIGWANG_UNCLEAR = new Fault(
            "bigwang-unclear",
            "\"gwang {0} bigwang\" was billed as {0} gwang in all, bigwang among them; write \"bigwang gwang {0}\" if that is right, or \"bigwang gwang {1}\" if bigwang is one more",
            "\"광{0} 비광\"은 비광까지 합쳐 광 {0}장으로 계산했습니다. 그게 맞으면 \"비광 광{0}\", 비광이 따로 한 장 더 있으면 \"비광 광{1}\"처럼 적으세요");
    static final Fault POINTS_LIKE_COINS = new Fault(
            "points-like-coins",
            "{0} is more than all the cards score, and may be coins; it was billed as points",
            "{0:은} 패를 다 먹어도 나오지 않는 점수여서 금액일지도 모릅니다. 점수로 계산했습니다");
    static final Fault GOES_CANNOT_HAPPEN = new Fault(
            "goes-cannot-happen",
            "{0} goes leave no turn to stop in; they were billed as written",
            "{0}고를 부르면 스톱할 차례가 남지 않습니다. 적힌 대로 계산했습니다");
    static final Fault SHAKES_CANNOT_HAPPEN = new Fault(
            "shakes-cannot-happen",
            "{0} shakes and {1} bombs need more than a hand's {2} cards; each doubled the bill all the same",
            "흔들기 {0}번과 폭탄 {1}번은 손패 {2}장으로 할 수 없습니다. 그래도 한 번마다 두 배로 계산했습니다");
    static final Fault FLAT_BILL_IGNORES = new Fault(
            "flat-bill-ignores",
            "this win has a flat bill, so its goes, shakes, bombs, gobak, yeokgo, shodang and mission were left out",
            "점수가 정해진 판이어서 고, 흔들기, 폭탄, 고박, 역고, 쇼당, 미션은 빼고 계산했습니다");
    static final Fault MISSION_HAS_JOKER = new Fault(
            "mission-has-joker", "a mission's cards must be month cards, not {0}", "미션 패에는 조커를 넣을 수 없는데 {0}입니다");
    static final Fault MISSION_MISSHAPEN = new Fault(
            "mission-misshapen",
            "{0} is no mission; write it as in \"each 1G 5Y 9P\" or \"all 4 2Y 4Y 8Y\"",
            "{0:은} 미션으로 읽을 수 없습니다. \"each 1G 5Y 9P\"나 \"all 4 2Y 4Y 8Y\"처럼 적으세요");
    static final Fault HEODANG_IS_OFF = new Fault(
            "heodang-is-off",
            "heodang wins nothing at this table; set the rule heodang-points",
            "이 판에는 허당이 없습니다. heodang-points 규칙으로 점수를 정하세요");
    static final Fault SHODANG_NEEDS_THREE =
            new Fault("shodang-needs-three", "shodang needs three players", "쇼당은 세 명이 칠 때만 있습니다");
    static final Fault SET_NOT_AT_TABLE =
            new Fault("set-not-at-table", "{0} is not one of this table's own sets", "{0:은} 이 판에서 치는 약이 아닙니다");
    static final Fault SET_ABOVE_COUNTS = new Fault(
            "set-above-counts",
            "the winner's points or counts are too few for the set {0}, which was billed all the same",
            "이긴 사람의 점수나 장수로는 {0} 약이 될 수 없지만, 적힌 대로 계산했습니다");
    static final Fault FORFEIT_NEEDS_PILES = new Fault(
            "forfeit-needs-piles",
            "a forfeit is billed from the piles as they lie, as cards or as counts",
            "기권은 먹은 패나 그 장수로 계산합니다");
    static final Fault RULE_IS_OFF = new Fault(
            "rule-is-off",
            "the rule {0} is off, so {1} was left out; turn it on if the table plays it",
            "{0} 규칙이 꺼져 있어서 {1:은} 빼고 계산했습니다. 그 규칙으로 친다면 켜세요");
    static final Phrase THE_MISSION_CARDS = new Phrase("the number of a mission's cards", "미션 패의 장수");
    static final Phrase THE_MISSION_FACTOR = new Phrase("a mission's factor", "미션의 배수");

    private BillFaults() {}
}
