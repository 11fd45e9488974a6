package io.github.hwatu.text;

import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertUnreadable;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hwatu.bot.GoStopHints;
import io.github.hwatu.card.Warning;
import io.github.hwatu.cli.Run;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.rules.GoDoubling;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.testing.Tables;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A table's own scoring, wherever the vectors' whole rounds don't show it. */
class OwnScoringTest {
    private static final OwnSet BIDORI = OwnSet.parse("bidori 4 2Y 4Y 12Y");
    private static final OwnSet PALSSARI = OwnSet.parse("팔싸리 x2 4Y 4P 7Y");
    private static final GoStopRules OWN = MATGO.withGodoriPoints(7).withSets(BIDORI, PALSSARI);
    private static final ScoreCalculator CALCULATOR = ScoreCalculator.of(OWN);
    private static final String SHEET =
            "players Ann Bob\nrule godori-points 7, sets bidori 4 2Y 4Y 12Y / 팔싸리 x2 4Y 4P 7Y\n";

    @Test
    void aReceiptHasEachSetUnderItsNameWithItsCards() {
        Bill bill = CALCULATOR.bill(Win.of(cards("2Y 4Y 8Y 12Y 7Y 4P"), cards("1P")));

        assertThat(Wording.english().receipt(bill)).isEqualToNormalizingWhitespace("""
                Winner
                  5 yeolkkeut 1 2Y 4Y 7Y 8Y 12Y
                  godori 7 2Y 4Y 8Y
                  bidori 4 2Y 4Y 12Y
                  points 12
                  팔싸리 ×2 the winner has 4Y 4P 7Y
                Loser
                  pays 24
                Total: 24 points
                """);
        assertThat(Wording.korean().receipt(bill)).contains("bidori", "팔싸리", "흑싸리 열끗, 흑싸리 피, 홍싸리 열끗");
        assertThat(Json.readBill(Json.of(bill))).isEqualTo(bill);
    }

    @Test
    void countsAndPointsHaveOnlyTheSetsThatAreNamed() {
        Win counts = Win.ofCounts(PileCounts.parse("yeolkkeut 8 godori pi 9"), PileCounts.parse("pi 9"));

        assertThat(CALCULATOR.bill(counts).points()).isEqualTo((4 + 7) * 2);
        assertThat(CALCULATOR.bill(counts.withSet(PALSSARI).withSet(BIDORI)).points())
                .isEqualTo((4 + 7 + 4) * 2 * 2);
        assertThat(CALCULATOR
                        .bill(Win.ofPoints(9).withSet(BIDORI).withSet(PALSSARI))
                        .points())
                .isEqualTo(18);
        assertThat(CALCULATOR.warningsFor(counts.withSet(BIDORI))).isEmpty();
        assertThat(CALCULATOR.warningsFor(Win.ofCounts(PileCounts.parse("gwang 5"), PileCounts.empty())
                        .withSet(BIDORI)))
                .extracting(Warning::code)
                .containsExactly("set-above-counts");
        assertRefused(
                () -> ScoreCalculator.of(MATGO).bill(Win.ofPoints(7).withSet(BIDORI)),
                "not one of this table's own sets");
        assertThatThrownBy(() -> Win.ofChongtong().withSet(PALSSARI)).isInstanceOf(IllegalStateException.class);
    }

    @ParameterizedTest
    @CsvSource({
        "THIRD, 1 1 1 2 4 8",
        "FIRST, 1 2 4 8 16 32",
        "ONCE, 1 1 1 2 2 2",
        "COUNT, 1 1 2 3 4 5",
        "NEVER, 1 1 1 1 1 1"
    })
    void theFactorForGoFollowsItsTable(GoDoubling rule, String factors) {
        ScoreCalculator calculator = ScoreCalculator.of(MATGO.withGoDoubling(rule));
        List<Bill> bills = IntStream.rangeClosed(0, 5)
                .mapToObj(goes -> calculator.bill(Win.ofPoints(7).withGoes(goes)))
                .toList();

        assertThat(bills)
                .map(bill -> String.valueOf(bill.points() / bill.basePoints()))
                .containsExactly(factors.split(" ", -1));
        assertThat(bills).allMatch(bill -> Json.readBill(Json.of(bill)).equals(bill));
    }

    @Test
    void anOwnSetIsAnnouncedAndHinted() {
        GoStopRound dealt = Tables.deal(OWN, "2Y 4Y 12Y / 1P 3P / 2P 4Q 12S / 9P 10P 11P 6P 5P");
        GoStopRound near = Tables.play(dealt, "play 2Y", "play 1P", "play 4Y");
        GoStopRound done = Tables.play(near, "play 3P", "play 12Y");

        assertThat(Cue.between(dealt, near))
                .map(Wording.english()::describe)
                .contains("Seat 0 lacks only 12Y for bidori!");
        assertThat(Cue.between(near, done))
                .map(Wording.english()::describe)
                .contains("Seat 0 has bidori!")
                .noneMatch(line -> line.contains("for bidori"));
        assertThat(Json.ofCues(Cue.between(near, done))).contains("\"name\":\"bidori\"");
        assertThat(GoStopHints.of(near.viewFor(1)).ownSets(0).get(0).missing()).isEqualTo(cards("12Y"));
        assertThat(GoStopHints.of(near.viewFor(1)).ownSets(1)).hasToString("[bidori 0/3, dead, 팔싸리 0/3, dead]");
    }

    @Test
    void whatNeedsOwnScoringIsInFormatThreeEvenWhenSealed() {
        GoStopStart ogwang = GoStopStart.standard().withMission(Mission.parse("all 4 1G 3G 8G 11G 12G"));
        for (GoStopRules rules :
                List.of(OWN, GoStopRules.matgoRoom(), MATGO.withFourGwangPoints(6), MATGO.withFourGwangPoints(3))) {
            assertThat(Records.writeSealed(GoStopRound.deal(rules, rules.deck())))
                    .startsWith("hwatu 3\n");
        }
        assertThat(Records.writeSealed(GoStopRound.deal(MATGO, MATGO.deck(), ogwang)))
                .startsWith("hwatu 3\n");
        assertThat(Records.writeSealed(GoStopRound.deal(MATGO.withFourGwangPoints(5), MATGO.deck())))
                .startsWith("hwatu 2\n");
    }

    @Test
    void aMissionTellsAPlainPiFromItsTwin() {
        assertThat(Wording.english().describe(Mission.parse("each 1G 9P"))).endsWith("(9P and not 9Q)");
        assertThat(Wording.korean().describe(Mission.parse("each 1G 9Q"))).endsWith("(9P 말고 9Q)");
        assertThat(Wording.english().describe(Mission.parse("each 9P 9Q 11S"))).doesNotContain("not");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Ann 7 | 7",
                "Ann 7 팔싸리 | 14",
                "Ann 팔싸리로 7점 1고 | 16",
                "Ann 11 points BIDORI | 11",
                "Ann yeolkkeut 4 godori bidori, Bob pi 3 | 11",
                "Ann cards 2Y 4Y 8Y 4P 7Y, Bob cards 1P | 14"
            })
    void aSheetBillsItsOwnSets(String entry, long won) {
        Sheet sheet = Sheets.read(SHEET + entry);

        assertThat(sheet.totals()).containsExactly(won, -won);
        assertThat(sheet.warnings()).isEmpty();
    }

    @Test
    void aSheetNeverGuessesAboutASet() {
        assertThat(Sheets.read(SHEET + "Ann 7 팔싸리 x2").warnings())
                .extracting(Warning::code)
                .containsExactly("factor-after-doubling");
        assertThat(Sheets.read("players Ann Bob\nrule go-doubling first\nAnn 7 1 go x2")
                        .warnings())
                .hasSize(1);
        assertUnreadable(() -> Sheets.read(SHEET + "Ann 7, Bob 팔싸리"), 3, "팔싸리");
        assertUnreadable(() -> Sheets.read(SHEET + "Ann chongtong 팔싸리"), 3, "팔싸리");
        assertUnreadable(() -> Sheets.read("players Ann Bob\nrule sets 피박 x2 1G 3G"), 2, "another name");
        assertUnreadable(() -> Sheets.read("players Ann Bob\nrule sets ann x2 1G 3G"), 2, "another name");
    }

    @Test
    void aPushOnASheetClearsTheNagariWhereTheTableSaysSo() {
        String rounds = "\nnagari\npush\nAnn 7";

        assertThat(Sheets.read("players Ann Bob\nrule push-limit 1" + rounds).totals())
                .startsWith(28L);
        assertThat(Sheets.read("players Ann Bob\nrule push-limit 1 push-clears-nagari on" + rounds)
                        .totals())
                .startsWith(14L);
    }

    @Test
    void theCommandBillsANamedSet() {
        assertThat(Run.hwatu("bill --points 7 --rule sets=팔싸리,x2,4Y,7Y --set 팔싸리")
                        .out())
                .contains("Total: 14 points");
        assertThat(Run.hwatu("bill --points 7 --set 팔싸리").err()).contains("--rule sets");
    }
}
