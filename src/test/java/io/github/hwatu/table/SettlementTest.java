package io.github.hwatu.table;

import static io.github.hwatu.testing.Expect.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.testing.Vectors;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import io.github.hwatu.text.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettlementTest {
    private static final List<Round<?>> ROUNDS = Stream.of("gostop-table", "gwangpalgi-table", "gwangpalgi-house")
            .flatMap(file -> Vectors.rounds(file).stream())
            .toList();

    @Test
    void withoutCapsEachSeatGetsItsFigureInCoins() {
        for (Round<?> over : ROUNDS) {
            assertThat(Settlement.of(over, Stakes.of(100)).nets())
                    .isEqualTo(over.result().orElseThrow().figures().stream()
                            .map(points -> points * 100)
                            .toList());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gostop-money", "gwangpalgi-money"})
    void everyVectorAgreesToTheCoin(String file) {
        List<String> records = Lists.filter(
                List.of(Vectors.read(Vectors.path(file + ".hwatu")).split("\n\n", -1)),
                text -> text.contains("\ncoins "));
        assertThat(records).hasSizeGreaterThan(20).allSatisfy(text -> {
            RoundRecord record = Records.read(text);
            Settlement settlement = record.settlement().orElseThrow();
            assertThat(text).containsPattern("\ncoins " + Text.spaced(settlement.nets()) + "\\s");
            assertThat(record.wrongResult()).isEmpty();
            assertThat(Records.read(Records.write(record))).isEqualTo(record);
            assertThat(Json.readSettlement(Json.of(settlement))).isEqualTo(settlement);
        });
    }

    private static long anyAmount(Random random) {
        return random.nextLong(
                1, List.of(200L, 9_000L, 9_000L, Long.MAX_VALUE / 6).get(random.nextInt(4)));
    }

    private static HouseTerms anyTerms(Random random) {
        Stakes stakes = Stakes.of(random.nextInt(4) == 0 ? Long.MAX_VALUE / random.nextInt(1, 1_000) : 100);
        return HouseTerms.of(random.nextBoolean() ? stakes : stakes.withLimit(anyAmount(random)))
                .withWinnerCap(random.nextBoolean())
                .withCommission(random.nextInt(5_001));
    }

    /** An odd coin can go another way under the limit, and in each of the two passes. */
    @Property(seed = "2", tries = 1_000)
    void renumberingTheSeatsMovesNothingButOddCoins(@ForAll long seed) {
        Random random = new Random(seed);
        int seats = random.nextInt(2, 7);
        List<Integer> renumbered = new ArrayList<>(Lists.tabulate(seats, seat -> seat));
        Collections.shuffle(renumbered, random);
        Debts debts = new Debts(seats);
        Debts others = new Debts(seats);
        for (int payer = 1; payer < seats; payer++) {
            for (int creditor = 0; creditor < payer; creditor++) {
                long owed = 1_000L * random.nextInt(-4, 5);
                debts.add(payer, creditor, owed);
                others.add(renumbered.get(payer), renumbered.get(creditor), owed);
            }
        }
        HouseTerms terms = anyTerms(random);
        List<Long> purses = Lists.tabulate(seats, seat -> anyAmount(random));

        List<Long> nets = new Settlement(debts, terms, purses).nets();
        List<Long> otherNets = new Settlement(
                        others, terms, Lists.tabulate(seats, seat -> purses.get(renumbered.indexOf(seat))))
                .nets();

        for (int seat = 0; seat < seats; seat++) {
            assertThat(otherNets.get(renumbered.get(seat)) - nets.get(seat)).isBetween(-3L * seats, 3L * seats);
        }
    }

    @Test
    void aReceiptSaysWhatEachStepTookOff() {
        GoStopRound forfeited = Tables.deal(Tables.GO_STOP.withForfeits(true), "1G / 2T / 3T / 1P / 12G")
                .apply(1, "forfeit");
        Settlement settlement = Settlement.of(
                forfeited,
                HouseTerms.of(Stakes.of(1_000).withLimit(2_000))
                        .withWinnerCap(true)
                        .withCommission(250),
                List.of(1_000L, 1_200L, 9_000L));
        assertThat(Wording.english().receipt(settlement)).isEqualTo("""
                Seat 1 → Seat 0
                  forfeit            3  points
                  owed           3,000  coins, at 1,000 a point
                  winner's cap  -2,000  Seat 0 began with 1,000 coins
                  limit           -500  nobody pays more than 2,000 coins
                  all in          -200  Seat 1 began with 1,200 coins
                  paid             300  coins
                Seat 1 → Seat 2
                  forfeit            3  points
                  owed           3,000  coins, at 1,000 a point
                  limit         -1,500  nobody pays more than 2,000 coins
                  all in          -600  Seat 1 began with 1,200 coins
                  paid             900  coins
                Seat 0 → the house
                  commission         7  coins, 2.5% of 300 coins
                Seat 2 → the house
                  commission        22  coins, 2.5% of 900 coins
                Coins: Seat 0 +293, Seat 1 -1,200, Seat 2 +878
                """);
        assertThat(Wording.korean().receipt(settlement))
                .contains("딸 수 있는 한도", "상한", "올인", "딜러비")
                .doesNotContainPattern("[a-z]");
    }

    @Test
    void aSheetSettlesARoundAlike() {
        Stakes stakes = Stakes.of(100).withLimit(2_000);
        for (GoStopRound over : Vectors.goStopRounds("gostop-table")) {
            List<String> names = List.of("A", "B", "C").subList(0, over.rules().players());
            ScoreSheet sheet = ScoreSheet.of(over.rules(), names)
                    .withStakes(stakes)
                    .withNagari(over.nagari())
                    .withPushes(over.pushes())
                    .withPurse("A", 500);
            List<Long> purses = List.of(500L, Long.MAX_VALUE, Long.MAX_VALUE).subList(0, names.size());

            assertThat(sheet.addRound(over, names).totals())
                    .isEqualTo(Settlement.of(over, stakes, purses).nets());
            assertThat(sheet.addRound(over, names).pushes())
                    .isEqualTo(over.nextStart().orElseThrow().pushes());
        }
    }

    @Test
    void whatHasNoCoinsIsRefused() {
        Round<?> over = ROUNDS.get(0);

        assertRefused(() -> Settlement.of(over.at(0), Stakes.of(1)), "over");
        assertRefused(() -> Settlement.of(Vectors.rounds("ppong").get(0), Stakes.of(1)), "coins");
        assertRefused(() -> Settlement.of(over, Stakes.of(1), List.of(1L)), "purse");
        assertRefused(() -> Settlement.of(over, Stakes.of(1), List.of()), "purse");
        assertRefused(() -> Settlement.of(over, Stakes.of(1), List.of(1L, -1L)), "purse");
    }

    @Test
    void inGwangpalgiOnlyASellerIsOwedForASale() {
        for (Round<?> round : Vectors.rounds("gwangpalgi-table")) {
            List<Integer> playing = ((GwangpalgiRound) round).playing();

            assertThat(Settlement.of(round, Stakes.of(1)).transfers())
                    .allMatch(debt -> debt.reasons().containsKey(DebtKind.SALE) != playing.contains(debt.to()));
        }
    }

    @Test
    void aPayerWhoFallsShortPaysInProportionOrAsOfOldInSeatOrder() {
        Debts debts = new Debts(4).add(3, 0, 300).add(3, 1, 600).add(3, 2, 100);
        HouseTerms terms = HouseTerms.of(Stakes.of(1));
        List<Long> purses = List.of(0L, 0L, 0L, 500L);

        assertThat(new Settlement(debts, terms, purses).nets()).containsExactly(150L, 300L, 50L, -500L);
        assertThat(new Settlement(debts, terms.withPaymentInSeatOrder(), purses).nets())
                .containsExactly(300L, 200L, 0L, -500L);
    }

    @Test
    void anOpeningBonusIsOwedApartFromTheBill() {
        GoStopRound over = Vectors.goStopRounds("gostop-table").stream()
                .filter(round -> round.rules().players() == 2)
                .filter(round -> round.result().orElseThrow().winner().equals(OptionalInt.of(0)))
                .filter(round -> round.openingBonus(0) > 0 && round.openingBonus(1) == 0)
                .findFirst()
                .orElseThrow();
        long bill = over.result().orElseThrow().bill().orElseThrow().points();

        assertThat(Settlement.of(over, Stakes.of(1)).transfers().get(0).reasons())
                .isEqualTo(Map.of(DebtKind.BILL, bill, DebtKind.OPENING_BONUS, (long) over.openingBonus(0)));
    }

    @Test
    void aDebtThatDoesNotFitALongIsPaidOnlyUnderAPurseOrALimit() {
        GoStopRound won = Tables.deal(Tables.MATGO, "1G 1T 1P 1Q / / /").applyDefault();
        Stakes huge = Stakes.of(Long.MAX_VALUE / 2);

        assertThat(Settlement.of(won, huge, List.of(0L, 500L)).nets()).containsExactly(500L, -500L);
        assertThat(Settlement.of(won, huge.withLimit(900)).nets()).containsExactly(900L, -900L);
        assertRefused(() -> Settlement.of(won, huge), "too large");
    }

    @Test
    void theLargestDebtThatFitsALongIsOwedToTheCoin() {
        GoStopRound won = Tables.deal(Tables.MATGO.withChongtongPoints(10), "1G 1T 1P 1Q / / /")
                .applyDefault();

        assertThat(Settlement.of(won, Stakes.of(922_337_203_685_477_580L), List.of(0L, 500L))
                        .transfers())
                .map(SeatTransfer::owed)
                .containsExactly(9_223_372_036_854_775_800L);
    }

    @Test
    void debtsThatPassALongOnlyTogetherAreCutToAPurseAndRefusedWithoutOne() {
        GoStopRound forfeited = Tables.deal(Tables.GO_STOP.withForfeits(true), "1G / 2T / 3T / 1P / 12G")
                .apply(1, "forfeit");
        Stakes huge = Stakes.of(Long.MAX_VALUE / 4);

        assertThat(Settlement.of(forfeited, huge, List.of(0L, 500L, 0L)).nets()).containsExactly(250L, -500L, 250L);
        assertRefused(() -> Settlement.of(forfeited, huge), "too large");
    }

    @Test
    void aNetThatDoesNotFitALongIsRefused() {
        Debts debts = new Debts(3).add(1, 0, Long.MAX_VALUE - 1).add(2, 0, 1);
        HouseTerms terms = HouseTerms.of(Stakes.of(1));

        assertThat(new Settlement(debts, terms, List.of()).nets()).startsWith(Long.MAX_VALUE);
        assertRefused(() -> new Settlement(debts.add(2, 0, 1), terms, List.of()), "too large");
    }

    /** Seat 1 owes 700 coins for a 총통 of 7 points, as release 1.1.0 sent it: without terms or reasons. */
    private static final String OLD_JSON = """
            {"stakes":{"coinsPerPoint":100,"limit":null},"purses":[],\
            "transfers":[{"from":1,"to":0,"owed":700,"coins":700}],"nets":[700,-700]}""";

    @Test
    void aDebtThatWasSentWithoutReasonsIsStillOwed() {
        assertThat(Json.readSettlement(OLD_JSON).nets()).containsExactly(700L, -700L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "to":0 | "to":1 | $.transfers[0].to
            700 | 750 | $.transfers[0].owed
            "coinsPerPoint":100 | "coinsPerPoint":0 | $.transfers[0].owed
            """)
    void aDebtToOneselfOrOfNoWholePointsIsRefused(String sent, String instead, String path) {
        assertThatThrownBy(() -> Json.readSettlement(OLD_JSON.replace(sent, instead)))
                .hasMessageStartingWith(path)
                .isInstanceOfSatisfying(
                        HwatuFormatException.class,
                        refusal -> assertThat(refusal.code()).isEqualTo("json-does-not-fit"));
    }

    @Test
    void aDebtThatDidNotFitALongIsReadBackUnderItsPurse() {
        GoStopRound won = Tables.deal(Tables.MATGO, "1G 1T 1P 1Q / / /").applyDefault();
        Settlement settlement = Settlement.of(won, Stakes.of(Long.MAX_VALUE / 2), List.of(0L, 500L));

        assertThat(Json.readSettlement(Json.of(settlement))).isEqualTo(settlement);
    }
}
