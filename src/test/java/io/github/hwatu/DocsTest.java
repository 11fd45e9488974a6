package io.github.hwatu;

import static io.github.hwatu.cli.Run.hwatu;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import io.github.hwatu.card.Card;
import io.github.hwatu.game.Setting;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.room.Room;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.testing.Vectors;
import io.github.hwatu.text.Records;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the manual to the code. */
class DocsTest {
    private static final Pattern FENCE = Pattern.compile("(?ms)^```(\\w+)\n(.*?)^```");
    private static final Pattern OVERVIEW = Pattern.compile("(?s)<pre>\\{@code\n(.*?) \\* }</pre>");
    private static final Pattern PRINTS = Pattern.compile("(?m)System\\.out\\.println\\(.*\\); +// (.*)$");
    static final String VERSION =
            Vectors.read(Path.of("pom.xml")).replaceFirst("(?s).*?<version>(.*?)</version>.*", "$1");

    @TempDir
    Path folder;

    private record Block(Path page, String language, String text) {
        DynamicTest test(Executable check) {
            return dynamicTest(
                    page + ": "
                            + text.lines()
                                    .filter(line -> !line.isBlank() && !line.startsWith("import"))
                                    .findFirst()
                                    .orElseThrow(),
                    check);
        }
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(Path.of("docs"))) {
            return Stream.concat(
                            Stream.of(Path.of("README.md"), Path.of("README.ko.md"), Path.of("CHANGELOG.md")),
                            docs.filter(page -> page.toString().endsWith(".md")).sorted())
                    .toList();
        }
    }

    private static Stream<Block> blocks(String... languages) throws IOException {
        return pages().stream()
                .flatMap(page -> FENCE.matcher(Vectors.read(page))
                        .results()
                        .map(fence -> new Block(page, fence.group(1), fence.group(2))))
                .filter(block -> List.of(languages).contains(block.language));
    }

    private static Path source(String name) {
        return Path.of("src/main/java", name.replace('.', '/') + ".java");
    }

    private static Block overview(String exported) {
        Path page = source(exported + ".package-info");
        return new Block(
                page,
                "java",
                OVERVIEW.matcher(Vectors.read(page))
                        .results()
                        .findFirst()
                        .orElseThrow()
                        .group(1)
                        .replaceAll("(?m)^ \\*", ""));
    }

    @TestFactory
    Stream<DynamicTest> everyJavaExampleRunsAndPrintsWhatItSays() throws IOException {
        return Stream.concat(blocks("java"), Api.exportedPackages().stream().map(DocsTest::overview))
                .map(block -> block.test(() -> {
                    List<String> promised = PRINTS.matcher(block.text)
                            .results()
                            .map(match -> match.group(1))
                            .toList();

                    assertThat(run(block.text).lines()).containsExactlyElementsOf(promised);
                }));
    }

    /** An example with imports gets no others. */
    private String run(String example) throws IOException, ReflectiveOperationException {
        String imports = example.startsWith("import ")
                ? example.substring(0, example.indexOf("\n\n"))
                : Stream.concat(
                                Api.exportedPackages().stream(),
                                Stream.of("java.util", "java.util.stream", "java.security"))
                        .map(name -> "import " + name + ".*;")
                        .collect(Collectors.joining());
        Path file = Files.writeString(
                folder.resolve("Example.java"),
                imports + "public class Example { public static void run(java.io.PrintStream out) throws Exception {\n"
                        + example.replace(imports, "").replace("System.out", "out") + "}}");
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        output,
                        output,
                        "-encoding",
                        "UTF-8",
                        "-proc:none",
                        "-cp",
                        example.contains("import com.") ? System.getProperty("java.class.path") : "target/classes",
                        file.toString());
        assertThat(status).as(output.toString(UTF_8)).isZero();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            loader.loadClass("Example")
                    .getMethod("run", PrintStream.class)
                    .invoke(null, new PrintStream(output, true, UTF_8));
        }
        return output.toString(UTF_8);
    }

    /** In a transcript of a game, the lines after a prompt are what the person types, and the game goes on after it. */
    @TestFactory
    Stream<DynamicTest> everyTranscriptIsWhatTheCommandPrints() throws IOException {
        return blocks("console")
                .map(block -> block.test(() -> {
                    for (String transcript :
                            block.text.substring("$ hwatu ".length()).split("(?m)^\\$ hwatu ", -1)) {
                        String command = transcript.substring(0, transcript.indexOf('\n'));
                        String shown = transcript.substring(command.length() + 1);
                        String typed = shown.lines()
                                .filter(line -> line.startsWith("> "))
                                .map(line -> line.substring(2) + "\n")
                                .collect(Collectors.joining());

                        String printed = hwatu(command, typed).out();

                        assertThat(typed.isEmpty() ? printed : printed.substring(0, printed.lastIndexOf("\n\n") + 1))
                                .isEqualTo(shown.replaceAll("(?m)^> .*\n", "> "));
                    }
                }));
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "README.ko.md"})
    void theReadmeBuildsAndPrintsTheWorkedBill(String file) {
        String readme = Vectors.read(Path.of(file));
        String command =
                readme.replaceFirst("(?s).*?-Pjar\njava -jar target/hwatu-rules-" + VERSION + ".jar (.*?)\n.*", "$1");

        assertThat(hwatu(command).out()).contains("80", "8,000");
        assertThat(readme)
                .contains(
                        "```text\n" + hwatu(command).out() + "```",
                        "<version>" + VERSION + "</version>",
                        "io.github.hwatu:hwatu-rules:" + VERSION);
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "README.ko.md", "docs/optional/web.md"})
    void thePagesAddressHasThePortThatTheBuildServesItOn(String file) {
        String port = Vectors.read(Path.of("pom.xml")).replaceFirst("(?s).*<port>(.*?)</port>.*", "$1");

        assertThat(Vectors.read(Path.of(file))).contains("`http://localhost:" + port + "/`");
    }

    @Test
    void theSheetThatIsShownIsTheOneThatIsSettled() {
        assertThat(Vectors.read(Path.of("docs/optional/sheets.md")))
                .contains(Vectors.read(Path.of("docs/evening.txt")));
    }

    @Test
    void everyCardsEnglishNameIsListed() {
        assertThat(Vectors.read(Path.of("docs/reference/cards.md")))
                .contains(Stream.of(Card.values())
                        .map(card -> "`" + card.englishName() + "`")
                        .toList());
    }

    @Test
    void everyPictureIsThere() throws IOException {
        List<Path> pictures = pages().stream()
                .flatMap(page -> Pattern.compile("<img src=\"(.*?)\"")
                        .matcher(Vectors.read(page))
                        .results()
                        .map(found -> page.resolveSibling(found.group(1))))
                .distinct()
                .toList();

        assertThat(pictures).isNotEmpty().allMatch(Files::exists);
    }

    @TestFactory
    Stream<DynamicTest> everyRecordAndSheetOpens() throws IOException {
        return blocks("hwatu", "sheet")
                .map(block -> block.test(() -> {
                    if (block.text.contains("\nmatch ")) {
                        assertThat(Records.write(Records.readMatch(block.text))).isEqualTo(block.text);
                    } else {
                        assertThat(hwatu(block.language.equals("sheet") ? "settle" : "check", block.text)
                                        .status())
                                .isZero();
                    }
                }));
    }

    @TestFactory
    Stream<DynamicTest> everyJournalRestores() throws IOException {
        return blocks("journal")
                .map(block -> block.test(
                        () -> assertThat(Room.restore(block.text).journal()).isEqualTo(block.text)));
    }

    /** The anchors that GitHub gives a page's headings. */
    private static Stream<String> anchors(Path page) {
        return Vectors.read(page)
                .lines()
                .filter(line -> line.matches("#+ .*"))
                .map(heading -> heading.replaceFirst("#+ ", "")
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\d -]", "")
                        .replace(' ', '-'));
    }

    @Test
    void theIndexListsEveryPage() throws IOException {
        Path index = Path.of("docs/README.md");
        List<String> links = pages().stream()
                .filter(page -> page.startsWith("docs") && !page.equals(index))
                .map(page ->
                        "](" + page.subpath(1, page.getNameCount()).toString().replace('\\', '/') + ")")
                .toList();

        assertThat(Vectors.read(index)).contains(links);
    }

    @Test
    void everyLinkLeadsSomewhere() throws IOException {
        for (Path page : pages()) {
            Pattern.compile("]\\(([^)#]*)#?([^)]*)\\)")
                    .matcher(Vectors.read(page))
                    .results()
                    .forEach(link -> {
                        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                        assertThat(target).exists();
                        if (!link.group(2).isEmpty()) {
                            assertThat(anchors(target))
                                    .as("%s, from %s", target, page)
                                    .containsOnlyOnce(link.group(2));
                        }
                    });
        }
    }

    @Test
    void theTableOfSettingsIsTheLibrarysList() throws IOException {
        List<String> rows = Stream.of(GwangpalgiRules.forPlayers(4), Tables.FOUR)
                .flatMap(rules -> rules.settings().stream())
                .map(setting -> {
                    Stream<Setting> inMatgo = Tables.MATGO.settings().stream()
                            .filter(each -> each.name().equals(setting.name()));
                    String standard = Stream.concat(inMatgo, Stream.of(setting))
                            .map(Setting::standard)
                            .distinct()
                            .collect(Collectors.joining("; "));
                    return "| `" + setting.name() + "` | " + standard + " | " + setting.valuesInShort() + " | "
                            + setting.englishDescription() + " |";
                })
                .toList();
        Files.write(Path.of("target/settings.md"), rows);

        assertThat(Vectors.read(Path.of("docs/reference/house-rules.md"))
                        .lines()
                        .filter(line -> line.matches("\\| `[a-z-]+` \\| .*")))
                .as("The manual's rows are in target/settings.md")
                .containsExactlyElementsOf(rows);
    }

    @Test
    void everyExportedNameHasItsJavadoc() throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            JavacTask task = (JavacTask) compiler.getTask(
                    null,
                    files,
                    null,
                    List.of("-proc:none"),
                    null,
                    files.getJavaFileObjectsFromPaths(Api.types().stream()
                            .map(type -> source(type.getName()))
                            .toList()));
            for (CompilationUnitTree unit : task.parse()) {
                ClassTree type = (ClassTree) unit.getTypeDecls().get(0);
                Stream<Tree> names = Stream.concat(
                        Stream.of(type), type.getMembers().stream().filter(member -> needsJavadoc(member, type)));

                assertThat(names)
                        .allMatch(
                                name -> Trees.instance(task).getDocComment(TreePath.getPath(unit, name)) != null,
                                "have Javadoc");
            }
        }
    }

    private static boolean needsJavadoc(Tree member, ClassTree type) {
        ModifiersTree modifiers = member instanceof MethodTree method
                ? method.getModifiers()
                : member instanceof VariableTree field ? field.getModifiers() : null;
        return modifiers != null
                && !modifiers.toString().contains("@Override")
                && (type.getKind() == Tree.Kind.INTERFACE
                        || modifiers.getFlags().contains(Modifier.PUBLIC));
    }
}
