package io.github.hwatu.table;

import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertValue;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static io.github.hwatu.testing.Tables.deal;
import static io.github.hwatu.testing.Tables.playOut;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ScoreSheetTest {
    private static final List<String> SIX = List.of("A", "B", "C", "D", "E", "F");
    private static final ScoreSheet TWO = ScoreSheet.of(MATGO, List.of("A", "B"));

    @Property(seed = "1", tries = 100)
    void moneyAddsUpNobodyPaysPastACapAndTheTransfersSettleAll(@ForAll long seed) {
        Random random = new Random(seed);
        long limit = random.nextInt(500, 5_000);
        long purse = random.nextInt(3_000);
        ScoreSheet sheet = ScoreSheet.of(GO_STOP, SIX)
                .withStakes(Stakes.of(100).withLimit(limit))
                .withPurse("A", purse);
        for (int entry = 0; entry < 12; entry++) {
            sheet = addAny(sheet, random);
        }

        for (SheetRow row : sheet.rows()) {
            assertThat(List.of(row.owed(), row.paid(), row.totals()))
                    .allMatch(coins -> coins.stream().mapToLong(each -> each).sum() == 0);
            assertThat(row.paid()).allMatch(coins -> coins >= -limit);
            assertThat(row.totals().get(0)).isGreaterThanOrEqualTo(-purse);
        }
        long[] balance = sheet.totals().stream().mapToLong(total -> total).toArray();
        for (Transfer transfer : sheet.transfers()) {
            assertThat(transfer.coins()).isPositive();
            balance[SIX.indexOf(transfer.from())] += transfer.coins();
            balance[SIX.indexOf(transfer.to())] -= transfer.coins();
        }
        assertThat(balance).containsOnly(0L);
        assertThat(sheet.transfers()).hasSizeLessThan(SIX.size());
    }

    private static ScoreSheet addAny(ScoreSheet sheet, Random random) {
        List<String> names = new ArrayList<>(SIX);
        Collections.shuffle(names, random);
        return switch (random.nextInt(4)) {
            case 0 -> sheet.addNagari();
            case 1 -> sheet.addSale(names.get(0), random.nextInt(4), names.subList(1, 3));
            case 2 ->
                sheet.addWin(
                        names.get(0),
                        names.subList(1, 3),
                        Win.ofPoints(random.nextInt(3, 12)).withPibak(0).withGobak(random.nextInt(2)));
            default -> {
                GwangpalgiRules rules = GwangpalgiRules.forPlayers(6).with("opening-bonus", "5");
                Deck deck = rules.deck().shuffled(random.nextLong());
                GwangpalgiRound round = (GwangpalgiRound) playOut(
                        GwangpalgiRound.deal(
                                rules,
                                deck,
                                deck.shuffled(1L),
                                GoStopStart.standard().withNagari(sheet.nagari())),
                        random);
                ScoreSheet added = sheet.addRound(round, names);
                List<Long> owed = added.rows().get(sheet.rows().size()).owed();
                assertThat(names.stream().map(name -> owed.get(SIX.indexOf(name)) / 100))
                        .isEqualTo(round.result().orElseThrow().figures());
                yield added;
            }
        };
    }

    @Test
    void itCarriesTheNagariCount() {
        ScoreSheet sheet = TWO.addNagari()
                .addNagari()
                .addWin("B", List.of("A"), Win.ofPoints(7))
                .addWin("A", List.of("B"), Win.ofPoints(7));

        assertThat(sheet.rows())
                .hasToString(
                        "[nagari[paid [0, 0]], nagari[paid [0, 0]], win[B from A, Win[by points, 7 points, 2 nagari], paid [-28, 28]], win[A from B, Win[by points, 7 points], paid [7, -7]]]");
        assertThat(sheet.transfers()).hasToString("[A → B 21]");
        assertValue(TWO::addNagari, TWO, TWO.withNagari(1), sheet);
    }

    @Test
    void aPlayedRoundIsEnteredUnderItsSeatsNames() {
        GoStopRound won = deal(MATGO, "1G 1T 1P 1Q / / /").applyDefault();

        assertThat(TWO.addRound(won, List.of("B", "A")).totals()).containsExactly(-7L, 7L);
        assertThat(TWO.addRound(deal(MATGO, "/ / 1G 1T 1P 1Q /"), List.of("A", "B"))
                        .rows()
                        .get(0)
                        .kind())
                .isEqualTo(SheetRowKind.REDEAL);
        assertRefused(() -> TWO.addRound(won.at(0), List.of("A", "B")), "not over");
        assertRefused(() -> TWO.addNagari().addRound(won, List.of("A", "B")), "the sheet counts 1");
        assertRefused(() -> TWO.addRound(won, List.of("A", "Bb")), "is not on the sheet");
        assertRefused(() -> TWO.addWin("A", List.of("A"), Win.ofPoints(7)), "named twice");
    }

    @Test
    void groupsThatCancelOutSettleAmongThemselves() {
        ScoreSheet sheet = ScoreSheet.of(MATGO, SIX)
                .addWin("A", List.of("B"), Win.ofPoints(4))
                .addWin("A", List.of("C"), Win.ofPoints(4))
                .addWin("D", List.of("E"), Win.ofPoints(7));

        assertThat(sheet.transfers())
                .extracting(Transfer::toString)
                .containsExactlyInAnyOrder("E → D 7", "B → A 4", "C → A 4");
    }

    @Test
    void aPpongSheetHasTotalsAndSharedPlaces() {
        PpongSheet sheet = PpongSheet.of(SIX.subList(0, 4))
                .addRound(List.of(0L, 5L, 9L, 30L))
                .addRound(List.of(5L, 0L, -21L, 1L));

        assertThat(sheet.totals()).containsExactly(5L, 5L, -12L, 31L);
        assertThat(sheet.places()).containsExactly(2, 2, 1, 4);
        assertRefused(() -> sheet.addRound(List.of(0L, 1L, 2L, 3L, 4L)), "4", "5");
        assertValue(() -> PpongSheet.of(SIX.subList(0, 4)), sheet, PpongSheet.of(SIX));
    }

    @Test
    void itTakesBonusesPaymentsAPriceInCoinsAndAFactorOnOneLoser() {
        ScoreSheet sheet = ScoreSheet.of(GoStopRules.goStop().withOpeningBonus(3), List.of("A", "B", "C", "D"))
                .withStakes(Stakes.of(100).withLimit(1_000))
                .withGwangCoins(150)
                .withPurse("D", 2_000)
                .addNagari()
                .addOpeningBonus("A", OpeningBonus.YEONPPEOK, List.of("B", "C"))
                .addSale("D", 2, List.of("B", "C"))
                .addPayment("D", "A", 5_000)
                .addWin("A", List.of("B", "C"), Win.ofChongtong().withLoserFactor(1, "fine", 3));

        assertThat(sheet.rows())
                .extracting(SheetRow::paid)
                .hasToString(
                        "[[0, 0, 0, 0], [1200, -600, -600, 0], [0, -300, -300, 600], [2600, 0, 0, -2600], [1600, -600, -1000, 0]]");
        assertThat(sheet.rows().get(1).openingBonus()).contains(OpeningBonus.YEONPPEOK);
        assertThat(sheet.gwangCoins()).hasValue(150);
        assertThat(sheet.withGwangPrice(2).gwangCoins()).isEmpty();
        assertRefused(() -> sheet.addPayment("A", "B", -1), "negative");
        assertRefused(() -> sheet.addOpeningBonus("A", OpeningBonus.CHEOTPPEOK, List.of("B")), "2 losers");
        assertRefused(
                () -> TWO.addWin("A", List.of("B"), Win.ofPoints(7).withLoserFactor(1, "fine", 2)), "no such loser");
    }

    private static final ScoreSheet THREE = ScoreSheet.of(GoStopRules.goStop(), List.of("Ann", "Bob", "Cal"))
            .withStakes(Stakes.of(100).withLimit(500));

    @Test
    void aHandoverLowersWhatIsLeftToSettleAndLeavesTheTotalsAlone() {
        ScoreSheet sheet =
                THREE.addWin("Ann", List.of("Bob", "Cal"), Win.ofPoints(3)).addHandover("Bob", "Ann", 300);

        assertThat(sheet.totals()).containsExactly(600L, -300L, -300L);
        assertThat(sheet.leftToSettle()).containsExactly(300L, 0L, -300L);
        assertThat(sheet.transfers()).hasToString("[Cal → Ann 300]");
        assertRefused(() -> sheet.addHandover("Bob", "Ann", -1), "negative");
    }

    @Test
    void theRowOfAHandoverSaysWhoGotHowMuchFromWhom() {
        SheetRow row = THREE.addHandover("Bob", "Ann", 300).rows().get(0);

        assertThat(row.player()).contains("Ann");
        assertThat(row.payers()).containsExactly("Bob");
        assertThat(row.coins()).isEqualTo(300);
    }

    @Test
    void gainsAreARoundThatOnlyAPurseCaps() {
        ScoreSheet sheet = THREE.addNagari().withPurse("Cal", 100).addGains(List.of(1_200L, -900L, -300L));

        assertThat(sheet.totals()).containsExactly(1_000L, -900L, -100L);
        assertThat(sheet.nagari()).isZero();
        assertRefused(() -> sheet.addGains(List.of(600L, -300L, -200L)), "come to 100");
        assertRefused(() -> sheet.addGains(List.of(1L, -1L)), "3 players");
    }

    @Test
    void aRebuyAddsToAPurse() {
        ScoreSheet sheet = THREE.withPurse("Bob", 100)
                .addPayment("Bob", "Ann", 100)
                .addRebuy("Bob", 900)
                .addRebuy("Cal", 5);

        assertThat(List.of(sheet.purse("Bob"), sheet.purse("Cal")))
                .containsExactly(OptionalLong.of(900), OptionalLong.empty());
        assertThat(sheet.totals()).containsExactly(100L, -100L, 0L);
    }

    @Test
    void gainsOfSeveralWinnersAreKeptAsTheyAreGiven() {
        List<Long> gains = List.of(-700L, 500L, -100L, 0L, 400L, -100L);

        assertThat(ScoreSheet.of(GO_STOP, SIX).addGains(gains).totals()).isEqualTo(gains);
        assertThat(TWO.addNagari().addGains(List.of(0L, 0L)).nagari()).isOne();
    }

    /** Had the deepest debtor paid the largest creditor, five would have been needed. */
    @Property(seed = "2", tries = 30)
    void theTransfersAreTheFewestInAnyOrderOfThePlayersAndTheLargestComesFirst(@ForAll long seed) {
        List<Long> gains = new ArrayList<>(List.of(100L, -60L, -40L, 90L, -70L, -20L));
        Collections.shuffle(gains, new Random(seed));

        assertThat(ScoreSheet.of(GO_STOP, SIX).addGains(gains).transfers())
                .map(Transfer::coins)
                .containsExactly(70L, 60L, 40L, 20L);
    }

    /** A pair and two threes cancel out, so eight players need 1 + 2 + 2 transfers. */
    @Property(seed = "3", tries = 30)
    void theyAreTheFewestAmongThreeGroupsToo(@ForAll long seed) {
        List<Long> gains = new ArrayList<>(List.of(100L, -60L, -40L, 90L, -70L, -20L, 65L, -65L));
        Collections.shuffle(gains, new Random(seed));
        ScoreSheet sheet = ScoreSheet.of(GO_STOP, List.of("A", "B", "C", "D", "E", "F", "G", "H"));

        assertThat(sheet.addGains(gains).transfers()).map(Transfer::coins).containsExactly(70L, 65L, 60L, 40L, 20L);
    }

    @Test
    void anEntryThatDoesNotFitTheSheetIsRefused() {
        GoStopRules pushing = MATGO.withPushLimit(1);
        GoStopRound won = deal(pushing, "1G 1T 1P 1Q / / /").applyDefault();
        ScoreSheet sheet = ScoreSheet.of(pushing, SIX);

        assertRefused(() -> sheet.withPushes(2), "push");
        assertRefused(() -> sheet.withPushes(1).addRound(won, List.of("A", "B")), "the sheet counts 1");
        assertRefused(() -> sheet.addRound(won, List.of("A", "B", "C")), "2 seats");
        assertRefused(() -> sheet.addWin("A", List.of("B", "C"), Win.ofPoints(7)), "loser");
    }

    @Test
    void aNameThatWouldBreakTheTableIsRefused() {
        assertRefused(() -> ScoreSheet.of(MATGO, List.of("A", " ")), "name");
        assertRefused(() -> ScoreSheet.of(MATGO, List.of("A", "B\nTotal")), "name");
    }

    @Test
    void aWinsOwnNagariAndPushesMustBeTheSheets() {
        ScoreSheet sheet = ScoreSheet.of(MATGO.withPushLimit(2), List.of("A", "B"));
        Win carried = Win.ofPoints(7).withNagari(2).withPushes(1);
        ScoreSheet same = sheet.withNagari(2).withPushes(1);

        assertThat(same.addWin("A", List.of("B"), carried).totals()).containsExactly(56L, -56L);
        assertThat(same.addWin("A", List.of("B"), Win.ofPoints(7)).totals()).containsExactly(56L, -56L);
        assertRefused(() -> sheet.withPushes(1).addWin("A", List.of("B"), carried), "2 nagari, but the sheet counts 0");
        assertRefused(() -> same.withPushes(2).addWin("A", List.of("B"), carried), "the sheet counts 2");
    }

    @Test
    void theBillOfAPlayedRoundIsCutToItsLosersPurse() {
        GoStopRound won = deal(MATGO, "1G 1T 1P 1Q / / /").applyDefault();
        SheetRow row =
                TWO.withPurse("B", 5).addRound(won, List.of("A", "B")).rows().get(0);

        assertThat(row.bill().orElseThrow().payments().get(0).purse()).hasValue(5);
    }
}
