package io.github.hwatu.fuzz;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.Sheets;
import io.github.hwatu.text.Wording;
import java.io.ByteArrayInputStream;

/** Any bytes are refused, or are read as a sheet that can be printed and that makes no coin. */
public final class SheetFuzzer {
    private SheetFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        Fuzzing.unlessRefused(HwatuFormatException.class, () -> Sheets.read(new ByteArrayInputStream(input)))
                .ifPresent(sheet -> {
                    Fuzzing.require(
                            !Json.of(sheet).isEmpty()
                                    && !Wording.korean().table(sheet).isEmpty(),
                            "the sheet prints as nothing");
                    Fuzzing.require(
                            !(sheet instanceof ScoreSheet)
                                    || sheet.totals().stream()
                                                    .mapToLong(total -> total)
                                                    .sum()
                                            == 0,
                            "coins are made or lost");
                });
    }
}
