package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.ArbitraryCards.between;
import static io.github.hwatu.invariants.ArbitraryCards.someOf;
import static io.github.hwatu.invariants.Families.DECK;
import static io.github.hwatu.invariants.Families.GUKJIN;
import static io.github.hwatu.invariants.Families.PI;
import static io.github.hwatu.invariants.Families.count;
import static io.github.hwatu.invariants.Families.worth;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.play.Capture;
import io.github.hwatu.gostop.play.Moment;
import io.github.hwatu.gostop.rules.GukjinRule;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.internal.Lists;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** The 피 that a turn is owed by each opponent, and the cards that pay it. */
@PropertyDefaults(tries = 500)
class PayingPiTest implements ArbitraryTurns {
    private static final CardSet WITH_EVERY_JOKER = PI.with(Card.JOKER_3);

    /** Piles with few 피, and with few plain ones above all, since those have the hard choices. */
    @Provide
    Arbitrary<CardSet> payers() {
        return Combinators.combine(
                        someOf(ofWorth(PI, 1), 0, 4),
                        someOf(WITH_EVERY_JOKER.minus(ofWorth(PI, 1))),
                        someOf(DECK.minus(PI), 0, 3))
                .as((plain, larger, others) -> plain.union(larger).union(others));
    }

    @Provide
    Arbitrary<Integer> debts() {
        return between(0, 7);
    }

    private static CardSet ofWorth(CardSet cards, int worth) {
        return cards.filter(card -> card.piWorth() == worth);
    }

    private static List<CardSet> everyWayToPay(CardSet pile) {
        List<CardSet> ways = List.of(CardSet.empty());
        for (Card card : pile.intersection(WITH_EVERY_JOKER)) {
            ways = Lists.concat(ways, Lists.map(ways, way -> way.with(card)));
        }
        return ways;
    }

    @Property
    void beforeAFinalTurnJjokTtadakSsaksseuriABombAndAPpeokTakenEarnOnePiAndJappeokTwo(@ForAll("turns") Throw turn) {
        Assume.that(!turn.turn().isFinal());
        Capture capture = turn.finished();

        assertThat(capture.piOwed())
                .isEqualTo(sum(
                        capture,
                        Map.of(
                                Moment.JJOK,
                                1,
                                Moment.TTADAK,
                                1,
                                Moment.SSAKSSEURI,
                                1,
                                Moment.POKTAN,
                                1,
                                Moment.PPEOK_TAKEN,
                                1,
                                Moment.JAPPEOK,
                                2)));
    }

    @Property
    void onAFinalTurnOnlyTheTakingOfAPpeokEarnsPi(@ForAll("turns") Throw turn) {
        Assume.that(turn.turn().isFinal());

        assertThat(turn.finished().piOwed())
                .isEqualTo(sum(turn.finished(), Map.of(Moment.PPEOK_TAKEN, 1, Moment.JAPPEOK, 2)));
    }

    @Property
    void atSomeTablesAPpeokThatIsTakenOnAFinalTurnEarnsNoPi(@ForAll("turns") Throw turn) {
        assertThat(turn.under(turn.rules().withFinalTurnStackSteals(false))
                        .finished()
                        .piOwed())
                .isEqualTo(turn.turn().isFinal() ? 0 : turn.finished().piOwed());
    }

    @Property
    void atSomeTablesJappeokEarnsOnlyOnePiAndSoDoThreeThatWereDealt(@ForAll("turns") Throw turn) {
        Capture standard = turn.finished();

        assertThat(turn.under(turn.rules().withJappeokSteals(1).withFloorThreeSteals(true))
                        .finished()
                        .piOwed())
                .isEqualTo(standard.piOwed() + sum(standard, Map.of(Moment.JAPPEOK, -1, Moment.DEALT_THREE, 1)));
    }

    @Property
    void atSomeTablesEachJokerThatIsPlayedOrFlippedAndKeptEarnsPi(@ForAll("turnsAtAnyTable") Throw turn) {
        Capture plain = turn.under(turn.rules().withJokerSteals(false)).finished();
        int jokers = turn.turn().jokersPlayed() + count(plain.taken(), turn.flippedJokers());

        assertThat(turn.under(turn.rules().withJokerSteals(true)).finished().piOwed())
                .isEqualTo(plain.piOwed() + jokers * turn.rules().jokerTakes());
    }

    private static int sum(Capture capture, Map<Moment, Integer> owed) {
        return capture.moments().stream()
                .mapToInt(moment -> owed.getOrDefault(moment, 0))
                .sum();
    }

    @Property
    void anOpponentPaysAllThatATurnEarnedAsOneDebt(@ForAll("turns") Throw turn, @ForAll("payers") CardSet pile) {
        assertThat(turn.finished().paidBy(pile))
                .isEqualTo(Capture.payment(pile, turn.finished().piOwed()));
    }

    @Property
    void onlyThePilesOwnPiArePaidAndNeverGukjin(@ForAll("payers") CardSet pile, @ForAll("debts") int debt) {
        assertThat(Capture.payment(pile.with(GUKJIN), debt)).isSubsetOf(pile.intersection(WITH_EVERY_JOKER));
    }

    @Property
    void aDebtIsPaidWithTheLeastWorthThatCoversItOrElseWithAllThatThereIs(
            @ForAll("payers") CardSet pile, @ForAll("debts") int debt) {
        int least = everyWayToPay(pile).stream()
                .mapToInt(Families::worth)
                .filter(worth -> worth >= debt)
                .min()
                .orElse(worth(pile));

        assertThat(worth(Capture.payment(pile, debt))).isEqualTo(least);
    }

    @Property
    void ofEqualWorthsItIsPaidWithTheMostPlainPiAndThenTheMostSsangpi(
            @ForAll("payers") CardSet pile, @ForAll("debts") int debt) {
        CardSet paid = Capture.payment(pile, debt);
        Comparator<CardSet> bySmallCards = Comparator.comparing(
                        (CardSet way) -> ofWorth(way, 1).size())
                .thenComparing(way -> ofWorth(way, 2).size());

        assertThat(everyWayToPay(pile))
                .noneMatch(way -> worth(way) == worth(paid) && bySmallCards.compare(way, paid) > 0);
    }

    @Property
    void ofCardsOfOneWorthTheFirstInCardOrderGo(
            @ForAll("payers") CardSet pile, @ForAll("debts") int debt, @ForAll @IntRange(min = 1, max = 2) int worth) {
        List<Card> paid = ofWorth(Capture.payment(pile, debt), worth).toList();

        assertThat(paid).isEqualTo(ofWorth(pile, worth).toList().subList(0, paid.size()));
    }

    /**
     * Among cards that are worth two, the second joker is paid last. So 국진 must be paid in exactly the cases where that
     * joker would be in its place.
     */
    @Property
    void whereGukjinCanBePaidItIsTheLastOfTheCardsWorthTwo(@ForAll("payers") CardSet any, @ForAll("debts") int debt) {
        CardSet pile = any.without(Card.JOKER_2);
        CardSet asAJoker = Capture.payment(pile.with(Card.JOKER_2), debt);

        assertThat(Capture.paymentWithGukjin(pile.with(GUKJIN), debt))
                .isEqualTo(
                        asAJoker.contains(Card.JOKER_2)
                                ? asAJoker.without(Card.JOKER_2).with(GUKJIN)
                                : asAJoker);
    }

    @Property
    void gukjinCanBePaidJustWhereTheTableSaysSoAndItLiesAsPi(
            @ForAll("turns") Throw turn,
            @ForAll GukjinRule rule,
            @ForAll GukjinPlacement answer,
            @ForAll boolean isPaid) {
        Capture capture =
                turn.under(turn.rules().withGukjin(rule).withGukjinPaid(isPaid)).finished();
        boolean isAsked = rule == GukjinRule.ASKED || rule == GukjinRule.MOVABLE;
        boolean liesAsPi = rule == GukjinRule.SSANGPI || (isAsked && answer == GukjinPlacement.SSANGPI);

        assertThat(capture.paidBy(CardSet.of(GUKJIN), Optional.empty(), answer).contains(GUKJIN))
                .isEqualTo(isPaid && liesAsPi && capture.piOwed() > 0);
    }

    @Property
    void atSomeTablesTheCardsOfTheMissionAndOfOwnSetsArePaidAfterTheOthersOfTheirWorth(
            @ForAll("turns") Throw turn,
            @ForAll("payers") CardSet pile,
            @ForAll @IntRange(min = 1, max = 2) int worth) {
        Mission mission = Mission.each(CardSet.parse("1P 2P 3P 11S"));
        OwnSet set = OwnSet.parse("twins 2 1Q 2Q 3Q 4Q 5Q 6Q");
        Capture capture =
                turn.under(turn.rules().withSpareWantedPi(true).withSets(set)).finished();
        CardSet held = ofWorth(pile, worth);
        CardSet wanted = held.intersection(mission.cards().union(set.cards()));
        int asMany = ofWorth(Capture.payment(pile, capture.piOwed()), worth).size();

        assertThat(ofWorth(capture.paidBy(pile, Optional.of(mission), GukjinPlacement.YEOLKKEUT), worth))
                .isEqualTo(CardSet.copyOf(Lists.concat(held.minus(wanted).toList(), wanted.toList())
                        .subList(0, asMany)));
    }
}
