package io.github.hwatu.text;

import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.room.RoomSettings;
import io.github.hwatu.table.HouseTerms;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.table.Sheet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReceiptTest {
    private static final Bill BILL = ScoreCalculator.of(MATGO)
            .bill(Win.of(cards("1G 3G 8G 2Y 4Y 8Y 11S 12S 1P 1Q 2P 3P 4P 5P J1"), cards("2Q 3Q"))
                    .withShakes(1))
            .withStakes(Stakes.of(100));
    private static final GoStopRound FORFEITED = GoStopRound.deal(
                    MATGO.withForfeits(true), MATGO.deck().shuffled(42L))
            .apply(1, GoStopMove.forfeit());

    @Test
    void aKoreanReceiptNamesTheCards() {
        assertThat(Wording.korean().receipt(BILL)).isEqualTo("""
                이긴 사람
                  삼광      3  송학 광, 벚꽃 광, 공산 광
                  고도리    5  매조 열끗, 흑싸리 열끗, 공산 열끗
                  피 12장   3  송학 피, 송학 피, 매조 피, 벚꽃 피, 흑싸리 피,
                               난초 피, 오동 쌍피, 비 쌍피, 조커 1
                  점수     11
                  흔들기   ×2  이긴 사람이 한 번 흔듦
                진 사람
                  피박     ×2  피가 2장뿐
                  광박     ×2  광이 없음
                  낼 점수  88  8,800원 (점당 100)
                합계: 88점, 8,800원
                """);
    }

    @Test
    void theWholeDeckFitsEightyColumnsAndLosesNoCard() {
        Bill all = ScoreCalculator.of(MATGO).bill(Win.of(MATGO.deck().toSet(), CardSet.empty()));

        for (Wording wording : List.of(Wording.korean(), Wording.english())) {
            String text = wording.receipt(all);
            assertThat(text.lines()).allMatch(line -> Columns.width(line) <= 80);
            assertThat(wording.receiptLines(all))
                    .filteredOn(line -> !line.cards().isEmpty())
                    .hasSize(8)
                    .allSatisfy(line -> {
                        assertThat(CardSet.parse(line.note())).isEqualTo(line.cards());
                        assertThat(text.replaceAll("\\s+", " ")).contains(line.note());
                    });
        }
        assertThat(Wording.korean().receipt(all)).doesNotContainPattern("[A-Z]");
    }

    @Test
    void theLinesHaveAllThatAScreenDraws() {
        assertThat(Wording.english().receiptLines(BILL))
                .extracting(
                        ReceiptLine::kind,
                        ReceiptLine::id,
                        ReceiptLine::label,
                        ReceiptLine::figure,
                        line -> line.cards().size())
                .containsExactly(
                        tuple(ReceiptLineKind.HEADING, "heading", "Winner", "", 0),
                        tuple(ReceiptLineKind.ITEM, "samgwang", "samgwang", "3", 3),
                        tuple(ReceiptLineKind.ITEM, "godori", "godori", "5", 3),
                        tuple(ReceiptLineKind.ITEM, "pi", "12 pi", "3", 9),
                        tuple(ReceiptLineKind.SUM, "points", "points", "11", 0),
                        tuple(ReceiptLineKind.FACTOR, "shake", "shake", "×2", 0),
                        tuple(ReceiptLineKind.HEADING, "heading", "Loser", "", 0),
                        tuple(ReceiptLineKind.FACTOR, "pibak", "pibak", "×2", 0),
                        tuple(ReceiptLineKind.FACTOR, "gwangbak", "gwangbak", "×2", 0),
                        tuple(ReceiptLineKind.SUM, "pays", "pays", "88", 0),
                        tuple(ReceiptLineKind.TOTAL, "total", "Total", "88 points, 8,800 coins", 0));
        assertThat(Wording.korean().receiptLines(BILL).stream().map(ReceiptLine::id))
                .containsExactlyElementsOf(Wording.english().receiptLines(BILL).stream()
                        .map(ReceiptLine::id)
                        .toList());
    }

    @Test
    void aFactorOnOneShareStaysWithThatLoser() {
        Bill bill =
                ScoreCalculator.of(GO_STOP).bill(Win.ofPoints(3).withNagari(1).withLoserFactor(1, "late", 3));

        assertThat(Wording.english().receiptLines(bill).stream().map(ReceiptLine::label))
                .containsExactly(
                        "Winner", "counted", "points", "nagari", "Loser 1", "pays", "Loser 2", "late", "pays", "Total");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 10})
    void noCountOfTimesReadsAsASeat(int times) {
        Win win = Win.ofPoints(7).withShakes(times).withBombs(times).withGoes(times);

        assertThat(Wording.korean().receipt(ScoreCalculator.of(MATGO).bill(win)))
                .contains("번 흔듦")
                .doesNotContainPattern("[0-9]번");
    }

    @Test
    void theCoinsHaveTheirNameWhereverTheyAreTold() {
        RoundRecord record = RoundRecord.of(FORFEITED)
                .withTerms(HouseTerms.of(Stakes.of(100).withLimit(600)).withCommission(500), List.of(5_000L, 500L))
                .withName(0, "Ann");
        Sheet sheet = Sheets.read("matgo\nplayers Ann Bob\nstake 100\nAnn 7 points\n");

        for (Wording wording : List.of(
                Wording.korean().withCoinName("냥").addressing(1),
                Wording.english().withCoinName("냥").withNames(List.of("A", "B")))) {
            assertThat(List.of(wording.receipt(BILL), wording.receipt(record), wording.headings(sheet)))
                    .allSatisfy(text ->
                            assertThat(text).contains("냥").doesNotContain("원").doesNotContainIgnoringCase("coin"));
        }
        assertThat(Wording.korean().withCoinName("골드").receipt(BILL)).endsWith("합계: 88점, 8,800골드\n");
        assertThat(Wording.english().withCoinName("gold").receipt(BILL)).endsWith("Total: 88 points, 8,800 gold\n");
        assertRefused(() -> Wording.korean().withCoinName(" "), "the name of the coins");
        assertRefused(() -> Wording.korean().withCoinName("냥\n합계"), "one line");
    }

    @ParameterizedTest
    @CsvSource({"5, 0.05%", "50, 0.5%", "500, 5%", "1000, 10%", "1205, 12.05%", "1250, 12.5%"})
    void aCommissionIsToldAsAPercentageEvenWhereItRoundsToNothing(int hundredths, String percent) {
        HouseTerms terms = HouseTerms.of(Stakes.of(100)).withCommission(hundredths);

        assertThat(terms.toString()).contains("commission " + percent);
        assertThat(RoomSettings.standard().withCommission(hundredths).toString())
                .contains("commission " + percent);
        assertThat(Wording.english().receipt(Settlement.of(FORFEITED, terms, List.of())))
                .contains("coins, " + percent + " of 700 coins");
    }
}
