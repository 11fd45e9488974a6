package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.Bills.bill;
import static io.github.hwatu.invariants.Bills.shares;
import static io.github.hwatu.invariants.Bills.standard;
import static io.github.hwatu.invariants.Bills.times;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.gostop.rules.GoBonus;
import io.github.hwatu.gostop.rules.GoDoubling;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Factor;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;

/** 고: when it can be called, and what it adds to the bill. */
@PropertyDefaults(tries = 300)
class CallingGoTest implements ArbitraryWins {
    /** What multiplies the first loser's base points, which is the same however many points there are. */
    private static long multiplier(GoStopRules rules, Win win) {
        return bill(rules, win).payments().get(0).factors().stream()
                .mapToLong(Factor::times)
                .reduce(1, Math::multiplyExact);
    }

    @Property
    void aPlayerIsAskedAtTheLineOrAboveAndAfterAGoOnlyWithMorePoints(
            @ForAll @IntRange(min = 1, max = 8) int line,
            @ForAll @IntRange(max = 9) int points,
            @ForAll @IntRange(max = 9) int atLastGo) {
        assertThat(ScoreCalculator.of(MATGO.withLine(line)).asksGoOrStop(points, atLastGo))
                .isEqualTo(points >= line && points > atLastGo);
    }

    @Property
    void eachGoAddsOnePoint(@ForAll("winsWithGukjinHeld") Win win) {
        assertThat(bill(win).basePoints()).isEqualTo(bill(win.withGoes(0)).basePoints() + win.goes());
    }

    @Property
    void theFirstTwoGoesDoubleNothing(
            @ForAll("winsWithGukjinHeld") Win win, @ForAll @IntRange(min = 1, max = 2) int goes) {
        assertThat(multiplier(standard(win), win.withGoes(goes))).isEqualTo(multiplier(standard(win), win.withGoes(0)));
    }

    @Property
    void fromTheThirdEachGoDoublesEveryShareAfterAddingItsPoint(
            @ForAll("winsWithGukjinHeld") Win win, @ForAll @IntRange(min = 3, max = 7) int goes) {
        long before = bill(win.withGoes(goes - 1)).basePoints();

        assertThat(times(before, shares(win.withGoes(goes))))
                .isEqualTo(times(2 * (before + 1), shares(win.withGoes(goes - 1))));
    }

    @Property
    void aFurtherGoAlwaysRaisesAStandardBill(@ForAll("winsByStop") Win win) {
        assertThat(bill(win.withGoes(win.goes() + 1)).points())
                .isGreaterThan(bill(win).points());
    }

    @Property
    void aTableMayAddPointsForTheFirstTwoGoesOnlyOrDropThemOnceGoDoubles(@ForAll("winsByStop") Win win) {
        assertThat(bill(standard(win).withGoBonus(GoBonus.FIRST_TWO), win).goBonus())
                .isEqualTo(Math.min(win.goes(), 2));
        assertThat(bill(standard(win).withGoBonus(GoBonus.UNTIL_DOUBLING), win).goBonus())
                .isEqualTo(win.goes() < 3 ? win.goes() : 0);
    }

    @Property
    void aTableMayDoubleFromTheFirstGoOrOnceOrNeverOrMultiplyByTheCount(
            @ForAll("winsWithGukjinHeld") Win win, @ForAll GoDoubling doubling) {
        GoStopRules rules = standard(win).withGoDoubling(doubling);
        List<Integer> byCalls = switch (doubling) {
            case THIRD -> List.of(1, 1, 1, 2, 4, 8, 16);
            case FIRST -> List.of(1, 2, 4, 8, 16, 32, 64);
            case ONCE -> List.of(1, 1, 1, 2, 2, 2, 2);
            case COUNT -> List.of(1, 1, 2, 3, 4, 5, 6);
            case NEVER -> List.of(1, 1, 1, 1, 1, 1, 1);
        };

        assertThat(multiplier(rules, win)).isEqualTo(byCalls.get(win.goes()) * multiplier(rules, win.withGoes(0)));
    }

    @Property
    void yeokgoDoublesEveryShareWhereTheTablePlaysIt(@ForAll("winsByStop") Win win, @ForAll boolean isPlayed) {
        assertThat(shares(standard(win).withYeokgo(isPlayed), win.withYeokgo()))
                .isEqualTo(times(isPlayed ? 2 : 1, shares(win)));
    }

    @Property
    void theLineIsSevenPointsInMatgoAndThreeInGoStop(@ForAll @IntRange(max = 20) int points) {
        assertThat(ScoreCalculator.of(MATGO).asksGoOrStop(points, 0)).isEqualTo(points >= 7);
        assertThat(ScoreCalculator.of(GO_STOP).asksGoOrStop(points, 0)).isEqualTo(points >= 3);
    }
}
