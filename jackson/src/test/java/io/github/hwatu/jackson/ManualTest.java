package io.github.hwatu.jackson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the examples of the manual that need this module, which the library's own tests can't see. */
class ManualTest {
    private static final Path SPRING = Path.of("../src/it/spring-boot/src");

    private static String read(Path file) throws IOException {
        return Files.readString(file).replace("\r\n", "\n");
    }

    private static List<String> found(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static List<String> blocks(String fence) throws IOException {
        return found("(?ms)^```" + fence + "\n(.*?)^```", read(Path.of("../docs/reference/json.md")));
    }

    @Test
    void theExampleRunsAndPrintsWhatItSays(@TempDir Path folder) throws IOException, InterruptedException {
        assertThat(blocks("java jackson")).hasSize(1);
        String example = blocks("java jackson").get(0);
        Path source = Files.writeString(
                folder.resolve("Example.java"),
                example.replaceFirst("\n\n", "\nclass Example { public static void main(String[] args) {\n") + "}}");

        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-classpath",
                        System.getProperty("java.class.path"),
                        source.toString())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(java.getInputStream().readAllBytes(), UTF_8).lines())
                .containsExactlyElementsOf(found("println\\(.*\\); +// (.*)", example));
        assertThat(java.waitFor()).isZero();
    }

    @Test
    void theLinesForSpringAreThoseOfTheApplicationThatIsRun() throws IOException {
        String application = read(SPRING.resolve("main/java/bills/Bills.java"))
                + read(SPRING.resolve("boot3/java/bills/HwatuJson.java"));

        assertThat(blocks("java spring"))
                .hasSize(2)
                .allSatisfy(block -> assertThat(application).contains(block));
    }

    @Test
    void theDependencyHasTheVersionOfThePomAndOfTheLibrary() throws IOException {
        String version =
                found("<hwatu.version>(.*)<", read(Path.of("../projects.xml"))).get(0);

        assertThat(List.of(blocks("xml").get(0), read(Path.of("pom.xml"))))
                .allSatisfy(pom -> assertThat(pom)
                        .contains("<artifactId>hwatu-rules-jackson</artifactId>\n  <version>" + version + "<"));
    }
}
