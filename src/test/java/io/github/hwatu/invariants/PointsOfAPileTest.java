package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.Bills.bill;
import static io.github.hwatu.invariants.Bills.winner;
import static io.github.hwatu.invariants.Bills.withCountsOf;
import static io.github.hwatu.invariants.Families.GWANG;
import static io.github.hwatu.invariants.Families.PI;
import static io.github.hwatu.invariants.Families.TTI;
import static io.github.hwatu.invariants.Families.YEOLKKEUT;
import static io.github.hwatu.invariants.Families.count;
import static io.github.hwatu.invariants.Families.worth;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.ScoringSet;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.gostop.score.Score;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.ScoreItem;
import io.github.hwatu.gostop.score.ScoreLine;
import io.github.hwatu.gostop.score.Win;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;

@PropertyDefaults(tries = 300)
class PointsOfAPileTest implements ArbitraryWins {
    private static final ScoreCalculator STANDARD = ScoreCalculator.of(MATGO);

    /** The points of a pile, by both of the ways that there are to ask. */
    private static int points(GoStopRules rules, CardSet pile) {
        ScoreCalculator calculator = ScoreCalculator.of(rules);
        int points = calculator.points(pile, GukjinPlacement.YEOLKKEUT);
        assertThat(calculator.score(pile, GukjinPlacement.YEOLKKEUT).points()).isEqualTo(points);
        return points;
    }

    private static int oneFor(int first, int count) {
        return count < first ? 0 : 1 + (count - first);
    }

    private static int ifHeld(CardSet pile, String set, int points) {
        return pile.containsAll(CardSet.parse(set)) ? points : 0;
    }

    @Property
    void threeGwangScoreThreeOrTwoWithBigwangFourScoreFourAndFiveScoreFifteen(@ForAll("gwang") CardSet gwang) {
        int three = gwang.contains(Card.DEC_GWANG) ? 2 : 3;

        assertThat(points(MATGO, gwang))
                .isEqualTo(List.of(0, 0, 0, three, 4, 15).get(gwang.size()));
    }

    @Property
    void yeolkkeutScoreOneForFiveAndOneForEachMoreWithFiveOnTopForGodori(@ForAll("yeolkkeut") CardSet yeolkkeut) {
        assertThat(points(MATGO, yeolkkeut)).isEqualTo(oneFor(5, yeolkkeut.size()) + ifHeld(yeolkkeut, "2Y 4Y 8Y", 5));
    }

    @Property
    void ttiScoreOneForFiveAndOneForEachMoreWithThreeOnTopForEachDan(@ForAll("tti") CardSet tti) {
        assertThat(points(MATGO, tti))
                .isEqualTo(oneFor(5, tti.size())
                        + ifHeld(tti, "1T 2T 3T", 3)
                        + ifHeld(tti, "6T 9T 10T", 3)
                        + ifHeld(tti, "4T 5T 7T", 3));
    }

    @Property
    void piScoreOneForTenAndOneForEachMoreWithSsangpiAndJokersAsTwo(@ForAll("pi") CardSet pi) {
        assertThat(points(MATGO, pi)).isEqualTo(oneFor(10, pi.size() + count(pi, CardSet.parse("11S 12S J1 J2"))));
    }

    @Property
    void theThirdJokerIsWorthThreePi(@ForAll("pi") CardSet pi) {
        assertThat(points(MATGO.with("jokers", "J1,J2,J3"), pi.with(Card.JOKER_3)))
                .isEqualTo(oneFor(10, worth(pi) + 3));
    }

    @Property
    void theFourFamiliesScoreApart(@ForAll("piles") CardSet pile) {
        assertThat(points(MATGO, pile))
                .isEqualTo(Stream.of(GWANG, YEOLKKEUT, TTI, PI)
                        .mapToInt(family -> points(MATGO, pile.intersection(family)))
                        .sum());
    }

    @Property
    void aFurtherCardNeverLowersAStandardPile(@ForAll("piles") CardSet pile, @ForAll("standardCards") Card card) {
        assertThat(STANDARD.points(pile.with(card))).isGreaterThanOrEqualTo(STANDARD.points(pile.without(card)));
    }

    @Property
    void theLinesAddUpToThePoints(@ForAll("tables") GoStopRules rules, @ForAll("piles") CardSet cards) {
        CardSet pile = cards.intersection(rules.deck().toSet());
        Score score = ScoreCalculator.of(rules).score(pile);

        assertThat(score.lines().stream().mapToInt(ScoreLine::points).sum())
                .isEqualTo(score.points())
                .isEqualTo(ScoreCalculator.of(rules).points(pile));
    }

    @Property
    void eachLineScoresSomethingWithCardsOfThePile(@ForAll("piles") CardSet pile) {
        assertThat(STANDARD.score(pile).lines())
                .allMatch(line -> line.points() > 0 && !line.cards().isEmpty() && pile.containsAll(line.cards()));
    }

    @Property
    void gwangAreNamedForTheirNumberAndThreeForBigwang(@ForAll("gwang") CardSet gwang) {
        ScoreItem three = gwang.contains(Card.DEC_GWANG) ? ScoreItem.BISAMGWANG : ScoreItem.SAMGWANG;

        assertThat(STANDARD.score(gwang).lines().stream().map(ScoreLine::item).findAny())
                .isEqualTo(Optional.ofNullable(Map.of(3, three, 4, ScoreItem.SAGWANG, 5, ScoreItem.OGWANG)
                        .get(gwang.size())));
    }

    @Property(tries = 1_000)
    void countsScoreAndAreBilledAsTheirCardsAre(@ForAll("winsByStop") Win win, @ForAll("houses") House house) {
        GoStopRules rules = house.at(win);
        PileCounts[] losers =
                win.piles().stream().skip(1).map(PointsOfAPileTest::counted).toArray(PileCounts[]::new);
        Win counted = withCountsOf(win, Win.ofCounts(counted(winner(win)), losers));
        for (OwnSet set : rules.sets()) {
            counted = set.isIn(winner(win)) ? counted.withSet(set) : counted;
        }

        assertThat(bill(rules, counted).payments()).isEqualTo(bill(rules, win).payments());
        assertThat(bill(rules, counted).score())
                .hasToString(bill(rules, win).score().toString());
        assertThat(bill(rules, counted).score().lines())
                .allMatch(line -> line.ownSet().isPresent() || line.cards().isEmpty());
    }

    private static PileCounts counted(CardSet pile) {
        return PileCounts.parse(PileCounts.of(pile).toString());
    }

    @Property
    void aTableSetsThePointsOfItsGwang(@ForAll("tables") GoStopRules rules, @ForAll("gwang") CardSet gwang) {
        boolean rains = gwang.contains(Card.DEC_GWANG);
        int three = rains ? rules.threeGwangRainPoints() : rules.threeGwangPoints();
        int four = rains ? rules.fourGwangRainPoints() : rules.fourGwangPoints();

        assertThat(points(rules.withSets(), gwang))
                .isEqualTo(
                        List.of(0, 0, 0, three, four, rules.fiveGwangPoints()).get(gwang.size()));
    }

    @Property
    void aTableSetsThePointsOfGodoriAndEachDan(@ForAll("tables") GoStopRules rules, @ForAll ScoringSet set) {
        int points = switch (set) {
            case GODORI -> rules.godoriPoints();
            case HONGDAN -> rules.hongdanPoints();
            case CHEONGDAN -> rules.cheongdanPoints();
            case CHODAN -> rules.chodanPoints();
        };

        assertThat(points(rules.withSets(), set.cards())).isEqualTo(points);
    }

    @Property
    void anOwnSetAddsItsPointsOnTopJustWhileThePileHasAllOfIt(
            @ForAll("ownSets") OwnSet set, @ForAll("piles") CardSet pile) {
        assertThat(points(MATGO.withSets(set), pile))
                .isEqualTo(points(MATGO, pile) + (pile.containsAll(set.cards()) ? set.points() : 0));
    }

    @Property
    void aCardThatTheDeckLacksIsNeverScored(@ForAll("piles") CardSet pile) {
        assertRefused(() -> STANDARD.points(pile.with(Card.JOKER_3)), "J3");
    }
}
