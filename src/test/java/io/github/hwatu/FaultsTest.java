package io.github.hwatu;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import io.github.hwatu.game.Setting;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Phrase;
import io.github.hwatu.promises.Released;
import io.github.hwatu.testing.Codes;
import io.github.hwatu.testing.Vectors;
import io.github.hwatu.text.Games;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** Holds every table of faults: each code is its own, has both sentences, and is given what they take. */
class FaultsTest {
    private static final Map<String, Codes.Sentences> ALL = Codes.all();
    private static final Pattern SLOT = Pattern.compile("\\{([0-9])(:(은|이|을|과|으로))?}");

    /** What is quoted as it must be typed, flags, commands, cards and their letters, and the name of an encoding. */
    private static final Pattern NOT_ENGLISH = Pattern.compile(
            "\"[^\"]*\"|--[a-z-]+|hwatu( bill| ppong)?|\\bplay 명령|[0-9]*[GYTSPQ](?![A-Za-z])|J[1-3]|LC_ALL=C.UTF-8|UTF-8|utf-8|utf-16|cp949|JSON");

    @Test
    void noTwoFaultsShareACode() {
        assertThat(Stream.concat(
                        ALL.values().stream().map(Codes.Sentences::code),
                        Arrays.stream(ViolationCode.values()).map(ViolationCode::id)))
                .doesNotHaveDuplicates()
                .allMatch(code -> code.matches("[a-z]+(-[a-z]+)*"));
    }

    @Test
    void everyCodeHasASentenceInEachLanguage() {
        assertThat(ALL.values()).allSatisfy(FaultsTest::assertHasBothSentences);
    }

    @Test
    void thatCheckFailsOnAMissingSentenceAndOnEnglishInTheKorean() {
        for (Codes.Sentences lacking : List.of(
                new Codes.Sentences("a", "", "패가 없습니다"),
                new Codes.Sentences("a", "no card", ""),
                new Codes.Sentences("a", "no card", "card가 없습니다"))) {
            assertThatThrownBy(() -> assertHasBothSentences(lacking)).isInstanceOf(AssertionError.class);
        }
    }

    private static void assertHasBothSentences(Codes.Sentences fault) {
        assertThat(fault.english()).as(fault.code()).isNotBlank();
        assertThat(fault.korean()).as(fault.code()).containsPattern("[가-힣]");
        assertKorean(fault.korean());
    }

    @Test
    void theWordsThatFillASentenceAreKoreanToo() {
        assertThat(Codes.constants(Phrase.class).values())
                .isNotEmpty()
                .allSatisfy(phrase -> assertKorean(phrase.korean()));
    }

    private static void assertKorean(String sentence) {
        String rest = NOT_ENGLISH.matcher(sentence).replaceAll("");
        List<String> settings = Games.names().stream()
                .flatMap(game -> Games.rules(game).settings().stream())
                .map(Setting::name)
                .toList();

        assertThat(Pattern.compile("[A-Za-z][A-Za-z-]*").matcher(rest).results().map(MatchResult::group))
                .as(sentence)
                .isSubsetOf(settings);
        assertThat(sentence)
                .as("a particle must be chosen to fit")
                .doesNotContainPattern("\\{[0-9]}\"?(은|는|이|가|을|를|과|와|으로|로)[ ,.]");
        assertThat(SLOT.matcher(sentence).replaceAll("")).doesNotContain("{", "}");
    }

    @Test
    void everyFaultIsUsedAndIsGivenWhatItsSentencesTake() throws IOException {
        List<Path> sources;
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            sources = files.filter(Files::isRegularFile).toList();
        }
        String code = sources.stream().map(Vectors::read).collect(Collectors.joining());
        assertThat(ALL.keySet()).allMatch(code::contains, "are used");

        List<MethodInvocationTree> calls = calls(sources);
        assertThat(calls).hasSizeGreaterThan(ALL.size() / 2);
        for (MethodInvocationTree call : calls) {
            Codes.Sentences fault = ALL.get(faultOf(call));
            int taken = SLOT.matcher(fault.english() + fault.korean())
                    .results()
                    .mapToInt(slot -> Integer.parseInt(slot.group(1)) + 1)
                    .max()
                    .orElse(0);
            assertThat(call.getArguments()).as(call.toString()).hasSize(taken);
        }
    }

    private static String faultOf(MethodInvocationTree call) {
        return call.getMethodSelect().toString().replaceFirst("\\.of$", "");
    }

    private static List<MethodInvocationTree> calls(List<Path> sources) throws IOException {
        List<MethodInvocationTree> calls = new ArrayList<>();
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            JavacTask task = (JavacTask) compiler.getTask(
                    null, files, null, List.of("-proc:none"), null, files.getJavaFileObjectsFromPaths(sources));
            for (CompilationUnitTree unit : task.parse()) {
                unit.accept(
                        new TreeScanner<Void, Void>() {
                            @Override
                            public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
                                if (ALL.containsKey(faultOf(call))) {
                                    calls.add(call);
                                }
                                return super.visitMethodInvocation(call, null);
                            }
                        },
                        null);
            }
        }
        return calls;
    }

    @Test
    void everyCodeIsFrozenAndInTheManual() throws IOException {
        List<String> rows = ALL.values().stream()
                .sorted(Comparator.comparing(Codes.Sentences::code))
                .map(fault ->
                        fault.code() + "\t" + SLOT.matcher(fault.english()).replaceAll("…"))
                .toList();
        Files.write(Path.of("target/error-codes.tsv"), rows);

        assertThat(Vectors.read(Path.of("docs/error-codes.tsv")).lines())
                .as("The list is target/error-codes.tsv")
                .containsExactlyElementsOf(rows);
        // Nothing can have these faults now: the JSON of 1.0.0 is not read, a record holds any stakes, 뽕 has
        // levels, and a top row gives the order of its own columns.
        assertThat(Lists.filter(
                        Released.lines("codes"),
                        code -> !List.of(
                                        "json-says-too-little",
                                        "stakes-too-large",
                                        "level-for-ppong",
                                        "names-in-other-order")
                                .contains(code)))
                .containsExactlyInAnyOrderElementsOf(
                        ALL.values().stream().map(Codes.Sentences::code).toList());
    }

    @Test
    void theEnglishNeedsNoHangul() {
        assertThat(Stream.concat(
                        ALL.values().stream().map(Codes.Sentences::english),
                        Codes.constants(Phrase.class).values().stream().map(Phrase::english)))
                .noneMatch(sentence -> sentence.matches("(?s).*[가-힣].*"));
    }
}
