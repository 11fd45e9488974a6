package io.github.hwatu.text;

import static io.github.hwatu.testing.Expect.assertUnreadable;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.card.Warning;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.table.SheetRow;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridsTest {
    @Provide
    Arbitrary<WrittenGrid> grids() {
        return WrittenGrid.any();
    }

    @Property(seed = "1", tries = 2_000)
    void anEveningComesToItsTotalsInEveryShape(@ForAll("grids") WrittenGrid grid) {
        Sheet sheet = Sheets.read(grid.text());

        assertThat(sheet.players()).isEqualTo(grid.players());
        assertThat(sheet.totals()).isEqualTo(grid.totals().get());
        assertThat(sheet.warnings()).isEmpty();
    }

    @Property(seed = "1", tries = 4_000)
    void aSlipInOneCellGivesTheNewTotalsOrIsNamed(
            @ForAll("grids") WrittenGrid clean,
            @ForAll WrittenGrid.Slip slip,
            @ForAll @IntRange(max = 11) int round,
            @ForAll @IntRange(max = 11) int player) {
        WrittenGrid grid = clean.with(slip, round, player);
        Assume.that(grid.showsItsSlip());

        try {
            Sheet sheet = Sheets.read(grid.text());
            if (!Optional.of(sheet.totals()).equals(grid.totals())) {
                assertThat(sheet.warnings()).extracting(Warning::line).containsAnyElementsOf(grid.linesOfTheSlip());
            }
        } catch (HwatuFormatException refused) {
            assertThat(refused.line()).as(refused.getMessage()).isIn(grid.linesOfTheSlip());
        }
    }

    /** LibreOffice Calc saved each of these as CSV, with commas and with tabs. */
    @ParameterizedTest
    @CsvSource({
        "gains, 할머니 삼촌 고모, 1300 -100 -1200",
        "ppong, 준호 서연 도윤 하은, 23 13 34 52",
        "sideways, Ann Ben Cal, 1100 -2400 1300",
        "points, 엄마 아빠 이모, 1400 -1400 0",
        "winners, 태식 봉구 춘배, -100 1000 -900"
    })
    void aSpreadsheetsFileIsReadAsItWasSaved(String name, String players, String totals) throws IOException {
        for (String kind : List.of(".csv", ".tsv")) {
            try (InputStream in = Files.newInputStream(Path.of("src/test/resources/spreadsheets", name + kind))) {
                Sheet sheet = Sheets.read(in);

                assertThat(sheet.players()).as(kind).containsExactly(players.split(" ", -1));
                assertThat(sheet.totals()).as(kind).hasToString("[" + totals.replace(" ", ", ") + "]");
                assertThat(sheet.warnings()).as(kind).isEmpty();
            }
        }
    }

    @Test
    void aRowIsTheEntryThatItStandsFor() {
        String head = "사람 엄마 아빠 이모\n점당 100\n";
        Sheet typed = Sheets.read(head + "엄마 5점 1고, 아빠 피박\n나가리\n이모 3점");
        Sheet points = Sheets.read(head + "판,엄마,아빠,이모,메모\n1,5,,,1고 아빠 피박\n2,,,,나가리\n3,,,3,");

        assertThat(points).isEqualTo(typed);
        assertThat(Sheets.read(head + "판,승자,점수,고,피박\n1,엄마,5,1,아빠\n2,나가리,,,\n3,이모,3,,"))
                .isEqualTo(typed);
        assertThat(((ScoreSheet) points).rows()).extracting(SheetRow::line).containsExactly(4L, 5L, 6L);
    }

    @Test
    void aRowWithTwoReadingsShowsBoth() {
        assertUnreadable(() -> Sheets.read("뽕\n사람 엄마 아빠\n,5,,"), 3, "\"0 | 5\" or \"5 | 0\"");
    }

    @Test
    void theRefusalForNoPlayersShowsTheNamesThatTheSheetHas() {
        assertUnreadable(() -> Sheets.read("맞고 점100\n남편 8점\n아내 12점 피박\n남편이 7점"), 1, "\"players 남편 아내\"");
        assertUnreadable(() -> Sheets.read("Ann 3 points, Ben pibak\nCal 5"), 1, "\"players Ann Ben Cal\"");
        assertUnreadable(() -> Sheets.read("판,승자,점수,피박\n1,태식,5,봉구\n2,춘배,3,"), 1, "\"players 태식 봉구 춘배\"");
        assertUnreadable(() -> Sheets.read("엄마 아빠 이모\n엄마 5점\n아빠 3점"), 1, "\"players 엄마 아빠 이모\"");
        assertUnreadable(
                () -> Sheets.read("Round,Winner,Points,Pibak\n1,Ann,7,Ben\n2,Ben,8,"), 1, "\"players Ann Ben\"");
        assertUnreadable(() -> Sheets.read("700 -700"), 1, "\"players Ann Ben\"");
    }

    @Test
    void aGridThatLiesTheOtherWayHasNoMoreRoundsThanASheetHasLines() {
        String hundredRounds = "A" + " 1".repeat(100) + "\nB" + " -1".repeat(100) + "\n";

        assertThat(Sheets.read("players A B\n" + hundredRounds.repeat(100)).totals())
                .containsExactly(10_000L, -10_000L);
        assertUnreadable(() -> Sheets.read("players A B\n" + hundredRounds.repeat(101)), 202, "10,000 columns");
        assertUnreadable(() -> Sheets.read("players A B\nA 7\n" + hundredRounds.repeat(100)), 201, "10,000 lines");
    }

    @Test
    void topRowsHaveOnlySoManyColumnsBesideThoseOfThePlayers() {
        String hundredNotes = "A,B" + ",note".repeat(100) + "\n1,-1\n";

        assertThat(Sheets.read("players A B\n" + hundredNotes.repeat(100)).totals())
                .containsExactly(100L, -100L);
        assertUnreadable(() -> Sheets.read("players A B\n" + hundredNotes.repeat(101)), 202, "10,000 columns");
    }

    @Test
    void theLastRowsOfALongGridAreReadAsTheFirstAre() {
        String rows = IntStream.rangeClosed(1, 9_000)
                .mapToObj(round -> round + ",1,500,-1,500,a note on the round\n")
                .collect(Collectors.joining());

        Sheet sheet = Sheets.read("Round,A,B,Note\n" + rows + "9001,700,-600,\n9002,-500,500,");

        assertThat(sheet.totals()).containsExactly(13_499_500L, -13_499_500L);
        assertThat(sheet.warnings()).extracting(Warning::line).containsExactly(9_002L);
    }

    @Test
    void aLineIsToldTheSameThingOnce() {
        Sheet sheet = Sheets.read("players A B\nRound,A,A total,B,B total\n1,7,8,-7,-8\nA 7 points 700 500");

        assertThat(sheet.warnings()).extracting(Warning::line).containsExactly(3L, 4L);
    }
}
