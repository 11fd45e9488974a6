package io.github.hwatu.gostop.score;

import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.hwatu.card.Warning;
import io.github.hwatu.gostop.play.Capture;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GobakRule;
import io.github.hwatu.text.Wording;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Bills with 밀기, 미션, 역고, 띠박, 허당, 쇼당 and 기권. */
class TableBillTest {
    private static final GoStopRules THREE = GO_STOP.withPushLimit(2)
            .withYeokgo(true)
            .withTtibak(true)
            .withShodang(true)
            .withHeodangPoints(5);

    private static List<Long> paid(GoStopRules rules, Win win) {
        return ScoreCalculator.of(rules).bill(win).payments().stream()
                .map(Payment::points)
                .toList();
    }

    @Test
    void pushesLieOutsideTheNagariCapAndMultiplyFlatWins() {
        assertThat(paid(THREE, Win.ofPoints(3).withNagari(5).withPushes(2))).containsExactly(96L, 96L);
        assertThat(paid(THREE, Win.ofHeodang().withNagari(1).withPushes(1))).containsExactly(20L, 20L);
        assertThat(paid(
                        THREE,
                        Win.ofChongtong().withPushes(1).withMissionFactor(4).withYeokgo()))
                .containsExactly(6L, 6L);
    }

    @Test
    void yeokgoDoublesEveryShareAndGobakAppliesAsWell() {
        Win win = Win.ofPoints(3).withGoes(1).withYeokgo().withGobak(1);

        assertThat(paid(THREE, win)).containsExactly(0L, 16L);
        assertThat(paid(GO_STOP, win)).containsExactly(0L, 8L);
        assertThat(ScoreCalculator.of(GO_STOP).warningsFor(win))
                .extracting(Warning::code)
                .containsExactly("rule-is-off");
        assertThat(ScoreCalculator.of(THREE).warningsFor(win)).isEmpty();
    }

    @Test
    void ttibakNeedsFiveAgainstNone() {
        assertThat(paid(THREE, Win.of(cards("1T 2T 3T 4T 6T"), cards("1G"), cards("12T"))))
                .containsExactly(8L, 4L);
        assertThat(paid(THREE, Win.of(cards("1T 2T 3T 4T"), cards("1G"), cards("12T"))))
                .containsExactly(3L, 3L);
        assertThat(paid(THREE, Win.ofPoints(3).withTtibak(1))).containsExactly(3L, 6L);
    }

    @Test
    void whoeverRefusedAShodangPaysBothSharesUnlessThereIsGobak() {
        Win win = Win.ofPoints(3).withPibak(0).withShodang(1);

        assertThat(paid(THREE, win)).containsExactly(0L, 9L);
        assertThat(paid(THREE.withGobak(GobakRule.DOUBLED), win)).containsExactly(0L, 9L);
        assertThat(paid(THREE, win.withGobak(0))).containsExactly(9L, 0L);
        assertThat(paid(THREE.withGobak(GobakRule.OFF), win.withGobak(0))).containsExactly(0L, 9L);
        assertThat(Stream.of(win, win.withGobak(0), Win.ofPoints(3))
                        .map(each -> ScoreCalculator.of(THREE).bill(each).isByShodang()))
                .containsExactly(true, false, false);
    }

    @Test
    void aMissionIsJudgedOnTheWinnersPileOrGivenAsItsFactor() {
        Mission mission = Mission.each(cards("1G 3G 12G"));
        Win win = Win.of(cards("1G 3G 8G"), cards("12G")).withMission(mission);

        assertThat(paid(MATGO, win)).containsExactly(12L);
        assertThat(paid(MATGO, win.withMissionFactor(5))).containsExactly(15L);
        assertThat(paid(MATGO, win.withMissionFactor(5).withMission(mission))).containsExactly(12L);
        assertThat(List.of(
                        win.mission(),
                        win.missionFactor(),
                        win.withMissionFactor(5).mission()))
                .containsExactly(Optional.of(mission), 1, Optional.empty());
        assertThatIllegalStateException().isThrownBy(() -> Win.ofPoints(7).withMission(mission));
    }

    @Test
    void aWinGivesBackWhatItWasGiven() {
        Win win = Win.ofPoints(3)
                .withPushes(2)
                .withYeokgo()
                .withShodang(1)
                .withTtibak(0)
                .withMissionFactor(4);
        Win plain = Win.ofPoints(3);

        assertThat(List.of(
                        win.pushes(),
                        win.hasYeokgo(),
                        win.shodang(),
                        win.hasTtibak(0),
                        win.hasTtibak(1),
                        win.missionFactor()))
                .containsExactly(2, true, OptionalInt.of(1), true, false, 4);
        assertThat(List.of(plain.hasYeokgo(), plain.shodang())).containsExactly(false, OptionalInt.empty());
        assertThat(win.toString()).contains("2 push", "yeokgo", "shodang", "ttibak", "mission");
    }

    @Test
    void aLeaverPaysAtLeastTheLineTimesTheCarry() {
        ScoreCalculator calculator = ScoreCalculator.of(THREE);
        Win behind = Win.of(cards("1P"), cards("2P"), cards("3P")).withNagari(1);
        Win ahead = Win.of(cards("1G 3G 8G 11G"), cards("2P"), cards("12G")).withGobak(1);

        assertThat(calculator.forfeit(behind, 1).points()).isEqualTo(6);
        assertThat(calculator.forfeit(ahead, 0).points()).isEqualTo(8);
        assertThat(calculator.forfeit(ahead, 1).points()).isEqualTo(4);
        assertThat(calculator
                        .forfeit(Win.ofCounts(PileCounts.parse("광4"), PileCounts.empty(), PileCounts.empty()), 0)
                        .points())
                .isEqualTo(8);
        assertRefused(() -> calculator.forfeit(Win.ofPoints(3), 0), "piles");
        assertRefused(() -> calculator.forfeit(ahead, 2), "loser");
    }

    @Test
    void aLeaversBillShowsThePileThatIsJustAtTheLine() {
        Bill bill = ScoreCalculator.of(THREE).forfeit(Win.of(cards("1G 3G 8G"), cards("12G"), cards("2P")), 0);

        assertThat(bill.points()).isEqualTo(3);
        assertThat(bill.score().lines()).extracting(ScoreLine::cards).containsExactly(cards("1G 3G 8G"));
    }

    @Test
    void aLeaverIsNotBilledForAWinThatTheTableCouldNotHave() {
        ScoreCalculator calculator = ScoreCalculator.of(MATGO);

        assertRefused(() -> calculator.forfeit(Win.of(cards("1P"), cards("2P")).withPushes(1), 0), "push-limit");
        assertRefused(() -> calculator.forfeit(Win.of(cards("1P"), cards("2P"), cards("3P")), 0), "loser");
    }

    @Test
    void whatTheTableDoesNotPlayIsRefused() {
        assertRefused(() -> paid(MATGO, Win.ofPoints(7).withPushes(1)), "push-limit");
        assertRefused(() -> paid(MATGO, Win.ofHeodang()), "heodang-points");
        assertRefused(() -> paid(MATGO.withShodang(true), Win.ofPoints(7).withShodang(0)), "three");
        assertRefused(() -> Win.ofPoints(7).withMissionFactor(17), "16");
    }

    @Test
    void theReceiptGivesEachReasonInBothLanguages() {
        Bill bill = ScoreCalculator.of(THREE)
                .bill(Win.ofPoints(3)
                        .withGoes(1)
                        .withYeokgo()
                        .withTtibak(0)
                        .withShodang(1)
                        .withMissionFactor(4)
                        .withPushes(1));

        assertThat(Wording.korean().receipt(bill))
                .contains("상대의 고 뒤에 고를 부르고 이김", "띠가 없음", "앞에서 한 번 밀었음", "미션을 이룸", "쇼당을 거절하고 져서 두 몫을 다 냄", "합계: 192점");
        assertThat(Wording.english().receipt(bill))
                .contains(
                        "the winner called go after a loser had",
                        "has no tti",
                        "push",
                        "mission",
                        "shodang",
                        "Total: 192 points");
    }

    @Test
    void gukjinThatLiesAsPiIsPaidAfterTheOtherCardsOfItsWorth() {
        assertThat(Capture.paymentWithGukjin(cards("9Y J1"), 2)).isEqualTo(cards("J1"));
        assertThat(Capture.paymentWithGukjin(cards("1G 9Y"), 1)).isEqualTo(cards("9Y"));
        assertThat(Capture.payment(cards("1G 9Y"), 1)).isEqualTo(cards(""));
    }
}
