package io.github.hwatu.gostop.score;

import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Warning;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GukjinRule;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.rules.TwoCardBomb;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WinDoubtsTest {
    private static final Win SEVEN = Win.ofPoints(7);

    private static List<String> doubts(GoStopRules rules, Win win) {
        return ScoreCalculator.of(rules).warningsFor(win).stream()
                .map(Warning::code)
                .toList();
    }

    @Test
    void pointsRunFromTheLineToWhatTheWholeDeckScores() {
        int most = ScoreCalculator.of(MATGO).points(MATGO.deck().toSet());

        assertThat(doubts(MATGO, Win.ofPoints(6))).containsExactly("points-below-line");
        assertThat(doubts(MATGO, SEVEN)).isEmpty();
        assertThat(doubts(MATGO, Win.ofPoints(most))).isEmpty();
        assertThat(doubts(MATGO, Win.ofPoints(most + 1))).containsExactly("points-like-coins");
    }

    @Test
    void aWinNeedsATurnAfterItsLastGo() {
        assertThat(doubts(MATGO, SEVEN.withGoes(9))).isEmpty();
        assertThat(doubts(MATGO, SEVEN.withGoes(10))).containsExactly("goes-cannot-happen");
    }

    @Test
    void shakesAndBombsMustFitInOneHand() {
        assertThat(List.of(
                        SEVEN.withShakes(3),
                        SEVEN.withBombs(3),
                        SEVEN.withShakes(3).withBombs(1)))
                .allMatch(win -> doubts(MATGO, win).isEmpty());
        assertThat(List.of(
                        SEVEN.withShakes(4),
                        SEVEN.withBombs(4),
                        SEVEN.withShakes(2).withBombs(3)))
                .allMatch(win -> doubts(MATGO, win).equals(List.of("shakes-cannot-happen")));
        assertThat(doubts(MATGO.withTwoCardBomb(TwoCardBomb.DOUBLES), SEVEN.withBombs(5)))
                .isEmpty();
    }

    @Test
    void aFlatBillSaysWhatItIgnores() {
        Win flat = Win.ofChongtong();

        assertThat(doubts(GO_STOP, flat.withNagari(1))).isEmpty();
        assertThat(List.of(
                        flat.withGoes(1),
                        flat.withShakes(1),
                        flat.withBombs(1),
                        flat.withGobak(0),
                        flat.withYeokgo(),
                        flat.withShodang(0)))
                .allMatch(win -> doubts(GO_STOP, win).equals(List.of("flat-bill-ignores")));
    }

    @Test
    void aPenaltyThatTheTableHasNotTurnedOnIsNamed() {
        assertThat(doubts(GO_STOP, SEVEN.withTtibak(1))).containsExactly("rule-is-off");
        assertThat(doubts(GO_STOP, SEVEN.withShodang(1))).containsExactly("rule-is-off");
    }

    @Test
    void pointsThatAreGivenIncludeThoseOfANamedSet() {
        OwnSet bidori = OwnSet.ofPoints("bidori", 8, cards("2Y 4Y 12Y"));
        GoStopRules rules = MATGO.withSets(bidori);

        assertThat(doubts(rules, Win.ofPoints(8).withSet(bidori))).isEmpty();
        assertThat(doubts(rules, SEVEN.withSet(bidori))).containsExactly("set-above-counts");
    }

    @Test
    void aPileNeedsTheLineAndOneMorePointForEachGo() {
        Win eight = Win.of(cards("1G 3G 8G 2Y 4Y 8Y"), cards("1P"));
        Win counted = Win.ofCounts(PileCounts.parse("광3 고도리"), PileCounts.parse("피1"));

        for (Win win : List.of(eight, counted)) {
            assertThat(doubts(MATGO, win.withGoes(1))).isEmpty();
            assertThat(doubts(MATGO, win.withGoes(2))).containsExactly("points-below-goes");
            assertThat(doubts(MATGO.withLine(10), win.withGoes(5))).containsExactly("points-below-line");
        }
        assertThat(ScoreCalculator.of(MATGO)
                        .warningsFor(eight.withGoes(5))
                        .get(0)
                        .message())
                .contains("after 5 goes needs 12", "has 8");
    }

    @Test
    void pilesThatAreTheWrongWayRoundAreToldSo() {
        ScoreCalculator calculator = ScoreCalculator.of(MATGO);

        assertThat(calculator
                        .warningsFor(Win.of(cards("1P"), cards("1G 3G 8G 2Y 4Y 8Y")))
                        .get(0)
                        .message())
                .contains("0 points are below the 7", "the winner comes first");
        assertThat(calculator
                        .warningsFor(Win.of(cards("1P"), cards("1G")))
                        .get(0)
                        .message())
                .endsWith("billed as written");
    }

    @Test
    void gukjinCountsAtTheBestPlaceThatTheRulesAllow() {
        Win win = Win.ofCounts(PileCounts.parse("피14 국진"), PileCounts.parse("피8"));

        assertThat(doubts(MATGO, win)).isEmpty();
        assertThat(doubts(MATGO, win.withGukjin(GukjinPlacement.YEOLKKEUT))).containsExactly("points-below-line");
        assertThat(doubts(MATGO.withGukjin(GukjinRule.YEOLKKEUT), win)).containsExactly("points-below-line");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        광2 비광 피16          | 피8        | true
        광 2장, 비광 피16      | 피8        | true
        gwang 3 bigwang pi 16 | 피8        | true
        광4 비광 피16          | 피8        | true
        광4 비광 피16          | 광1 피8    | false
        광2 피16 비광          | 피8        | true
            광5 비광               | 피8        | false
        광1 비광 피16          | 피8        | false
        비광 광2 피16          | 피8        | false
        비삼광 피16            | 피8        | false
        bisamgwang pi 16      | 피8        | false
        피16                   | 광2 비광   | false
        """)
    void bigwangAfterTheNumberOfGwangIsDoubtedWhereOneMoreWouldChangeTheBill(
            String winner, String loser, boolean isDoubted) {
        assertThat(doubts(MATGO, Win.ofCounts(PileCounts.parse(winner), PileCounts.parse(loser))))
                .isEqualTo(isDoubted ? List.of("bigwang-unclear") : List.of());
    }

    @Test
    void countsThatAProgramBuildsOrCorrectsAreNotDoubted() {
        PileCounts built = PileCounts.empty().withGwang(2).withBiGwang().withPi(16);
        PileCounts typed = PileCounts.parse("광2 비광");

        assertThat(doubts(MATGO, Win.ofCounts(built, PileCounts.empty()))).isEmpty();
        assertThat(doubts(MATGO, Win.ofCounts(typed.withPi(16), PileCounts.empty())))
                .containsExactly("bigwang-unclear");
        assertThat(doubts(MATGO, Win.ofCounts(typed.withPi(16).withGwang(3), PileCounts.empty())))
                .isEmpty();
    }

    @Test
    void aWinThatCannotBeBilledIsLeftForTheBillToRefuse() {
        assertThat(doubts(MATGO, Win.ofCounts(PileCounts.parse("광4"), PileCounts.parse("광2"))))
                .isEmpty();
        assertThat(doubts(MATGO, Win.of(cards("1P"), cards("J3")))).isEmpty();
    }

    @Test
    void theCardsThatStandInForALosersCountsAreNeverScored() {
        Win win = Win.ofCounts(PileCounts.parse("광1"), PileCounts.parse("띠3"));

        assertThat(ScoreCalculator.of(MATGO.withLine(3)).warningsFor(win).get(0).message())
                .endsWith("billed as written");
    }
}
