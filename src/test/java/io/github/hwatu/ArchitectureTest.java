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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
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
            "cli");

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
            assertThat(used(room)).as(room).noneMatch(used -> used.matches(".*(gostop|ppong|table).*"));
        }
    }

    /** A game's part in a service has the game's name, or is listed here. */
    private static final Map<String, String> PARTS_UNDER_OTHER_NAMES = Map.of(
            "table", "Entry ScoreSheet SheetRow SheetTerms",
            "text.words", "Receipt",
            "text.sheet", "Headings Segment NamedPlayers TypedWin",
            "text.games", "BillJson",
            "bot",
                    "BeginnerBot Caps CardFeatures CasualBot Features GoOrStop GreedyBot Judge LookAhead MoveReason OwnSetProgress QuickBot RankedMove Reasons ReasonWords Search SeatingFutures SetFeatures Sight Tells Weights",
            "cli", "BillCommand");

    /** Each service's one list of the parts. */
    private static final List<String> LISTS =
            List.of("TablePart", "Formats", "SheetReader", "BotPart", "RoomPart", "CommandPart", "Hwatu");

    /** These name a game in released signatures, such as {@code Records.readGoStop}, or read and write what those give. */
    private static final List<String> DOORS = List.of(
            "Records",
            "Json",
            "Wording",
            "Review",
            "Sampler",
            "Tournament",
            "Room",
            "Message",
            "MessageParts",
            "MessageJson",
            "MessageReader");

    /** Every game that is played for coins uses {@code Stakes}, which was released in Go-Stop's package. */
    private static final Pattern A_GAME =
            Pattern.compile("\\b(GoStop|Gwangpalgi|Ppong)|hwatu\\.(gostop\\.(?!score\\.Stakes)|ppong\\.)");

    @Test
    void noServiceNamesAGameOutsideThatGamesPart() throws IOException {
        List<String> naming = new ArrayList<>();
        for (String room : ROOMS.subList(ROOMS.indexOf("table"), ROOMS.size())) {
            List<String> parts =
                    List.of(PARTS_UNDER_OTHER_NAMES.getOrDefault(room, "").split(" ", -1));
            code(ROOT.resolve(room.replace('.', '/'))).forEach((name, code) -> {
                if (A_GAME.matcher(code).find() && !A_GAME.matcher(name).find() && !parts.contains(name)) {
                    naming.add(name);
                }
                if (DOORS.contains(name) || LISTS.contains(name)) {
                    assertThat(code).as(name).doesNotContainPattern("instanceof (GoStop|Gwangpalgi|Ppong|ScoreSheet)");
                }
            });
        }

        assertThat(naming).containsExactlyInAnyOrderElementsOf(Lists.concat(LISTS, DOORS));
    }

    /** Each class's source by its name, without comments. */
    private static Map<String, String> code(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(Files::isRegularFile)
                    .collect(Collectors.toMap(
                            file -> file.getFileName().toString().replace(".java", ""),
                            file -> Vectors.read(file).replaceAll("(?s)/\\*.*?\\*/", "")));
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

    /** TeaVM compiles each of these, and then gives another result than the JVM in silence. See the page on contributing. */
    @ParameterizedTest
    @CsvSource(delimiterString = " as in ", textBlock = """
                    \\.distinct\\(\\) as in stream.distinct()
                    \\)\\{\\d+,\\d*} as in (?:,[0-9]{3}){1,5}
                    \\[\\^(\\\\\\\\]|[^]\\n])*\\\\\\\\[pP]\\{ as in [^0-9)\\\\]\\\\p{L}]
                    """)
    void nothingIsUsedThatTeavmGetsWrong(String regex, String example) throws IOException {
        Pattern wrong = Pattern.compile(regex);

        assertThat(example).containsPattern(wrong);
        for (String room : ROOMS.subList(0, ROOMS.indexOf("cli"))) {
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
    void noProgramCanUseTheReadersThatAPackageOffers() {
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
