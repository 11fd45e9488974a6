package io.github.hwatu.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.testing.Vectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The command in a JVM of its own. */
class MainTest {
    @TempDir
    Path folder;

    /** The script's bytes reach the JVM as they are, whatever the locale of this one. */
    private String shell(String script) throws IOException, InterruptedException {
        String hwatu = "hwatu() { '%s/bin/java' -Xmx64m -cp '%s' io.github.hwatu.cli.Main \"$@\"; }\n"
                .formatted(
                        System.getProperty("java.home"),
                        Path.of("target/classes").toAbsolutePath());
        Files.writeString(folder.resolve("script"), hwatu + script);
        ProcessBuilder builder =
                new ProcessBuilder("sh", "script").directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("LC_ALL", "C");
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        process.waitFor();
        return output;
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void inTheCLocaleFilesAreUtf8AndAMangledArgumentSaysWhatToSet() throws IOException, InterruptedException {
        String output = shell("""
                printf '사람 엄마 아빠\\n엄마 7점' | hwatu settle
                hwatu bill --winner '일광 3광 팔광' --loser none; echo "status $?"
                LC_ALL=C.UTF-8 hwatu bill --lang ko --winner '일광 3광 팔광' --loser 똥쌍피
                """);

        assertThat(output)
                .contains("아빠  →  엄마  7", "argument 3 was lost", "LC_ALL=C.UTF-8", "status 2", "합계: 6점")
                .doesNotContain("Exception");
    }

    @Test
    @Tag("heavy")
    @EnabledOnOs(OS.LINUX)
    void checkStreamsAHundredThousandRoundsInASmallHeap() throws IOException, InterruptedException {
        Files.copy(Vectors.path("matgo.hwatu"), folder.resolve("rounds"));

        assertThat(shell("for i in $(seq 1042); do cat rounds; done | hwatu check"))
                .endsWith("100032 records, 0 faults.\n");
    }
}
