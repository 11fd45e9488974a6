package io.github.hwatu.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.hwatu.cli.support.Terminal;
import io.github.hwatu.text.Columns;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Objects;
import java.util.regex.Pattern;

/** One run of the command, in this JVM. */
public record Run(int status, String out, String err) {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|(\\S+)");

    /** Runs a command line, in which double quotes keep words together. */
    public static Run hwatu(String line, String input) {
        return run(line, input, false);
    }

    public static Run hwatu(String line) {
        return hwatu(line, "");
    }

    static Run run(String line, String input, boolean colour) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Hwatu.run(
                WORD.matcher(line)
                        .results()
                        .map(word -> Objects.requireNonNullElse(word.group(1), word.group(2)))
                        .toList(),
                new Terminal(
                        new ByteArrayInputStream(input.getBytes(UTF_8)),
                        UTF_8,
                        new PrintWriter(out),
                        new PrintWriter(err),
                        colour,
                        false));
        return new Run(status, out.toString(), err.toString());
    }

    public JsonNode json() throws IOException {
        return new ObjectMapper()
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .readTree(out);
    }

    void assertFits80Columns() {
        assertThat(out.replace("> ", "").lines())
                .allSatisfy(line -> assertThat(Columns.width(line)).as(line).isLessThanOrEqualTo(80));
    }
}
