package io.github.hwatu.cli.support;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.cli.Main;
import io.github.hwatu.cli.Run;
import io.github.hwatu.internal.Lists;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command in a JVM of its own, with the encodings that Windows would give it. */
class CodePageTest {
    private static final String SETTLE = "settle docs/evening.txt";
    private static final String BILL = "bill --points 7 --pibak 1";

    private static String run(String property, String page, String command) throws IOException {
        List<String> java = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-D" + property + "=" + page,
                "-D" + property.replace("stdout", "stderr") + "=" + page,
                "-Duser.language=en",
                "-cp",
                "target/classes",
                Main.class.getName());
        Process process = new ProcessBuilder(Lists.concat(java, List.of(command.split(" ", -1))))
                .redirectErrorStream(true)
                .start();
        return new String(process.getInputStream().readAllBytes(), Charset.forName(page));
    }

    @ParameterizedTest
    @ValueSource(strings = {"stdout.encoding", "sun.stdout.encoding"})
    void page949HasItAll(String property) throws IOException {
        assertThat(run(property, "ms949", SETTLE))
                .isEqualTo(Run.hwatu(SETTLE).out())
                .contains("막내  →  이모");
        assertThat(run(property, "ms949", BILL))
                .isEqualTo(Run.hwatu(BILL).out())
                .contains("×2");
    }

    @Test
    void page437GetsPlainSignsAndEscapesForNames() throws IOException {
        assertThat(run("stdout.encoding", "cp437", BILL))
                .contains("pibak", "x2")
                .doesNotContain("?", "\\u");
        assertThat(run("stdout.encoding", "cp437", SETTLE))
                .contains("\\uB9C9\\uB0B4  ->  \\uC774\\uBAA8")
                .doesNotContain("?");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ms949", "cp437", "ms936"})
    void jsonIsAsciiAndMeansTheSame(String page) throws IOException {
        String json = run("stdout.encoding", page, SETTLE + " --json");

        assertThat(json).matches("\\p{ASCII}+");
        assertThat(new Run(0, json, "").json())
                .isEqualTo(Run.hwatu(SETTLE + " --json").json());
    }
}
