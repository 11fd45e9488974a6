package io.github.hwatu.gostop.score;

import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Cards.list;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertValue;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.tuple;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GukjinRule;
import io.github.hwatu.gostop.rules.MeongttaRule;
import io.github.hwatu.testing.Vectors;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BillTest {
    private static final CardSet TEN_PI_AND_SEVEN_POINTS = cards("1G 3G 8G 1T 2T 3T 1P 1Q 2P 2Q 3P 3Q 11S 12S");
    private static final CardSet SEVEN_POINTS = cards("1G 3G 8G 11G 1T 2T 3T");
    private static final CardSet SAFE = cards("12G");
    private static final Win EIGHTY = Win.of(
                    cards("1G 3G 8G 2Y 4Y 8Y 11S 12S 1P 2P 3P 4P 5P 6P 7P"), cards("1Q 2Q 3Q 4Q 5Q 6Q"))
            .withNagari(1);

    private final ScoreCalculator matgo = ScoreCalculator.of(MATGO);
    private final ScoreCalculator goStop = ScoreCalculator.of(GO_STOP);

    private static List<Long> pays(Bill bill) {
        return bill.payments().stream().map(Payment::points).toList();
    }

    private static List<String> reasons(Bill bill) {
        return bill.payments().get(0).factors().stream()
                .map(factor -> factor + ": " + factor.reason())
                .toList();
    }

    @Test
    void everyVectorAgrees() {
        List<String> rows =
                Vectors.read(Vectors.path("bills.tsv")).lines().skip(1).toList();
        assertThat(rows).hasSize(600);
        for (String row : rows) {
            List<String> cell = List.of(row.replace("none", "").split("\t", -1));
            int losers = Integer.parseInt(cell.get(0)) - 1;
            IntUnaryOperator number = column -> Integer.parseInt(cell.get(column));
            ScoreCalculator calculator = losers == 1 ? matgo : goStop;
            Win win = Win.of(
                            cards(cell.get(1)),
                            cell.subList(2, 2 + losers).stream()
                                    .map(CardSet::parse)
                                    .toList())
                    .withGoes(number.applyAsInt(4))
                    .withShakes(number.applyAsInt(5))
                    .withBombs(number.applyAsInt(6))
                    .withNagari(number.applyAsInt(7));

            Bill bill = calculator.bill(cell.get(8).equals("-") ? win : win.withGobak(number.applyAsInt(8)));

            assertThat(calculator.points(cards(cell.get(1)))).as(row).isEqualTo(number.applyAsInt(9));
            assertThat(bill.score().points()).as(row).isEqualTo(number.applyAsInt(10));
            assertThat(pays(bill))
                    .as(row)
                    .isEqualTo(cell.subList(11, 11 + losers).stream()
                            .map(Long::valueOf)
                            .toList());
        }
    }

    @Test
    void theEightyPointBill() {
        Bill bill = matgo.bill(EIGHTY);

        assertThat(bill.basePoints()).isEqualTo(10);
        assertThat(reasons(bill))
                .containsExactly(
                        "pibak ×2: has only 6 pi",
                        "gwangbak ×2: has no gwang",
                        "nagari ×2: the round before had no winner");
        assertThat(bill.payments().get(0).factors())
                .extracting(factor -> factor.count().getAsInt())
                .containsExactly(6, 3, 1);
        assertThat(bill.points()).isEqualTo(80);
        assertThat(bill.stakes()).isEmpty();
        assertThat(bill.withStakes(Stakes.of(100)).coinsPaid()).isEqualTo(8_000);
    }

    @ParameterizedTest
    @CsvSource({"0, 8", "1, 9", "2, 10", "3, 22", "4, 48", "5, 104"})
    void eightPointsAfterCallsOfGo(int goes, long points) {
        Bill bill = matgo.bill(Win.of(cards("1T 2T 3T 4T 5T 7T"), SAFE).withGoes(goes));

        assertThat(bill.points()).isEqualTo(points);
        assertThat(List.of(bill.goes(), bill.goBonus(), bill.basePoints())).containsExactly(goes, goes, 8 + goes);
    }

    @Test
    void ninePointsWithThreeGoAndEightYeolkkeut() {
        Bill bill = goStop.bill(
                Win.of(cards("2Y 4Y 5Y 6Y 7Y 8Y 10Y 12Y"), SAFE, cards("1G")).withGoes(3));

        assertThat(pays(bill)).containsExactly(48L, 48L);
        assertThat(reasons(bill))
                .containsExactly("go ×2: the winner called go 3 times", "meongtta ×2: the winner has 8 yeolkkeut");
    }

    @Test
    void theWinnersGukjinIsPlacedForThePaymentAndNotThePoints() {
        CardSet pile = cards("1G 3G 8G 2Y 5Y 6Y 7Y 9Y 10Y 12Y 1P 1Q 2P 2Q 3P 3Q 11S 12S");

        Bill bill = matgo.bill(Win.of(pile, SAFE));

        assertThat(matgo.points(pile)).isEqualTo(8);
        assertThat(bill.score().gukjin()).contains(GukjinPlacement.YEOLKKEUT);
        assertThat(bill.points()).isEqualTo(14);
        assertThat(matgo.bill(Win.of(pile, SAFE).withGukjin(GukjinPlacement.SSANGPI))
                        .points())
                .isEqualTo(8);
    }

    @Test
    void aLoserCountsGukjinAsPiToEscapePibak() {
        Win win = Win.of(TEN_PI_AND_SEVEN_POINTS, cards("12G 9Y 7P 7Q 8P 8Q 9P 9Q"));

        assertThat(matgo.bill(win).payments().get(0).factors()).isEmpty();
        assertThat(matgo.bill(win).payments().get(0).gukjin()).contains(GukjinPlacement.SSANGPI);
        assertThat(matgo.bill(win.withLoserGukjin(0, GukjinPlacement.YEOLKKEUT)).points())
                .isEqualTo(14);
    }

    @Test
    void aLoserWithNoPiKeepsGukjinAYeolkkeut() {
        Payment payment = matgo.bill(Win.of(TEN_PI_AND_SEVEN_POINTS, cards("12G 9Y")))
                .payments()
                .get(0);

        assertThat(payment.gukjin()).contains(GukjinPlacement.YEOLKKEUT);
        assertThat(payment.points()).isEqualTo(7);
    }

    @Test
    void factorsMultiply() {
        assertThat(matgo.bill(Win.of(TEN_PI_AND_SEVEN_POINTS, cards("7P")).withGobak(0))
                        .points())
                .isEqualTo(56);
        assertThat(reasons(matgo.bill(Win.of(SEVEN_POINTS, SAFE)
                        .withShakes(2)
                        .withBombs(1)
                        .withNagari(9)
                        .withGobak(0))))
                .containsExactly(
                        "shake ×4: the winner shook 2 times",
                        "bomb ×2: the winner bombed once",
                        "nagari ×8: the 9 rounds before had no winner",
                        "gobak ×2: called go and lost");
    }

    @Test
    void gobakDoublesInMatgoAndMovesTheOtherShareInGoStop() {
        assertThat(pays(matgo.bill(Win.ofPoints(7).withGobak(0)))).containsExactly(14L);
        assertThat(pays(goStop.bill(Win.ofPoints(7).withGobak(0)))).containsExactly(14L, 0L);

        Bill bill = goStop.bill(Win.of(SEVEN_POINTS, CardSet.empty(), SAFE).withGobak(1));

        assertThat(bill.payments()).extracting(Payment::share).containsExactly(14L, 7L);
        assertThat(bill.payments()).extracting(Payment::dokbak).containsExactly(-14L, 14L);
        assertThat(bill.payments()).extracting(Payment::coinsPaid).containsExactly(0L, 21L);
    }

    @ParameterizedTest
    @CsvSource({"0, 7, 7", "1, 14, 14", "5, 14, 14", "6, 14, 7", "7, 14, 7", "8, 7, 7"})
    void pibakHasItsEdges(int pi, long inMatgo, long inGoStop) {
        CardSet loser =
                CardSet.copyOf(list("4P 4Q 5P 5Q 6P 6Q 7P 7Q").subList(0, pi)).union(SAFE);

        assertThat(pays(matgo.bill(Win.of(TEN_PI_AND_SEVEN_POINTS, loser)))).containsExactly(inMatgo);
        assertThat(pays(goStop.bill(Win.of(TEN_PI_AND_SEVEN_POINTS, loser, cards("11G")))))
                .containsExactly(inGoStop, 7L);
    }

    @Test
    void theStandingFactorIsThatOfTheNagariUpToItsCapAndOfThePushes() {
        ScoreCalculator withPushes = ScoreCalculator.of(GoStopRules.goStop().withPushLimit(2));

        assertThat(matgo.standingFactor(0, 0)).isEqualTo(1);
        assertThat(goStop.standingFactor(2, 0)).isEqualTo(4);
        assertThat(withPushes.standingFactor(9, 2)).isEqualTo(32);
        assertRefused(() -> matgo.standingFactor(0, 1), "push");
    }

    @Test
    void chongtongAndSamppeokAreFlatButForNagari() {
        assertThat(pays(matgo.bill(Win.ofChongtong().withShakes(1).withGoes(3).withGobak(0))))
                .containsExactly(7L);
        assertThat(pays(goStop.bill(Win.ofSamppeok().withNagari(1).withGobak(0))))
                .containsExactly(6L, 6L);
        assertThat(matgo.bill(Win.ofSamppeok()).score().lines())
                .extracting(ScoreLine::item, ScoreLine::points)
                .containsExactly(tuple(ScoreItem.SAMPPEOK, 7));
    }

    @Test
    void aTableThatHasCountedNamesItsBak() {
        Bill bill = goStop.bill(Win.ofPoints(5)
                .withGoes(1)
                .withPibak(0)
                .withGwangbak(0)
                .withGwangbak(1)
                .withMeongtta());

        assertThat(pays(bill)).containsExactly(48L, 24L);
        assertThat(reasons(bill))
                .containsExactly(
                        "meongtta ×2: the winner has enough yeolkkeut",
                        "pibak ×2: has too few pi",
                        "gwangbak ×2: has no gwang");
        assertThat(bill.payments().get(1).factors().get(0).count()).isEmpty();
        assertThatIllegalStateException()
                .isThrownBy(() -> EIGHTY.withPibak(0))
                .withMessageContaining("given as points");
        assertThatIllegalStateException().isThrownBy(EIGHTY::withMeongtta);
    }

    @Test
    void aBakThatTheRulesTurnOffDoesNotApplyThoughItIsNamed() {
        GoStopRules rules = GO_STOP.withPibakLimit(0).withGwangbak(false).withMeongtta(MeongttaRule.MEONGBAK);

        Bill bill = ScoreCalculator.of(rules)
                .bill(Win.ofPoints(5).withPibak(0).withGwangbak(0).withMeongbak(0));

        assertThat(pays(bill)).containsExactly(10L, 5L);
        assertThat(reasons(bill)).containsExactly("meongbak ×2: has no yeolkkeut, and the winner has enough yeolkkeut");
    }

    @Test
    void aHostsFactorsMultiplyEveryShare() {
        Bill bill = goStop.bill(Win.ofChongtong().withFactor("mission", 4).withFactor("x".repeat(40), 1));

        assertThat(pays(bill)).containsExactly(12L, 12L);
        assertThat(reasons(bill)).startsWith("mission ×4: the table's own factor");
        assertRefused(() -> EIGHTY.withFactor("mission", 0), "1 or more");
        for (String name : List.of(" ", "a\nb", "x".repeat(41))) {
            assertRefused(() -> EIGHTY.withFactor(name, 2), "1 to 40 characters on one line");
        }
    }

    @Test
    void capsShowWhatWasOwedAndWhatWasPaid() {
        Stakes stakes = Stakes.of(100).withLimit(1_000);

        Bill bill = goStop.bill(Win.ofPoints(7).withPibak(0)).withPurse(1, 250).withStakes(stakes);

        assertThat(bill.payments()).extracting(Payment::coinsOwed).containsExactly(1_400L, 700L);
        assertThat(bill.payments()).extracting(Payment::coinsPaid).containsExactly(1_000L, 250L);
        assertThat(List.of(bill.points(), bill.coinsOwed(), bill.coinsPaid())).containsExactly(21L, 2_100L, 1_250L);
        assertThat(bill.stakes()).contains(stakes);
        assertThat(stakes.limit()).hasValue(1_000);
        assertThat(stakes.coinsPerPoint()).isEqualTo(100);
        assertThat(Stakes.of(100).limit()).isEmpty();
        assertRefused(() -> bill.withPurse(2, 0), "from 0 to 1");
        assertRefused(() -> bill.withPurse(0, -1), "negative");
    }

    @Test
    void anImpossibleWinIsRefusedWithTheCause() {
        assertRefused(() -> matgo.bill(Win.of(SEVEN_POINTS, cards("3G"))), "3G is in two piles");
        assertRefused(() -> matgo.bill(Win.of(SEVEN_POINTS, cards("J3"))), "J3 is not in this table's deck");
        assertRefused(() -> matgo.bill(Win.of(SEVEN_POINTS)), "matgo has one loser, but the win has 0");
        assertRefused(
                () -> goStop.bill(Win.of(SEVEN_POINTS, SAFE, cards("5P"), cards("6P"))),
                "two losers, but the win has 3");
        assertRefused(() -> matgo.bill(EIGHTY.withGobak(1)), "gobak names the loser with index 1");
        assertRefused(() -> matgo.bill(Win.ofPoints(7).withPibak(1)), "pibak names the loser with index 1");
        assertRefused(
                () -> matgo.bill(EIGHTY.withLoserGukjin(1, GukjinPlacement.SSANGPI)),
                "gukjin names the loser with index 1");
        assertRefused(() -> matgo.bill(EIGHTY.withGoes(40)), "40 goes are more than a player's 10 turns");
        assertRefused(() -> matgo.bill(EIGHTY.withShakes(11)), "11 shakes");
        assertRefused(() -> goStop.bill(Win.ofPoints(3).withBombs(8)), "8 bombs");
        assertRefused(() -> Win.ofPoints(1_000), "from 0 to 999");
        assertRefused(
                () -> ScoreCalculator.of(MATGO.withGukjin(GukjinRule.YEOLKKEUT))
                        .bill(Win.of(cards("9Y"), SAFE).withGukjin(GukjinPlacement.SSANGPI)),
                "the rule gukjin is yeolkkeut");
        List<BiFunction<Win, Integer, Win>> counts =
                List.of(Win::withGoes, Win::withShakes, Win::withBombs, Win::withNagari, Win::withGobak);
        counts.forEach(count -> assertRefused(() -> count.apply(EIGHTY, -1), "must not be negative"));
    }

    @Test
    void noFigureOverflows() {
        Win huge = Win.ofPoints(999).withGoes(10).withShakes(10).withBombs(10).withNagari(Integer.MAX_VALUE);

        assertThat(matgo.bill(huge).points()).isEqualTo(1_009L << 31);
        assertRefused(() -> matgo.bill(huge).withStakes(Stakes.of(1L << 40)), "too large");
        assertRefused(() -> matgo.bill(huge.withFactor("x", Integer.MAX_VALUE)), "too large");
        assertRefused(() -> goStop.bill(Win.ofPoints(1)).withStakes(Stakes.of(Long.MAX_VALUE)), "too large");
    }

    @Test
    void winsAndBillsAreValues() {
        assertValue(() -> EIGHTY.withGoes(1), EIGHTY, EIGHTY.withGoes(1).withGobak(0));
        assertValue(
                () -> matgo.bill(EIGHTY),
                matgo.bill(EIGHTY.withNagari(2)),
                matgo.bill(EIGHTY).withStakes(Stakes.of(1)));
        assertValue(() -> Stakes.of(5), Stakes.of(6), Stakes.of(5).withLimit(9));
        assertValue(
                () -> matgo.bill(EIGHTY).payments().get(0),
                matgo.bill(EIGHTY).withPurse(0, 1).payments().get(0));
        assertValue(
                () -> matgo.bill(EIGHTY).payments().get(0).factors().get(0),
                matgo.bill(EIGHTY).payments().get(0).factors().get(1));
    }
}
