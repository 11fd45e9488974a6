package io.github.hwatu.cli;

import static io.github.hwatu.testing.Expect.assertUnreadable;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hwatu.internal.Lists;
import io.github.hwatu.testing.Vectors;
import io.github.hwatu.text.RecordReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Input at the stated limits, for the command in a JVM of its own with a heap of 64 MB. */
@Tag("heavy")
class LimitsTest {
    private static final int LINES = 9_900;
    private static final int WIDTH = 4_000;
    private static final String RECORD = Vectors.read(Path.of("src/test/resources/frozen/1/matgo.hwatu"));

    @TempDir
    Path folder;

    /** Returns the exit status, and the end of what the command printed. */
    private String run(String command, String head, IntFunction<String> line, String tail)
            throws IOException, InterruptedException {
        Path input = folder.resolve("input");
        Path output = folder.resolve("output");
        try (Writer out = Files.newBufferedWriter(input)) {
            out.write(head);
            for (int i = 0; i < LINES; i++) {
                out.write(line.apply(i) + "\n");
            }
            out.write(tail);
        }
        List<String> words = Lists.concat(
                List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx64m",
                        "-cp",
                        "target/classes",
                        Main.class.getName(),
                        "--lang",
                        "en"),
                List.of(command.split(" ", -1)));
        int status = new ProcessBuilder(words)
                .redirectInput(input.toFile())
                .redirectOutput(output.toFile())
                .redirectErrorStream(true)
                .start()
                .waitFor();
        String printed = Files.readString(output);
        return status + " " + printed.substring(Math.max(0, printed.length() - 400));
    }

    private static String filled(String start, String filler) {
        return start + filler.repeat((WIDTH - start.length()) / filler.length());
    }

    private static String syllables(int seed) {
        return new Random(seed)
                .ints(WIDTH, '가', '힣')
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    @Test
    void checkReadsARecordFullOfTags() throws IOException, InterruptedException {
        assertThat(run("check", RECORD, i -> "tag a " + syllables(i), "")).isEqualTo("0 1 record, 0 faults.\n");
    }

    @Test
    void checkRefusesARecordFullOfOtherWords() throws IOException, InterruptedException {
        assertThat(run("check", RECORD, i -> "0 " + syllables(i), RECORD))
                .startsWith("2 ")
                .contains("far more words", "2 records, 1 fault");
    }

    @Test
    void settleReadsPaddedEntriesAboveTheirHeadings() throws IOException, InterruptedException {
        List<String> fillers = List.of(" ", "ㅋ", "🎉", ", ", " #가", "-");

        assertThat(run("settle", "", i -> filled("엄마 7점", fillers.get(i % fillers.size())), "사람 엄마 아빠"))
                .startsWith("0 ")
                .endsWith("아빠  →  엄마  69,300\n");
    }

    @Test
    void settleWarnsOfEveryLineThatIsOnlyWords() throws IOException, InterruptedException {
        assertThat(run("settle", "", LimitsTest::syllables, "사람 엄마 아빠"))
                .startsWith("0 ")
                .contains("line 9900: ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"settle", "settle --json"})
    void settleWritesTheLargestSheet(String command) throws IOException, InterruptedException {
        List<String> names = IntStream.range(0, 16)
                .mapToObj(i -> syllables(i).substring(0, 40))
                .toList();
        IntFunction<String> entry = i -> filled(
                names.get(i % 16) + " " + (100 + i % 800) + "점 7고 흔들기 3 x2 폭탄 3 멍따 " + names.get((i + 1) % 16)
                        + " 피박 광박 x2 " + names.get((i + 2) % 16) + " 피박 광박 고박",
                " ㅋㅋ");

        assertThat(run(command, "", entry, "점당 1만원\n사람 " + String.join(" ", names)))
                .startsWith("0 ")
                .contains(":9900: warning");
    }

    @Test
    void settleReadsTheWidestGrid() throws IOException, InterruptedException {
        List<String> names = Lists.tabulate(16, i -> syllables(i).substring(0, 3));
        IntFunction<String> row =
                i -> (i + 1) + ",1,500,-1,500".repeat(8) + "," + syllables(i).substring(0, 600);

        assertThat(run("settle", "판," + String.join(",", names) + ",메모\n", row, ""))
                .startsWith("0 ")
                .endsWith("14,850,000\n");
    }

    @Test
    void settleNamesEveryLineThatHasManyWrongFigures() throws IOException, InterruptedException {
        assertThat(run("settle", "players A B\n", i -> "A 7 points" + " 700 800".repeat(90), ""))
                .startsWith("0 ")
                .contains(":9901: warning");
    }

    @Test
    void checkGivesUpOnInputThatNeverEnds() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return 'a';
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
                Arrays.fill(bytes, offset, offset + length, (byte) 'a');
                return length;
            }
        };
        RecordReader reader = RecordReader.of(endless);

        assertUnreadable(reader::next, 1, "longer than the limit");
        assertThatThrownBy(reader::next).hasMessageContaining("the rest was not read");
        assertThatCode(() -> assertThat(reader.next()).isEmpty()).doesNotThrowAnyException();
    }
}
