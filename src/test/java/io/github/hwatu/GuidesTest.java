package io.github.hwatu;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.testing.Vectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Follows each guide as its reader does. {@link DocsTest} runs their shorter examples. */
class GuidesTest {
    private static final String COMMAND = "java -cp hwatu-rules-" + DocsTest.VERSION + ".jar ";

    static List<Path> guides() throws IOException {
        try (Stream<Path> pages = Files.list(Path.of("docs/guides"))) {
            return pages.sorted().toList();
        }
    }

    private static List<String> found(String regex, Path guide) {
        List<String> found = Pattern.compile(regex)
                .matcher(Vectors.read(guide))
                .results()
                .map(match -> match.group(1))
                .toList();
        assertThat(found).as(regex).isNotEmpty();
        return found;
    }

    private static List<String> blocks(String fence, Path guide) {
        return found("(?ms)^```" + fence + "\n(.*?)^```", guide);
    }

    @ParameterizedTest
    @MethodSource("guides")
    void theProgramRunsOnTheLibraryAloneAndPrintsWhatIsShown(Path guide, @TempDir Path folder)
            throws IOException, InterruptedException {
        List<String> arguments =
                List.of(found(Pattern.quote(COMMAND) + "(.*)", guide).get(0).split(" ", -1));
        Files.writeString(
                folder.resolve(arguments.get(0)), blocks("java program", guide).get(0));
        Path typed = Files.writeString(folder.resolve("typed"), "1\n".repeat(100));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
                "-cp",
                Path.of("target/classes").toAbsolutePath().toString()));
        command.addAll(arguments);

        Process java = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectInput(typed.toFile())
                .redirectErrorStream(true)
                .start();
        String printed = new String(java.getInputStream().readAllBytes(), UTF_8).replaceAll(" *\r?\n", "\n");

        assertThat(printed).contains(blocks("text", guide));
        assertThat(java.waitFor()).isZero();
    }

    @ParameterizedTest
    @MethodSource("guides")
    void theDependencyHasTheVersionOfThePom(Path guide) {
        assertThat(found("hwatu-rules[:-]([\\d.]*\\d)", guide)).containsOnly(DocsTest.VERSION);
    }

    @ParameterizedTest
    @MethodSource("guides")
    void theJavadocsFrontPageNamesTheTypesThatMatter(Path guide) {
        assertThat(found("\\{@link [a-z.]+(\\w+)}", Path.of("src/main/java/module-info.java")))
                .containsAll(found("(?m)^\\| `([A-Z]\\w+)` \\|", guide));
    }
}
