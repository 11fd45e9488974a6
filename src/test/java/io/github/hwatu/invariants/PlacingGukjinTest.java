package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.Bills.bill;
import static io.github.hwatu.invariants.Bills.giving;
import static io.github.hwatu.invariants.Bills.holding;
import static io.github.hwatu.invariants.Bills.share;
import static io.github.hwatu.invariants.Bills.shares;
import static io.github.hwatu.invariants.Bills.standard;
import static io.github.hwatu.invariants.Bills.winner;
import static io.github.hwatu.invariants.Bills.without;
import static io.github.hwatu.invariants.Families.DECK;
import static io.github.hwatu.invariants.Families.GUKJIN;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.ScoreItem;
import io.github.hwatu.gostop.score.Win;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** 국진, which counts as a 열끗 or as a 쌍피. */
@PropertyDefaults(tries = 300)
class PlacingGukjinTest implements ArbitraryWins {
    private static final ScoreCalculator STANDARD = ScoreCalculator.of(MATGO);
    private static final GukjinPlacement AS_YEOLKKEUT = GukjinPlacement.YEOLKKEUT;
    private static final GukjinPlacement AS_PI = GukjinPlacement.SSANGPI;

    @Provide
    Arbitrary<Win> winsWithGukjin() {
        return winsByStop().map(win -> giving(win, 0, CardSet.of(GUKJIN)));
    }

    @Provide
    Arbitrary<Win> lossesWithGukjin() {
        return winsByStop().map(win -> giving(win, 1, CardSet.of(GUKJIN)));
    }

    @Property
    void itCountsAsOnePlainYeolkkeutOrAsOneSsangpiAndNeverAsBoth(@ForAll("piles") CardSet cards) {
        CardSet pile = cards.minus(CardSet.parse("9Y 12Y 12S"));

        assertThat(STANDARD.points(pile.with(GUKJIN), AS_YEOLKKEUT))
                .isEqualTo(STANDARD.points(pile.with(Card.parse("12Y"))));
        assertThat(STANDARD.points(pile.with(GUKJIN), AS_PI)).isEqualTo(STANDARD.points(pile.with(Card.parse("12S"))));
    }

    @Property
    void aPileScoresTheBetterOfTheTwoAndOnATieItIsAYeolkkeut(@ForAll("piles") CardSet cards) {
        CardSet pile = cards.with(GUKJIN);
        boolean isBetterAsPi = STANDARD.points(pile, AS_PI) > STANDARD.points(pile, AS_YEOLKKEUT);

        assertThat(STANDARD.score(pile)).isEqualTo(STANDARD.score(pile, isBetterAsPi ? AS_PI : AS_YEOLKKEUT));
    }

    @Property
    void itIsOnlyInTheLineOfTheFamilyThatItCountsAs(@ForAll("piles") CardSet pile, @ForAll GukjinPlacement placement) {
        assertThat(STANDARD.score(pile.with(GUKJIN), placement).lines())
                .filteredOn(line -> line.item() == ScoreItem.PI || line.item() == ScoreItem.YEOLKKEUT)
                .allMatch(line ->
                        line.cards().contains(GUKJIN) == ((line.item() == ScoreItem.PI) == (placement == AS_PI)));
    }

    @Property(tries = 1_000)
    void aWinnersGukjinIsNeverWorseThanAPlacementThatReachesTheLine(
            @ForAll("winsWithGukjin") Win win, @ForAll("houses") House house) {
        GoStopRules rules = house.at(win);
        Bill bill = bill(rules, win);

        assertThat(eitherWay(rules, win))
                .contains(bill)
                .filteredOn(placed -> placed.score().points() >= rules.line())
                .allMatch(placed -> bill.points() >= placed.points());
    }

    @Property
    void aWinnersGukjinReachesTheLineIfEitherPlacementDoes(@ForAll("winsWithGukjin") Win win) {
        int line = Math.max(1, Math.min(20, STANDARD.points(winner(win))));
        GoStopRules rules = standard(win).withLine(line);

        assertThat(bill(rules, win).score().points() >= line)
                .isEqualTo(eitherWay(rules, win).stream()
                        .anyMatch(placed -> placed.score().points() >= line));
    }

    @Property
    void belowTheLineAWinnersGukjinIsPlacedForTheLargerBill(@ForAll("winsWithGukjin") Win win) {
        Assume.that(STANDARD.points(winner(win)) < 20);
        GoStopRules rules = standard(win).withLine(20);

        assertThat(eitherWay(rules, win)).allMatch(placed -> bill(rules, win).points() >= placed.points());
    }

    @Property
    void betweenEqualBillsAWinnersGukjinGoesWhereItScoresMoreAndThenToTheYeolkkeut(@ForAll("winsWithGukjin") Win win) {
        // Losers who have nothing pay nothing here, so both bills are 0.
        GoStopRules rules = standard(win).withEmptyPilePays(false);
        Win unpaid = without(without(win, 1, DECK), win.piles().size() - 1, DECK);

        assertThat(bill(rules, unpaid).score()).isEqualTo(STANDARD.score(winner(win)));
    }

    private static List<Bill> eitherWay(GoStopRules rules, Win win) {
        return List.of(bill(rules, win.withGukjin(AS_YEOLKKEUT)), bill(rules, win.withGukjin(AS_PI)));
    }

    @Property(tries = 1_000)
    void aLosersGukjinIsNeverWorseThanEitherPlacement(
            @ForAll("lossesWithGukjin") Win win, @ForAll("houses") House house) {
        GoStopRules rules = house.at(win);

        assertThat(share(rules, win))
                .isEqualTo(Math.min(
                        share(rules, win.withLoserGukjin(0, AS_YEOLKKEUT)),
                        share(rules, win.withLoserGukjin(0, AS_PI))));
    }

    @Property
    void aLosersGukjinStaysAYeolkkeutUnlessMovingItSavesSomething(@ForAll("lossesWithGukjin") Win win) {
        boolean saves = shares(win).get(0)
                < shares(win.withLoserGukjin(0, AS_YEOLKKEUT)).get(0);

        assertThat(bill(win).payments().get(0).gukjin()).contains(saves ? AS_PI : AS_YEOLKKEUT);
    }

    @Property
    void aTableMayFixItsPlaceForEverybody(@ForAll("winsByStop") Win win, @ForAll GukjinPlacement placement) {
        assertThat(bill(standard(win).with("gukjin", placement.id()), win)).isEqualTo(bill(holding(win, placement)));
    }

    @Property
    void whereTheTableHasFixedItNobodyMayPutItElsewhere(
            @ForAll("winsWithGukjin") Win win, @ForAll GukjinPlacement fixed) {
        GukjinPlacement other = fixed == AS_PI ? AS_YEOLKKEUT : AS_PI;

        assertRefused(() -> bill(standard(win).with("gukjin", fixed.id()), win.withGukjin(other)), "gukjin");
    }
}
