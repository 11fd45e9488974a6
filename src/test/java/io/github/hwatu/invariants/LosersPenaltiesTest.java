package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.Bills.bill;
import static io.github.hwatu.invariants.Bills.doubled;
import static io.github.hwatu.invariants.Bills.factor;
import static io.github.hwatu.invariants.Bills.giving;
import static io.github.hwatu.invariants.Bills.holding;
import static io.github.hwatu.invariants.Bills.loser;
import static io.github.hwatu.invariants.Bills.paid;
import static io.github.hwatu.invariants.Bills.piOf;
import static io.github.hwatu.invariants.Bills.share;
import static io.github.hwatu.invariants.Bills.shares;
import static io.github.hwatu.invariants.Bills.standard;
import static io.github.hwatu.invariants.Bills.winner;
import static io.github.hwatu.invariants.Bills.without;
import static io.github.hwatu.invariants.Bills.yeolkkeutOf;
import static io.github.hwatu.invariants.Families.DECK;
import static io.github.hwatu.invariants.Families.GUKJIN;
import static io.github.hwatu.invariants.Families.GWANG;
import static io.github.hwatu.invariants.Families.PI;
import static io.github.hwatu.invariants.Families.TTI;
import static io.github.hwatu.invariants.Families.YEOLKKEUT;
import static io.github.hwatu.invariants.Families.count;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GobakRule;
import io.github.hwatu.gostop.rules.MeongttaRule;
import io.github.hwatu.gostop.score.Factor;
import io.github.hwatu.gostop.score.FactorKind;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.internal.Lists;
import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;

/** Each 박, which multiplies the share of one loser, or moves a share to them. */
@PropertyDefaults(tries = 300)
class LosersPenaltiesTest implements ArbitraryWins {
    private static final int LOSER = 1;

    @Property(tries = 1_000)
    void byPibakAWinnerWithTenPiGetsDoubleFromALoserWithOneToSevenOrInGoStopOneToFive(
            @ForAll("winsWithGukjinHeld") Win win) {
        int pi = piOf(loser(win), win);
        boolean isPibak =
                piOf(winner(win), win) >= 10 && pi >= 1 && pi <= (win.piles().size() == 2 ? 7 : 5);

        assertThat(share(standard(win), win))
                .isEqualTo((isPibak ? 2 : 1) * share(standard(win).withPibakLimit(0), win));
    }

    @Property(tries = 1_000)
    void aTableSetsTheLimitOfPibakAndWhetherNoPiIsSpared(
            @ForAll("winsWithGukjinHeld") Win win,
            @ForAll @IntRange(min = 1, max = 9) int limit,
            @ForAll boolean sparesZero) {
        GoStopRules rules = standard(win).withPibakSparesZero(sparesZero);
        int pi = piOf(loser(win), win);
        boolean isPibak = piOf(winner(win), win) >= 10 && pi <= limit && (pi > 0 || !sparesZero);

        assertThat(share(rules.withPibakLimit(limit), win))
                .isEqualTo((isPibak ? 2 : 1) * share(rules.withPibakLimit(0), win));
    }

    @Property
    void aLosersFirstPiBringsPibakAndNothingElse(@ForAll("winsWithGukjinHeld") Win any) {
        Win tenPi = giving(any, 0, CardSet.parse("11S 12S J1 J2 1P 1Q"));
        Win none = giving(without(tenPi, LOSER, PI.with(GUKJIN)), 0, CardSet.parse("2P"));
        Win one = giving(none, LOSER, CardSet.parse("2P"));

        assertThat(otherFactors(standard(one), one, FactorKind.PIBAK))
                .isEqualTo(bill(none).payments().get(0).factors());
        assertThat(factor(bill(one).payments().get(0), FactorKind.PIBAK)).isEqualTo(2);
    }

    @Property
    void byGwangbakAWinnerWithThreeGwangGetsDoubleFromALoserWithNone(@ForAll("winsWithGukjinHeld") Win win) {
        boolean isGwangbak = count(winner(win), GWANG) >= 3 && count(loser(win), GWANG) == 0;

        assertThat(share(standard(win), win))
                .isEqualTo((isGwangbak ? 2 : 1) * share(standard(win).withGwangbak(false), win));
    }

    @Property
    void oneGwangForALoserWhoHasCardsTakesAwayGwangbakAndNothingElse(
            @ForAll("winsWithGukjinHeld") Win any, @ForAll("houses") House house) {
        GoStopRules rules = house.at(any).withGwangbak(true);
        Win none =
                without(giving(giving(any, 0, CardSet.parse("1G 3G 8G")), LOSER, CardSet.parse("12G")), LOSER, GWANG);
        Win one = giving(none, LOSER, CardSet.parse("12G"));
        Assume.that(!loser(none).isEmpty());

        assertThat(shares(rules, none)).isEqualTo(Lists.replace(shares(rules, one), 0, 2 * share(rules, one)));
        assertThat(bill(rules, one).payments().get(0).factors())
                .isEqualTo(otherFactors(rules, none, FactorKind.GWANGBAK));
    }

    private static List<Factor> otherFactors(GoStopRules rules, Win win, FactorKind kind) {
        return bill(rules, win).payments().get(0).factors().stream()
                .filter(factor -> factor.kind() != kind)
                .toList();
    }

    @Property
    void whereTtibakIsPlayedAWinnerWithFiveTtiGetsDoubleFromALoserWithNone(@ForAll("winsWithGukjinHeld") Win win) {
        boolean isTtibak = count(winner(win), TTI) >= 5 && count(loser(win), TTI) == 0;

        assertThat(share(standard(win).withTtibak(true), win))
                .isEqualTo((isTtibak ? 2 : 1) * share(standard(win), win));
    }

    @Property
    void meongbakInPlaceOfMeongttaDoublesOnlyTheShareOfALoserWithNoYeolkkeut(@ForAll("winsWithGukjinHeld") Win win) {
        boolean isMeongbak = yeolkkeutOf(winner(win), win) >= 7 && yeolkkeutOf(loser(win), win) == 0;

        assertThat(share(standard(win).withMeongtta(MeongttaRule.MEONGBAK), win))
                .isEqualTo((isMeongbak ? 2 : 1) * share(standard(win).withMeongtta(MeongttaRule.OFF), win));
    }

    @Property
    void aLosersTtiAndPlainYeolkkeutChangeNoStandardBill(@ForAll("winsByStop") Win win) {
        assertThat(bill(without(win, LOSER, TTI.union(YEOLKKEUT).without(GUKJIN))))
                .isEqualTo(bill(win));
    }

    @Property
    void aTableMaySpareALoserWithNoCardsAndNobodyElse(@ForAll("winsWithGukjinHeld") Win win, @ForAll boolean hasNone) {
        Win billed = hasNone ? without(win, LOSER, DECK) : win;

        assertThat(share(standard(win).withEmptyPilePays(false), billed))
                .isEqualTo(loser(billed).isEmpty() ? 0 : share(standard(win), billed));
    }

    @Property
    void aHostsFactorOnOneLoserMultipliesOnlyTheirShare(@ForAll("winsWithGukjinHeld") Win win) {
        assertThat(shares(win.withLoserFactor(0, "late", 3)))
                .isEqualTo(Lists.replace(shares(win), 0, 3 * shares(win).get(0)));
    }

    @Property
    void gobakDoublesTheShareInMatgo(@ForAll("winsOfTwo") Win win) {
        assertThat(paid(MATGO, win.withGobak(0))).isEqualTo(doubled(paid(MATGO, win)));
    }

    @Property
    void gobakInGoStopMakesItsCallerPayBothSharesEachWithItsOwnPenalties(
            @ForAll("winsOfThree") Win win, @ForAll @IntRange(max = 1) int caller) {
        assertThat(shares(win.withGobak(caller))).isEqualTo(shares(win));
        assertThat(paid(GO_STOP, win.withGobak(caller)))
                .isEqualTo(paidBy(caller, bill(win).points()));
    }

    @Property
    void aTableMayDoubleTheCallersOwnShareFirst(@ForAll("winsOfThree") Win any, @ForAll @IntRange(max = 1) int caller) {
        Win win = holding(any, GukjinPlacement.SSANGPI);

        assertThat(paid(GO_STOP.withGobak(GobakRule.DOUBLED), win.withGobak(caller)))
                .isEqualTo(paidBy(caller, bill(win).points() + shares(win).get(caller)));
    }

    @Property
    void aTableMayHaveNoGobak(@ForAll("winsByStop") Win win) {
        assertThat(bill(standard(win).withGobak(GobakRule.OFF), win.withGobak(0)))
                .isEqualTo(bill(win));
    }

    @Property
    void whoeverRefusedAShodangPaysBothSharesWhereItIsPlayed(
            @ForAll("winsOfThree") Win win, @ForAll @IntRange(max = 1) int refuser) {
        assertThat(paid(GO_STOP.withShodang(true), win.withShodang(refuser)))
                .isEqualTo(paidBy(refuser, bill(win).points()));
        assertThat(bill(win.withShodang(refuser))).isEqualTo(bill(win));
    }

    @Property
    void gobakIsBilledInPlaceOfARefusedShodang(@ForAll("winsOfThree") Win win, @ForAll @IntRange(max = 1) int caller) {
        assertThat(bill(GO_STOP.withShodang(true), win.withGobak(caller).withShodang(0)))
                .isEqualTo(bill(win.withGobak(caller)));
    }

    private static List<Long> paidBy(int loser, long points) {
        return Lists.replace(List.of(0L, 0L), loser, points);
    }
}
