package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.Bills.bill;
import static io.github.hwatu.invariants.Bills.factor;
import static io.github.hwatu.invariants.Bills.giving;
import static io.github.hwatu.invariants.Bills.loser;
import static io.github.hwatu.invariants.Bills.paid;
import static io.github.hwatu.invariants.Bills.standard;
import static io.github.hwatu.invariants.Bills.winner;
import static io.github.hwatu.invariants.Bills.withCountsOf;
import static io.github.hwatu.invariants.Bills.withPiles;
import static io.github.hwatu.invariants.Bills.yeolkkeutOf;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.MeongttaRule;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.Factor;
import io.github.hwatu.gostop.score.FactorKind;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Payment;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.internal.Lists;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;

/** What holds of a bill whatever its factors are. */
@PropertyDefaults(tries = 300)
class AnyBillTest implements ArbitraryWins {
    @Property
    void eachShareIsTheBasePointsTimesItsFactors(@ForAll("winsByStop") Win win, @ForAll("houses") House house) {
        Bill bill = bill(house.at(win), win.withGobak(0));

        assertThat(bill.payments())
                .allSatisfy(payment -> assertThat(payment.share())
                        .isEqualTo(payment.factors().stream()
                                .mapToLong(Factor::times)
                                .reduce(bill.basePoints(), Math::multiplyExact)));
    }

    @Property
    void eachFactorThatIsListedChangesTheShareAndTheyComeInAFixedOrder(
            @ForAll("winsByStop") Win win, @ForAll("houses") House house) {
        assertThat(bill(house.at(win), win.withGobak(0)).payments())
                .allSatisfy(payment -> assertThat(payment.factors())
                        .noneMatch(factor -> factor.times() == 1)
                        .isSortedAccordingTo(Comparator.comparing(Factor::kind)));
    }

    @Property
    void theWinnerGetsAllTheSharesWhoeverPaysThem(@ForAll("winsByStop") Win any, @ForAll("houses") House house) {
        Bill bill = bill(house.at(any), any.withGobak(0));

        assertThat(bill.points())
                .isEqualTo(bill.payments().stream().mapToLong(Payment::share).sum());
    }

    @Property
    void theLosersOrderChangesNothing(@ForAll("winsOfThree") Win win, @ForAll("houses") House house) {
        Win swapped = withPiles(win, List.of(winner(win), win.piles().get(2), loser(win)));
        List<Payment> payments = bill(house.at(win), win.withGobak(0)).payments();

        assertThat(bill(house.at(win), swapped.withGobak(1)).payments())
                .containsExactly(payments.get(1), payments.get(0));
    }

    /**
     * The win is given again as points, with each penalty that its cards would bring under the most generous rules. The
     * table must then ignore the penalties that it doesn't play.
     */
    @Property(tries = 600)
    void pointsWithTheirPenaltiesNamedAreBilledAsTheCardsAre(
            @ForAll("winsWithGukjinHeld") Win win, @ForAll("houses") House house) {
        GoStopRules rules = house.at(win).withSets().withEmptyPilePays(true);
        GoStopRules widest = rules.withGwangbak(true)
                .withTtibak(true)
                .withPibakLimit(rules.pibakLimit() == 0 ? 9 : rules.pibakLimit());
        Bill ofCards = bill(widest.withMeongtta(MeongttaRule.MEONGBAK), win);
        Win named = withCountsOf(win, Win.ofPoints(ofCards.score().points()));
        named = yeolkkeutOf(winner(win), win) >= rules.meongttaFrom() ? named.withMeongtta() : named;
        for (int loser = 0; loser < rules.players() - 1; loser++) {
            Payment payment = ofCards.payments().get(loser);
            named = factor(payment, FactorKind.PIBAK) > 1 ? named.withPibak(loser) : named;
            named = factor(payment, FactorKind.GWANGBAK) > 1 ? named.withGwangbak(loser) : named;
            named = factor(payment, FactorKind.TTIBAK) > 1 ? named.withTtibak(loser) : named;
            named = factor(payment, FactorKind.MEONGBAK) > 1 ? named.withMeongbak(loser) : named;
        }

        assertThat(paid(rules, named)).isEqualTo(paid(rules, win));
    }

    @Property
    void aForfeitCostsTheLeaversOwnShareWithThePointsLiftedToTheLine(
            @ForAll("winsWithGukjinHeld") Win win, @ForAll("houses") House house) {
        GoStopRules rules = house.at(win);
        ScoreCalculator calculator = ScoreCalculator.of(rules);
        int leaver = rules.players() - 2;
        Bill stop = calculator.bill(win.withGobak(0));
        long lifted = stop.payments().get(leaver).factors().stream()
                .mapToLong(Factor::times)
                .reduce(Math.max(stop.score().points(), rules.line()) + stop.goBonus(), Math::multiplyExact);

        assertThat(calculator.forfeit(win.withGobak(0), leaver).points())
                .isEqualTo(Math.max(lifted, rules.line() * calculator.standingFactor(win.nagari(), 0)));
    }

    @Property
    void aCardInTwoPilesIsNeverBilled(@ForAll("winsByStop") Win win, @ForAll("standardCards") Card card) {
        Win held = giving(win, 0, CardSet.of(card));
        int last = held.piles().size() - 1;

        assertRefused(
                () -> bill(withPiles(
                        held,
                        Lists.replace(held.piles(), last, held.piles().get(last).with(card)))),
                card.toString());
    }

    @Property
    void aWinIsNeverBilledAtATableOfAnotherSize(@ForAll("winsByStop") Win win) {
        assertRefused(() -> bill(standard(win).equals(MATGO) ? GO_STOP : MATGO, win), "loser");
    }

    @Property
    void moreGoesOrMoreShakesOrMoreBombsThanAPlayerHasTurnsAreNeverBilled(@ForAll("winsByStop") Win win) {
        int turns = standard(win).handSize();

        assertThat(List.<IntFunction<Win>>of(win::withGoes, win::withShakes, win::withBombs))
                .allSatisfy(with -> {
                    assertThat(bill(with.apply(turns)).points())
                            .isGreaterThanOrEqualTo(bill(win).points());
                    assertRefused(() -> bill(with.apply(turns + 1)), String.valueOf(turns + 1));
                });
    }

    @Property
    void nothingFallsOnALoserThatTheTableLacks(@ForAll("winsOfTwo") Win win) {
        assertThat(List.of(
                        win.withGobak(1),
                        win.withLoserFactor(1, "late", 2),
                        win.withLoserGukjin(1, GukjinPlacement.SSANGPI),
                        withCountsOf(win, Win.ofPoints(7)).withPibak(1)))
                .allSatisfy(wrong -> assertRefused(() -> bill(MATGO, wrong), "matgo"));
        assertRefused(() -> bill(win.withShodang(0)), "three players");
    }

    @Property
    void countsAreBilledJustIfOneDeckHasEnoughOfEachFamily(
            @ForAll("piles") CardSet winner, @ForAll("piles") CardSet loser) {
        PileCounts won = PileCounts.of(winner);
        PileCounts all = PileCounts.of(loser);
        PileCounts lost = PileCounts.empty()
                .withGwang(all.gwang())
                .withYeolkkeut(all.yeolkkeut())
                .withTti(all.tti())
                .withPi(all.pi());
        Win win = Win.ofCounts(won, lost);

        if (won.gwang() + lost.gwang() <= 5
                && won.yeolkkeut() + lost.yeolkkeut() <= 8
                && won.tti() + lost.tti() <= 10
                && won.pi() + lost.pi() <= 30) {
            assertThat(bill(MATGO, win).payments()).hasSize(1);
        } else {
            assertRefused(() -> bill(MATGO, win), "the deck only");
        }
    }
}
