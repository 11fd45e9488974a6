package io.github.hwatu.text;

import static io.github.hwatu.testing.Expect.assertUnreadable;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.table.Transfer;
import io.github.hwatu.testing.Vectors;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each line of a sheet is read rightly, or is read with a warning, or refuses the sheet. */
class SheetVectorsTest {
    private static Stream<DynamicTest> rows(String file, Consumer<String[]> check) {
        return Vectors.read(Vectors.path(file))
                .lines()
                .skip(1)
                .map(row -> dynamicTest(row, () -> check.accept(row.split("\t", -1))));
    }

    private static Sheet read(String[] row) {
        Sheet sheet = Sheets.read(row[0].replace('|', '\n')
                .replace('⇥', '\t')
                .replace("\\t", "\t")
                .replace('¦', '|'));
        if (!row[1].equals("-")) {
            assertThat(sheet.totals()).as(row[0]).hasToString("[" + row[1].replace(" ", ", ") + "]");
        }
        return sheet;
    }

    @TestFactory
    Stream<DynamicTest> aSheetHasItsTotalsOrAWarningOnItsLine() {
        return rows(
                "sheets.tsv",
                row -> assertThat(read(row).warnings().stream().map(warning -> String.valueOf(warning.line())))
                        .as(row[0])
                        .containsExactlyElementsOf(row[2].equals("-") ? List.of() : List.of(row[2])));
    }

    @TestFactory
    Stream<DynamicTest> soDoesEachOtherOfItsKind() {
        return Stream.of("sheets-by-kind.tsv", "grids-by-kind.tsv")
                .flatMap(file -> rows(file, SheetVectorsTest::checkExactly));
    }

    private static void checkExactly(String[] row) {
        if (row[1].equals("refused")) {
            HwatuFormatException fault = catchThrowableOfType(HwatuFormatException.class, () -> read(row));
            assertThat(fault.line() + " " + fault.code()).as(row[0]).isEqualTo(row[2]);
        } else {
            assertThat(read(row).warnings().stream().map(warning -> warning.line() + " " + warning.code()))
                    .as(row[0])
                    .containsExactlyElementsOf(row[2].equals("-") ? List.of() : List.of(row[2].split(",", -1)));
        }
    }

    /** A star stands for any warning or refusal. */
    @TestFactory
    Stream<DynamicTest> aGridHasItsTotalsOrNamesItsLine() {
        return rows("grids.tsv", row -> {
            try {
                List<String> named = Lists.map(read(row).warnings(), warning -> String.valueOf(warning.line()));
                if (row[2].equals("*")) {
                    assertThat(named).isNotEmpty();
                } else {
                    assertThat(named).containsExactlyElementsOf(row[2].equals("-") ? List.of() : List.of(row[2]));
                }
            } catch (HwatuFormatException refused) {
                assertThat(row[2]).as(refused.getMessage()).isEqualTo("*");
            }
        });
    }

    /** A case may name its line in place of its totals. */
    @TestFactory
    Stream<DynamicTest> anEveningHasItsTotalsAndWhatIsLeftToSettle() {
        return rows("evenings.tsv", row -> {
            if (row[1].equals("-") && row[0].contains("-200")) {
                assertUnreadable(() -> read(row), Integer.parseInt(row[2]), "add up to 0");
                return;
            }
            Sheet sheet = Sheets.read(row[0].replace('|', '\n'));
            if (sheet.warnings().stream().noneMatch(warning -> row[2].equals(String.valueOf(warning.line())))) {
                assertThat(Text.spaced(sheet.totals())).isEqualTo(row[1]);
            }
            if (!row[3].equals("-")) {
                assertThat(((ScoreSheet) sheet)
                                .transfers().stream().mapToLong(Transfer::coins).sum())
                        .hasToString(row[3]);
            }
        });
    }
}
