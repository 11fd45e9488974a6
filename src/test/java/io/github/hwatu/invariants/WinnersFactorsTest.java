package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.Bills.doubled;
import static io.github.hwatu.invariants.Bills.shares;
import static io.github.hwatu.invariants.Bills.standard;
import static io.github.hwatu.invariants.Bills.times;
import static io.github.hwatu.invariants.Bills.winner;
import static io.github.hwatu.invariants.Bills.yeolkkeutOf;
import static io.github.hwatu.invariants.Families.count;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.gostop.rules.MeongttaRule;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.MissionKind;
import io.github.hwatu.gostop.score.Win;
import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;

/** What the winner has done that multiplies the share of every loser. */
@PropertyDefaults(tries = 300)
class WinnersFactorsTest implements ArbitraryWins {
    @Property
    void oneMoreShakeDoublesEveryShare(@ForAll("winsByStop") Win win) {
        assertThat(shares(win.withShakes(win.shakes() + 1))).isEqualTo(doubled(shares(win)));
    }

    @Property
    void oneMoreBombDoublesEveryShare(@ForAll("winsByStop") Win win) {
        assertThat(shares(win.withBombs(win.bombs() + 1))).isEqualTo(doubled(shares(win)));
    }

    @Property
    void aTableMayLetNoBombDouble(@ForAll("winsByStop") Win win) {
        assertThat(shares(standard(win).withBombDoubles(false), win)).isEqualTo(shares(win.withBombs(0)));
    }

    @Property
    void meongttaDoublesEveryShareJustWhenTheWinnerHasSevenYeolkkeut(@ForAll("winsWithGukjinHeld") Win win) {
        List<Long> plain = shares(standard(win).withMeongtta(MeongttaRule.OFF), win);

        assertThat(shares(win)).isEqualTo(yeolkkeutOf(winner(win), win) >= 7 ? doubled(plain) : plain);
    }

    @Property
    void aTableSetsTheNumberOfYeolkkeutForMeongtta(
            @ForAll("winsWithGukjinHeld") Win win, @ForAll @IntRange(min = 5, max = 9) int from) {
        List<Long> plain = shares(standard(win).withMeongtta(MeongttaRule.OFF), win);

        assertThat(shares(standard(win).withMeongttaFrom(from), win))
                .isEqualTo(yeolkkeutOf(winner(win), win) >= from ? doubled(plain) : plain);
    }

    @Property
    void aMissionDoublesForEachCardHeldOrMultipliesOnceForThemAll(
            @ForAll("winsByStop") Win win, @ForAll("missions") Mission mission) {
        int held = count(winner(win), mission.cards());
        int forAll = held == mission.cards().size() ? mission.times() : 1;

        assertThat(shares(win.withMission(mission)))
                .isEqualTo(times(mission.kind() == MissionKind.EACH ? 1L << held : forAll, shares(win)));
    }

    @Property
    void aMissionThatTheTableHasJudgedMultipliesEveryShare(
            @ForAll("winsByStop") Win win, @ForAll @IntRange(min = 1, max = 16) int factor) {
        assertThat(shares(win.withMissionFactor(factor))).isEqualTo(times(factor, shares(win)));
    }

    @Property
    void anOwnSetWithAFactorMultipliesEveryShareJustWhenTheWinnerHasAllOfIt(
            @ForAll("winsByStop") Win win, @ForAll("ownSets") OwnSet set) {
        Assume.that(set.points() == 0);

        assertThat(shares(standard(win).withSets(set), win))
                .isEqualTo(times(winner(win).containsAll(set.cards()) ? set.factor() : 1, shares(win)));
    }

    @Property
    void aHostsOwnFactorMultipliesEveryShare(
            @ForAll("winsByStop") Win win, @ForAll @IntRange(min = 1, max = 9) int factor) {
        assertThat(shares(win.withFactor("event", factor))).isEqualTo(times(factor, shares(win)));
    }
}
