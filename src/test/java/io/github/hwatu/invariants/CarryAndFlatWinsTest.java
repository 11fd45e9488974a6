package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.Bills.bill;
import static io.github.hwatu.invariants.Bills.doubled;
import static io.github.hwatu.invariants.Bills.paid;
import static io.github.hwatu.invariants.Bills.shares;
import static io.github.hwatu.invariants.Bills.standard;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;

/**
 * The carry is what earlier rounds leave on the table: 나가리 and pushes. A flat win is 총통, 삼뻑 or 허당, which is billed
 * without the cards.
 */
@PropertyDefaults(tries = 200)
class CarryAndFlatWinsTest implements ArbitraryWins {
    @Property
    void eachOfTheFirstThreeNagariDoublesEveryShare(
            @ForAll("winsByStop") Win win, @ForAll @IntRange(min = 1, max = 3) int nagari) {
        assertThat(shares(win.withNagari(nagari))).isEqualTo(doubled(shares(win.withNagari(nagari - 1))));
    }

    @Property
    void aFourthNagariChangesNothing(@ForAll("winsByStop") Win win, @ForAll @IntRange(min = 4) int nagari) {
        assertThat(shares(win.withNagari(nagari))).isEqualTo(shares(win.withNagari(3)));
    }

    @Property
    void eachPushDoublesEveryShareOutsideTheCapOnNagari(
            @ForAll("winsByStop") Win win, @ForAll @IntRange(min = 1, max = 3) int pushes) {
        GoStopRules rules = standard(win).withPushLimit(3);

        assertThat(shares(rules, win.withPushes(pushes))).isEqualTo(doubled(shares(rules, win.withPushes(pushes - 1))));
    }

    @Property
    void theCarryIsTwoForEachNagariUpToTheTablesCapAndTwoForEachPush(
            @ForAll("tables") GoStopRules rules,
            @ForAll @IntRange(max = 12) int nagari,
            @ForAll @IntRange(max = 3) int pushes) {
        assertThat(ScoreCalculator.of(rules.withPushLimit(3)).standingFactor(nagari, pushes))
                .isEqualTo(Math.min(1L << nagari, rules.nagariCap()) << pushes);
    }

    @Property
    void chongtongAndSamppeokCostEachLoserTheLine(@ForAll("flatWins") Win win) {
        assertThat(paid(MATGO, win.withNagari(0))).containsExactly(7L);
        assertThat(paid(GO_STOP, win.withNagari(0))).containsExactly(3L, 3L);
    }

    @Property
    void aFlatWinCostsTheTablesPointsForItTimesTheCarry(
            @ForAll("tables") GoStopRules any, @ForAll @IntRange(max = 4) int nagari) {
        GoStopRules rules = any.withHeodangPoints(Math.max(1, any.heodangPoints()));
        long carry = ScoreCalculator.of(rules).standingFactor(nagari, rules.pushLimit());

        Map.of(
                        Win.ofChongtong(), rules.chongtongPoints(),
                        Win.ofSamppeok(), rules.samppeokPoints(),
                        Win.ofHeodang(), rules.heodangPoints())
                .forEach((win, points) -> assertThat(
                                paid(rules, win.withNagari(nagari).withPushes(rules.pushLimit())))
                        .hasSize(rules.players() - 1)
                        .containsOnly(points * carry));
    }

    @Property
    void noShakeBombGoOrGobakChangesAFlatWin(
            @ForAll("flatWins") Win win,
            @ForAll("tables") GoStopRules rules,
            @ForAll @IntRange(min = 1, max = 5) int count) {
        assertThat(List.of(win.withShakes(count), win.withBombs(count), win.withGoes(count), win.withGobak(0)))
                .allSatisfy(changed -> assertThat(bill(rules, changed)).isEqualTo(bill(rules, win)));
    }
}
