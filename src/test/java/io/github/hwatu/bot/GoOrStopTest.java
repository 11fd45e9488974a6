package io.github.hwatu.bot;

import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.rules.GobakRule;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.testing.Vectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GoOrStopTest {

    private static GoOrStop weighed(GoStopRound round) {
        return GoStopHints.of(round.viewFor(0)).goOrStop().orElseThrow();
    }

    @Test
    void aSafeGoIsWorthMoreThanTheBillNow() {
        GoStopRound asked = Tables.askedToGo(0);

        GoOrStop weighed = weighed(asked);

        assertThat(weighed.bill())
                .isEqualTo(asked.applyDefault().result().orElseThrow().bill().orElseThrow());
        assertThat(weighed.goingOn().mean())
                .isGreaterThan((double) weighed.bill().points());
        assertThat(weighed.gobakRisk().mean()).isZero();
    }

    /** Of the two cards that seat 0 can't see, seat 1 holds one and flips the other, and either way it takes 12G. */
    @Test
    void aGoThatIsSureToLoseHasTheWholeRiskAndTheDoubledBill() {
        GoStopRound asked = Tables.doomedIfItGoes(MATGO);
        long loss = Tables.play(asked, "go", "play 12S")
                .applyDefault()
                .result()
                .orElseThrow()
                .net(0);

        assertThat(weighed(asked).gobakRisk().mean()).isEqualTo(1);
        assertThat(weighed(asked).goingOn().mean()).isNegative().isEqualTo((double) loss);
    }

    @Test
    void withoutTheRuleThereIsNoRiskOfGobakThoughTheRoundIsLost() {
        GoOrStop weighed = weighed(Tables.doomedIfItGoes(MATGO.withGobak(GobakRule.OFF)));

        assertThat(weighed.gobakRisk().mean()).isZero();
        assertThat(2 * weighed.goingOn().mean())
                .isEqualTo(weighed(Tables.doomedIfItGoes(MATGO)).goingOn().mean());
    }

    @Test
    void payingForTwoCountsAsTheRiskInGoStop() {
        GoStopView asked = Vectors.goStopRounds("gostop").stream()
                .flatMap(over -> IntStream.range(0, over.moveCount()).mapToObj(over::at))
                .map(round -> round.viewFor(round.seatToMove()))
                .filter(view -> view.legalMoves().contains(GoStopMove.go()) && view.turnsLeft(view.seatToMove()) > 1)
                .findFirst()
                .orElseThrow();

        assertThat(GoStopHints.of(asked).goOrStop().orElseThrow().gobakRisk().mean())
                .isStrictlyBetween(0.0, 1.0);
    }

    @Test
    void nobodyElseIsToldAndNoOtherQuestionHasIt() {
        assertThat(GoStopHints.of(Tables.askedToGo(0).viewFor(1)).goOrStop()).isEmpty();
        assertThat(GoStopHints.of(Tables.askedToGo(0).at(0).viewFor(0)).goOrStop())
                .isEmpty();
    }
}
