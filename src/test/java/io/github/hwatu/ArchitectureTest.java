package io.github.hwatu;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.testing.Vectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final Path ROOT = Path.of("src/main/java/io/github/hwatu");

    /** Each may use only those before it. */
    private static final List<String> ROOMS = List.of(
            "internal",
            "card",
            "game",
            "gostop.rules",
            "gostop.score",
            "gostop.play",
            "ppong",
            "table",
            "text",
            "bot",
            "cli");

    private static final Pattern IMPORT = Pattern.compile("import (?:static )?(io\\.github\\.hwatu\\.[a-z.]+)\\.[A-Z]");

    private static List<String> sources(String room) throws IOException {
        try (Stream<Path> files = Files.walk(ROOT.resolve(room.replace('.', '/')))) {
            return files.filter(Files::isRegularFile).map(Vectors::read).toList();
        }
    }

    private static Set<String> used(String room) throws IOException {
        return sources(room).stream()
                .flatMap(source -> IMPORT.matcher(source).results())
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
    }

    @Test
    void eachPackageUsesOnlyThoseAboveIt() throws IOException {
        for (String room : ROOMS) {
            List<String> above = ROOMS.subList(0, ROOMS.indexOf(room) + 1);
            assertThat(used(room))
                    .as(room)
                    .allMatch(
                            used -> above.stream().anyMatch(allowed -> used.startsWith("io.github.hwatu." + allowed)));
        }
        assertThat(used("ppong")).isNotEmpty().noneMatch(used -> used.contains("gostop"));
        assertThat(sources("game")).noneMatch(source -> source.contains("CardSet"));
    }

    @Test
    void theCommandUsesOnlyWhatIsExported() throws IOException {
        assertThat(used("cli")).isNotEmpty().isSubsetOf(Api.exportedPackages());
    }

    @Test
    void theLibraryHasNoClockThreadFileOrHiddenChance() throws IOException {
        for (String room : ROOMS.subList(0, ROOMS.indexOf("cli"))) {
            assertThat(sources(room))
                    .as(room)
                    .allSatisfy(
                            source -> assertThat(source.replaceAll("(?s)/\\*.*?\\*/", ""))
                                    .doesNotContainPattern(
                                            "\\bSystem\\.|\\bThread\\b|\\.now\\(|new \\w*Random\\(|Math\\.random|java\\.nio\\.file|java\\.net"));
        }
    }

    @Test
    void exportedTypesHaveTheirOwnNamesAndCanGrow() {
        assertThat(Api.types()).extracting(Class::getSimpleName).doesNotHaveDuplicates();
        assertThat(Api.types())
                .noneMatch(Class::isRecord)
                .allMatch(type -> type.getConstructors().length == 0 || Exception.class.isAssignableFrom(type));
    }

    @Test
    void noSignatureNamesAHiddenType() {
        Set<String> named = Pattern.compile("(io\\.github\\.hwatu\\.[a-z.]+\\.[A-Z]\\w*)")
                .matcher(String.join("\n", Api.signatures()))
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toSet());

        assertThat(named).isEqualTo(Api.types().stream().map(Class::getName).collect(Collectors.toSet()));
    }
}
