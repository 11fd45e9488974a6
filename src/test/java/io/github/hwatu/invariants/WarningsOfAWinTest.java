package io.github.hwatu.invariants;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Warning;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.gostop.score.WinKind;
import io.github.hwatu.internal.Lists;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A warning is only for a win that play could not have led to. */
class WarningsOfAWinTest implements ArbitraryRounds, ArbitraryWins {
    @Property(tries = 1_000)
    void noWinOfAPlayedRoundGetsAWarningAsCardsOrAsCounts(@ForAll("goStopRounds") GoStopRound over) {
        ScoreCalculator calculator = ScoreCalculator.of(over.rules());

        over.result().flatMap(GoStopResult::win).ifPresent(win -> {
            assertThat(calculator.warningsFor(win)).isEmpty();
            if (win.kind() == WinKind.PILES) {
                assertThat(calculator.warningsFor(asTypedCounts(win, over.rules())))
                        .isEmpty();
            }
        });
    }

    @Property(tries = 300)
    void cardsAndTheCountsThatTheLibraryWritesOfThemGetTheSameWarnings(
            @ForAll("winsByStop") Win win, @ForAll("houses") House house) {
        ScoreCalculator calculator = ScoreCalculator.of(house.at(win));

        assertThat(Lists.map(calculator.warningsFor(asTypedCounts(win, calculator.rules())), Warning::code))
                .isEqualTo(Lists.map(calculator.warningsFor(win), Warning::code));
    }

    private static Win asTypedCounts(Win win, GoStopRules rules) {
        List<PileCounts> counts = Lists.map(
                win.piles(), pile -> PileCounts.parse(PileCounts.of(pile).toString()));
        Win counted = Win.ofCounts(counts.get(0), Lists.drop(counts, 1).toArray(PileCounts[]::new))
                .withGoes(win.goes())
                .withShakes(win.shakes())
                .withBombs(win.bombs());
        for (OwnSet set :
                Lists.filter(rules.sets(), each -> each.isIn(win.piles().get(0)))) {
            counted = counted.withSet(set);
        }
        return counted;
    }
}
