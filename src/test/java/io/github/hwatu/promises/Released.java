package io.github.hwatu.promises;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.testing.Vectors;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What the releases left behind, with the jar of the latest. No file of a release that is out may be edited. */
public final class Released {
    static final Path FOLDER = Path.of("src/test/resources/released");
    static final Path JAR = FOLDER.resolve("hwatu-rules-1.2.0.jar");

    /** No later jar can write a journal of version 1, which must still open. */
    static final Path JAR_OF_JOURNAL_ONE = FOLDER.resolve("hwatu-rules-1.1.0.jar");

    private Released() {}

    /** The lines of every file of a kind: a later release adds a file of its own. */
    public static List<String> lines(String kind) throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            List<String> lines = files.filter(
                            file -> file.getFileName().toString().startsWith(kind + "-"))
                    .sorted()
                    .flatMap(file -> Vectors.read(file).lines())
                    .toList();
            assertThat(lines).as(kind).isNotEmpty();
            return lines;
        }
    }

    /** Loads the tests' classes against the released jar in place of today's code. */
    public static URLClassLoader loader() throws IOException {
        return loader(JAR);
    }

    static URLClassLoader loader(Path jar) throws IOException {
        URL tests = Released.class.getProtectionDomain().getCodeSource().getLocation();
        return new URLClassLoader(new URL[] {jar.toUri().toURL(), tests}, ClassLoader.getPlatformClassLoader());
    }
}
