package io.github.hwatu.text;

import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertUnreadable;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.table.Sheet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SheetsTest {
    private static final Charset CP949 = Charset.forName("x-windows-949");
    private static final String HEAD = "고스톱\n사람 엄마 아빠 이모 막내\n점당 100\n";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "엄마 5점, 아빠, 이모 | 1000 -500 -500 0",
                "엄마 5, 막내 피박 광박, 이모 | 2500 0 -500 -2000",
                "엄마: 3점 쓰리고 흔들기 / 아빠 고박 / 이모 | 4800 -4800 0 0",
                "엄마 3 points 1 go bombs 2 x3 meongtta, 아빠, 이모 | 19200 -9600 -9600 0",
                "엄마 총통 아빠 이모 | 600 -300 -300 0",
                "엄마 광3 피11, 아빠 광1 피4, 이모 피8 | 2000 -1000 -1000 0",
                "엄마 패 1광 3광 8광 1고, 아빠 패 비광, 이모 패 없음 | 1200 -400 -800 0",
                "광팔기 막내 2장 아빠 이모 | 0 -200 -200 400",
                "나가리;엄마 삼뻑 아빠 이모;엄마 3점 아빠 이모 | 1800 -900 -900 0",
                "상한 1,000원;밑천 이모 300;엄마 20점 아빠 이모 | 1300 -1000 -300 0",
                "규칙 gwang-price 3;sold 막내 1 엄마 아빠 이모 | -300 -300 -300 900"
            })
    void anEntryIsBilled(String lines, String totals) {
        assertThat(Sheets.read(HEAD + lines.replace(';', '\n')).totals())
                .hasToString("[" + totals.replace(" ", ", ") + "]");
    }

    @Test
    void itReadsAsLooselyAsARecord() throws IOException {
        String clean = HEAD + "엄마 5점 1고, 아빠 피박, 이모\n";
        String loose = "고스톱 대회 2026\r\n\r\n점당　１００원 # 메모\r\n사람: 엄마, 아빠,\t이모 막내 \r\n엄마 ５점 원고 아빠 피박 이모";

        assertThat(Sheets.read(loose)).isEqualTo(Sheets.read(clean));
        assertThat(Sheets.read(new ByteArrayInputStream(loose.getBytes(CP949)), CP949))
                .isEqualTo(Sheets.read(clean));
        assertThat(Sheets.read(Normalizer.normalize(clean, Normalizer.Form.NFD)))
                .isEqualTo(Sheets.read(clean));
        assertThat(Sheets.read("PLAYERS Ann Ben\nann 7 PIBAK").totals()).containsExactly(14L, -14L);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "엄머 5점 아빠 이모 | did you mean 엄마?",
                "엄마 5점 아빠 피빅 이모 | did you mean 피박?",
                "엄마 5점 아빠 | has 3 players, and this one has 2",
                "엄마 5점 피박 아빠 이모 | whose is the pibak?",
                "엄마 5점 아빠 고박 이모 고박 | one loser only",
                "엄마 5점 아빠 1고 이모 | belongs to the winner",
                "엄마 흔들기 아빠 이모 | in one way",
                "엄마 5점 | as in \"엄마 7 points, 아빠, 이모\"",
                "엄마 5점 6점 아빠 이모 | given twice",
                "엄마 5점 아빠 엄마 | named twice",
                "엄마 3광 아빠 이모 | could be a card or a count",
                "엄마 광3 아빠 광3 이모 피1 | the deck only 5",
                "엄마 광3 아빠 피박 피3 이모 피1 | only with points",
                "엄마 광3 아빠 이모 | as the winner's is given",
                "엄마 5점 40고 아빠 이모 | more than a player's 7 turns",
                "광팔기 막내 2 아빠 | SELLER 2 PAYER PAYER",
                "맞고 | line 1 gives this already",
                "상한 1.000 | must be a number"
            })
    void aFaultNamesItsLineAndTheFix(String line, String fix) {
        assertUnreadable(() -> Sheets.read(HEAD + line), 4, fix);
    }

    @Test
    void aSheetNeedsPlayersWithClearNames() {
        assertUnreadable(() -> Sheets.read("엄마 5점"), 1, "names no players");
        assertUnreadable(() -> Sheets.read("players Ann ann"), 1, "named twice");
        assertUnreadable(() -> Sheets.read("사람 엄마 피박"), 1, "can't be a name");
    }

    @Test
    void aPpongSheetKeepsTotals() {
        String head = "뽕\n사람 가 나 다 라\n";

        assertThat(Sheets.read(head + "0 12 −21 30\n라 0 다 5 나 6 가 7점").totals()).containsExactly(7L, 18L, -16L, 30L);
        assertUnreadable(() -> Sheets.read(head + "0 12 3"), 3, "the round has 3 scores");
        assertUnreadable(() -> Sheets.read(head + "가 1 나 2 다 3"), 3, "라 has no score");
        assertUnreadable(() -> Sheets.read(head + "점당 100"), 3, "keeps only scores");
    }

    @Test
    void theTableShowsEachDoubtWhereTheMoneyIs() {
        Sheet sheet = Sheets.read("""
                players Ann Bob Cal
                stake 100
                Ann 3 points 1 go
                pizza is here
                stake 200 from here
                Bob 5 points?
                Cal paid Bob 500
                Cal -> Ann 300
                """);

        assertThat(Wording.english().headings(sheet)).contains("100 coins, then 200 coins a point");
        assertThat(Wording.english().table(sheet)).isEqualToNormalizingWhitespace("""
                                               Ann     Bob     Cal
                1  Ann 3 points 1 go          +800    -400    -400
                   (200 coins a point)
                2  Bob 5 points             -1,000  +2,000  -1,000  ? line 6
                   Cal paid Bob 500 coins
                   Cal owes Ann               +300            -300
                   Total                      +100  +1,600  -1,700  ? waits on lines 4, 6
                   Left to settle             +100  +1,100  -1,200

                To settle
                  Cal  →  Bob  1,100
                  Cal  →  Ann    100

                Not counted
                  line 4: "pizza is here" was not counted
                """);
    }

    @Test
    void anAmountAloneIsReadAsOnASheet() {
        assertThat(Stream.of("100원", " 5,000 ", "1만 5천", "1.5만", "오백원", "₩500", "１００", "0")
                        .map(Sheets::readAmount))
                .containsExactly(100L, 5_000L, 15_000L, 15_000L, 500L, 500L, 100L, 0L);
        Stream.of("", "0.5", "-100", "100, limit 5", "1,00", "100점", "9".repeat(30))
                .forEach(text -> assertRefused(() -> Sheets.readAmount(text), "no whole amount"));
    }

    @Test
    void theHeadingsNameAStakeEachTimeThatItChangesAndEndWithThePresentOne() {
        String twoRounds = "사람 엄마 아빠\n점당 100\n엄마 7점\n아빠 7점\n";
        Sheet backAgain = Sheets.read(twoRounds + "여기부터 점당 200\n엄마 7점\n여기부터 점당 100\n엄마 7점");

        assertThat(Wording.korean().headings(Sheets.read(twoRounds))).isEqualTo("맞고, 점당 100원, 상한 없음");
        assertThat(Wording.korean().headings(backAgain)).isEqualTo("맞고, 점당 100원 → 200원 → 100원, 상한 없음");
    }

    @Test
    void soTheyDoALimit() {
        Sheet sheet = Sheets.read("players Ann Bob\nstake 100\nlimit 500\nAnn 7\nlimit 10,000\nAnn 20");

        assertThat(Wording.english().headings(sheet))
                .isEqualTo("matgo, 100 coins a point, limit 500 coins, then limit 10,000 coins");
    }

    @Test
    void countsThatMayMeanAnotherBillAreNamedOnceWithTheirLine() {
        Sheet sheet = Sheets.read("""
        맞고
        사람 엄마 아빠
        점당 100
        엄마 광2 비광 피16, 아빠 피8
        엄마 비삼광 피16, 아빠 피8
        엄마 광3 고도리 5고, 아빠 피8
        엄마 피8, 아빠 광3 고도리
        """);

        assertThat(sheet.warnings().stream().map(warning -> warning.line() + " " + warning.code()))
                .containsExactly("4 bigwang-unclear", "6 points-below-goes", "7 points-below-line");
    }

    @Test
    void aNumberBetweenAJokerAndAShakeIsNamed() {
        String win = "Mum cards 1G 3G 8G 2Y 4Y 8Y %s, Dad cards 12G\n";
        Sheet sheet = Sheets.read("matgo\nplayers Mum Dad\n" + win.formatted("joker 2 shakes")
                + win.formatted("조커 2 폭탄") + win.formatted("J2 shake 2"));

        assertThat(sheet.warnings().stream().map(warning -> warning.line() + " " + warning.code()))
                .containsExactly("3 joker-or-count", "4 joker-or-count");
    }
}
