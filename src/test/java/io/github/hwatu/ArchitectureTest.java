package io.github.hwatu;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.game.support.GameReader;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.testing.Vectors;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    private static final Path ROOT = Path.of("src/main/java/io/github/hwatu");

    /** Each may use only those before it. */
    private static final List<String> ROOMS = List.of(
            "internal",
            "card",
            "card.mask",
            "check",
            "game",
            "game.support",
            "gostop.rules",
            "gostop.earnings",
            "gostop.score",
            "gostop.play",
            "ppong",
            "catalog",
            "table",
            "text.lines",
            "text.json",
            "text.words",
            "text.sheet",
            "text.games",
            "text",
            "bot.network",
            "bot",
            "room",
            "teavm",
            "cli.support",
            "cli.play",
            "cli");

    private static final List<String> COMMAND = Lists.filter(ROOMS, room -> room.startsWith("cli"));
    private static final List<String> LIBRARY = Lists.filter(ROOMS, room -> !COMMAND.contains(room));

    private static final Pattern IMPORT = Pattern.compile("import (?:static )?(io\\.github\\.hwatu\\.[a-z.]+)\\.[A-Z]");

    private static List<String> sources(String room) throws IOException {
        try (Stream<Path> files = Files.list(ROOT.resolve(room.replace('.', '/')))) {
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
            assertThat(used(room))
                    .as(room)
                    .isSubsetOf(ROOMS.subList(0, ROOMS.indexOf(room) + 1).stream()
                            .map(above -> "io.github.hwatu." + above)
                            .toList());
        }
        assertThat(used("ppong")).isNotEmpty().noneMatch(used -> used.contains("gostop"));
        assertThat(sources("game")).noneMatch(source -> source.contains("CardSet"));
    }

    @Test
    void everyPackageHasItsPlace() {
        assertThat(Api.everyClass().stream()
                        .map(type -> type.getPackageName().replace("io.github.hwatu.", ""))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(ROOMS);
    }

    /** Older Android tool chains, and other runtimes for games, have no records. */
    @Test
    void noClassIsARecord() {
        assertThat(Api.everyClass()).isNotEmpty().noneMatch(Class::isRecord);
    }

    @Test
    void linesAndJsonKnowNoGame() throws IOException {
        for (String room : List.of("text.lines", "text.json")) {
            assertThat(used(room)).as(room).noneMatch(used -> used.matches(".*(gostop|ppong|catalog|table).*"));
            assertThat(sources(room))
                    .as(room)
                    .noneMatch(source -> source.matches("(?s).*\"(nagari|pushes|mission|stake|winner-cap)\".*"));
        }
    }

    @Test
    void theOpponentsKnowNoFormat() throws IOException {
        for (String room : List.of("bot.network", "bot")) {
            assertThat(used(room)).as(room).noneMatch(used -> used.matches(".*text\\.(games|lines|json)"));
        }
    }

    @Test
    void noStaticFieldCanBeSetAgain() {
        assertThat(Api.everyClass().stream().flatMap(type -> Arrays.stream(type.getDeclaredFields())))
                .filteredOn(field -> Modifier.isStatic(field.getModifiers()))
                .isNotEmpty()
                .allMatch(field -> Modifier.isFinal(field.getModifiers()))
                .noneMatch(field -> field.getType().getName().matches(".*(concurrent|ThreadLocal).*"));
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(Api.everyClass())
                .filteredOn(type -> type.getEnclosingClass() == null
                        && !type.getSimpleName().equals("package-info"))
                .extracting(Class::getSimpleName)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "play/Referee",
                "play/Legal",
                "play/Landing",
                "earnings/Earnings",
                "play/Dealer",
                "play/PiDebt",
                "score/Points",
                "score/Billing",
                "score/Tally"
            })
    void noRuleTouchesABit(String rule) {
        assertThat(Vectors.read(ROOT.resolve("gostop/" + rule + ".java")).replaceAll("(?s)/\\*.*?\\*/|//[^\n]*", ""))
                .doesNotContainPattern(" (&|\\||\\^|<<|>>>?)=? |~");
    }

    @Test
    void theCommandUsesOnlyWhatIsExported() throws IOException {
        for (String room : COMMAND) {
            assertThat(used(room))
                    .filteredOn(used -> !used.startsWith("io.github.hwatu.cli"))
                    .isNotEmpty()
                    .isSubsetOf(Api.exportedPackages());
            assertThat(sources(room)).noneMatch(source -> source.matches("(?s).*Internal\\w+Readers.*"));
        }
    }

    @Test
    void theLibraryHasNoClockThreadFileOrHiddenChance() throws IOException {
        for (String room : LIBRARY) {
            assertThat(sources(room))
                    .as(room)
                    .allSatisfy(
                            source -> assertThat(source.replaceAll("(?s)/\\*.*?\\*/", ""))
                                    .doesNotContainPattern(
                                            "\\bSystem\\.|\\bThread\\b|\\.now\\(|new \\w*Random\\(|Math\\.random|java\\.nio\\.file|java\\.net"));
        }
    }

    /**
     * TeaVM compiles each of these, and then gives another result than the JVM in silence. See the page on
     * contributing.
     */
    @ParameterizedTest
    @CsvSource(delimiterString = " as in ", textBlock = """
                    \\.distinct\\(\\) as in stream.distinct()
                    \\)\\{\\d+,\\d*} as in (?:,[0-9]{3}){1,5}
                    \\[\\^(\\\\\\\\]|[^]\\n])*\\\\\\\\[pP]\\{ as in [^0-9)\\\\]\\\\p{L}]
                    """)
    void nothingIsUsedThatTeavmGetsWrong(String regex, String example) throws IOException {
        Pattern wrong = Pattern.compile(regex);

        assertThat(example).containsPattern(wrong);
        for (String room : LIBRARY) {
            assertThat(sources(room))
                    .as(room)
                    .noneMatch(source -> wrong.matcher(source).find());
        }
    }

    @Test
    void exportedTypesCanGrow() {
        assertThat(Api.types())
                .allMatch(type -> type.getConstructors().length == 0 || Exception.class.isAssignableFrom(type));
    }

    @Test
    void noSignatureNamesAHiddenType() {
        Set<String> named = Pattern.compile("(io\\.github\\.hwatu\\.[a-z.]+\\.[A-Z]\\w*)")
                .matcher(String.join("\n", Api.signatures()))
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toSet());

        assertThat(named)
                .containsExactlyInAnyOrderElementsOf(
                        Api.types().stream().map(Class::getName).collect(Collectors.toSet()));
    }

    @Test
    void theReadersThatAPackageOffersNeedAHiddenTypeAndAreLeftOutOfTheJavadoc() {
        assertThat(Api.readers()).isNotEmpty().allSatisfy(type -> {
            assertThat(type.getConstructors()).isEmpty();
            assertThat(type.getDeclaredMethods())
                    .allMatch(method -> List.of(method.getParameterTypes()).contains(Node.class));
            assertThat(type.getFields()).allMatch(field -> field.getType() == GameReader.class);
            assertThat(Vectors.read(Path.of("src/main/java", type.getName().replace('.', '/') + ".java")))
                    .contains("@hidden");
        });
    }
}
