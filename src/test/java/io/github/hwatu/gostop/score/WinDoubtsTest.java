package io.github.hwatu.gostop.score;

import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Warning;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.TwoCardBomb;
import java.util.List;
import org.junit.jupiter.api.Test;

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
}
