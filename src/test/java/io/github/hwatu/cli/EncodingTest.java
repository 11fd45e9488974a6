package io.github.hwatu.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.testing.Vectors;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bytes are read as UTF-8, or as the user says, and never by a guess. */
class EncodingTest {
    private static final Charset CP949 = Charset.forName("x-windows-949");

    @TempDir
    Path folder;

    private Path saved(String text, Charset encoding) throws IOException {
        return Files.write(folder.resolve(encoding.name()), text.getBytes(encoding));
    }

    @ParameterizedTest
    @CsvSource({
        "cp949, x-windows-949",
        "CP949, x-windows-949",
        "utf-16, UTF-16",
        "utf-16, x-UTF-16LE-BOM",
        "utf-16le, UTF-16LE"
    })
    void releasedFilesOpenInTheEncodingThatIsNamed(String named, String savedAs) throws IOException {
        Map<String, String> commands = Map.of(
                "1/sheet-ko.txt",
                "settle",
                "2/sheet.txt",
                "settle",
                "1/matgo-match.hwatu",
                "check",
                "2/sealed-match.hwatu",
                "check",
                "2/fair-deal.hwatu",
                "check");
        for (Map.Entry<String, String> each : commands.entrySet()) {
            String text = Vectors.read(Path.of("src/test/resources/frozen", each.getKey()));
            Run run = Run.hwatu(each.getValue() + " --encoding " + named + " " + saved(text, Charset.forName(savedAs)));

            assertThat(run.status()).as(run.err()).isZero();
            assertThat(run.out()).isEqualTo(Run.hwatu(each.getValue(), text).out());
        }
    }

    /** These names in CP949 happen to be well-formed UTF-8 too. */
    @Test
    void theNamedEncodingIsNeverOverruled() throws IOException {
        Path file = saved("players 철호 창호\n철호 7", CP949);

        assertThat(Run.hwatu("settle --encoding cp949 " + file).out()).contains("창호  →  철호  7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x-windows-949", "UTF-16", "x-UTF-16LE-BOM", "UTF-16LE"})
    void bytesThatAreNoUtf8AreRefusedWithTheLineAndTheFlag(String savedAs) throws IOException {
        Run run = Run.hwatu("settle " + saved("사람 엄마 아빠\n엄마 7점", Charset.forName(savedAs)));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(":1:", "--encoding");
    }

    @Test
    void oneLineInAnotherEncodingIsNotPassedOverAsTalk() throws IOException {
        Run run = Run.hwatu("settle " + saved("players Ann Bob\nAnn 7\n엄마 7점\nBob 8", CP949));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(":3:", "--encoding");
    }

    @Test
    void anUnknownEncodingIsNamed() {
        assertThat(Run.hwatu("settle --encoding klingon").err()).contains("no encoding \"klingon\"");
    }
}
