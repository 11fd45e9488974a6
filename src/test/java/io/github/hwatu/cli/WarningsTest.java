package io.github.hwatu.cli;

import static io.github.hwatu.cli.Run.hwatu;
import static io.github.hwatu.testing.Tables.MATGO;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.hwatu.card.Warning;
import io.github.hwatu.cli.support.Terminal;
import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.testing.Vectors;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.Sheets;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Warnings are values, go to standard error, are in the JSON, and fail a strict command. */
class WarningsTest {
    private static final String SHEET = "stakes 100\nplayers Ann Ben\nAnn 7\n";
    private static final String RECORD = Vectors.read(Path.of("src/test/resources/frozen/1/matgo.hwatu"));

    @Test
    void settleWarnsAndShowsHowItReadTheHeadings() throws IOException {
        Run run = hwatu("settle", SHEET);
        Warning warning = Sheets.read(SHEET).warnings().get(0);

        assertThat(run.status()).isZero();
        assertThat(run.out()).startsWith("matgo, 1 coin a point, no limit\n");
        assertThat(run.err())
                .isEqualTo("hwatu: (standard input):1: warning: " + warning.message() + "\n")
                .contains("not counted; did you mean stake?");
        assertThat(hwatu("settle --lang ko", SHEET).err())
                .isEqualTo("hwatu: (표준 입력):1: 경고: " + warning.koreanMessage() + "\n");
        assertThat(hwatu("settle --json", SHEET).json().get("warnings")).hasToString(Json.ofWarnings(List.of(warning)));
        assertThat(hwatu("settle --strict", SHEET).status()).isEqualTo(1);
    }

    @Test
    void aCleanSheetHasNone() throws IOException {
        String sheet = "고스톱 점당 100 상한 5천원 광값 150\n사람 엄마 아빠 이모\n규칙 gobak off\n아빠 → 엄마 500";
        Run run = hwatu("settle --strict --lang ko", sheet);

        assertThat(List.of(run.status(), run.err())).containsExactly(0, "");
        assertThat(run.out())
                .startsWith("고스톱, 점당 100원, 상한 5,000원, 광값 150원, gobak=off\n")
                .contains("아빠 → 엄마 줄 돈  +500  -500");
        assertThat(hwatu("settle --json", sheet).json().get("warnings")).hasToString("[]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rule pibak-limit=6",
                "rules gobak off",
                "pibak-limit 6",
                "gobak off",
                "leader=1",
                "leeder 1",
                "nagari: 2",
                "규칙 피박 6",
                "점당 100",
                "game gostop",
                "0 play 1G",
                "tag table Seollal",
                "stake 100 won"
            })
    void aLineAboveARecordThatLooksLikeItsOwnGetsAWarning(String title) throws IOException {
        String text = title + "\n" + RECORD;

        assertThat(Records.read(text).warnings())
                .extracting(Warning::line, Warning::code)
                .containsExactly(tuple(1L, "title-like-a-line"));
        assertThat(Records.read(text)).isEqualTo(Records.read(RECORD));
        assertThat(Json.of(Records.read(text))).contains("title-like-a-line");
        assertThat(hwatu("check --json", text).json().at("/warnings/0/line").asInt())
                .isEqualTo(1);
        assertThat(List.of(
                        hwatu("check", text).status(),
                        hwatu("check --strict", text).status()))
                .containsExactly(0, 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Seollal 2026", "game night", "설날 고스톱", "hand of the year", "stop the clock"})
    void aTitleGetsNone(String title) {
        assertThat(Records.read(title + "\n" + RECORD).warnings()).isEmpty();
    }

    @Test
    void aMatchWithNoRoundsYetIsNoFault() {
        String match = Records.write(GoStopMatch.of(MATGO));

        assertThat(hwatu("check", match)).isEqualTo(new Run(0, "0 records, 0 faults.\n", ""));
        assertThat(hwatu("check", Records.writeSealed(GoStopMatch.of(MATGO))).status())
                .isZero();
        assertThat(hwatu("check", "rule line=3\n" + match).err()).contains(":1: warning");
    }

    @Test
    void billWarnsOfPilesAndCountsThatAreUnlikely() {
        assertThat(hwatu("bill --winner 1P --loser \"1G 3G 8G 2Y 4Y 8Y\"").err())
                .contains("the winner comes first");
        assertThat(hwatu("bill --counts --winner \"광2 비광 피16\" --loser 피8").err())
                .contains("bigwang gwang 3");
        assertThat(hwatu("bill --counts --winner \"비삼광 피16\" --loser 피8").err()).isEmpty();
    }

    @Test
    void billWarnsOfThreePiOnlyWhereItCouldBeTheJoker() throws IOException {
        assertThat(hwatu("bill --online --winner \"1G 3피\" --loser none --json")
                        .json()
                        .at("/warnings/0/code")
                        .asText())
                .isEqualTo("three-pi-doubt");
        assertThat(hwatu("bill --online --winner \"1G 3G 8G 2Y 4Y 8Y\" --loser \"3 피\" --strict")
                        .status())
                .isEqualTo(1);
        assertThat(hwatu("bill --online --winner \"1G 3G 8G 2Y 4Y 8Y 3피\" --loser J3")
                        .err())
                .isEmpty();
        assertThat(hwatu("bill --winner \"1G 3G 8G 2Y 4Y 8Y 3피\" --loser none").err())
                .isEmpty();
        assertThat(hwatu("bill --points 700").err()).startsWith("hwatu: warning: 700 is more than all the cards score");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bill --points 7", "cards --json", "--help", "--version", "rules", "play --seed 1"})
    void outputThatCannotBeWrittenFailsTheCommand(String command) {
        StringWriter err = new StringWriter();
        OutputStream full = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        Terminal terminal = new Terminal(
                new ByteArrayInputStream(new byte[0]),
                UTF_8,
                new PrintWriter(new OutputStreamWriter(full, UTF_8)),
                new PrintWriter(err),
                false,
                false);

        assertThat(Hwatu.run(List.of(command.split(" ", -1)), terminal)).isEqualTo(2);
        assertThat(err.toString()).contains("could not be written");
    }
}
