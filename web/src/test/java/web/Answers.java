package web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.hwatu.game.Round;
import io.github.hwatu.text.Records;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import page.Bridge;
import tour.Vector;

/**
 * Asks the page's Java, on the JVM, what its screens would show of each test vector in both languages. It writes each
 * call with its answer as a line of JSON, and {@code same.spec.js} holds the page's two builds to those.
 */
public final class Answers {
    private static final ObjectMapper JSON = new ObjectMapper();

    private record Answered(List<String> call, String answer) {}

    private Answers() {}

    /** Takes the folder of the vectors, and the folder to write into. */
    public static void main(String[] arguments) throws IOException {
        List<Vector> vectors = Vector.allIn(Path.of(arguments[0]));
        Path folder = Files.createDirectories(Path.of(arguments[1]));
        write(vectors, folder.resolve("wasm.jsonl"));
        write(Vector.shareForJavaScript(vectors), folder.resolve("js.jsonl"));
    }

    private static void write(List<Vector> vectors, Path file) throws IOException {
        try (Writer out = Files.newBufferedWriter(file, UTF_8)) {
            for (List<String> words : vectors.stream().flatMap(Answers::calls).toList()) {
                for (String language : List.of("ko", "en")) {
                    String[] call = Stream.concat(words.stream(), Stream.of("language", language))
                            .toArray(String[]::new);
                    out.write(
                            JSON.writeValueAsString(new Answered(List.of(call), Bridge.call(call, done -> {}))) + "\n");
                }
            }
        }
    }

    private static Stream<List<String>> calls(Vector vector) {
        return switch (vector.kind()) {
            case "round" -> replay(vector.text());
            case "bill" -> Stream.of(count(vector.text().replace("none", "").split("\t", -1)));
            default -> Stream.of(List.of("settle", "text", vector.text()));
        };
    }

    /** The last step tells the whole round, and has its outcome. One in the middle has a table in play. */
    private static Stream<List<String>> replay(String record) {
        Round<?> over = Records.read(record).round();
        return Stream.of(
                List.of("open", "text", record),
                List.of("step", "text", record, "seat", "1", "at", String.valueOf(over.moveCount() / 2)),
                List.of("step", "text", record, "seat", "0", "at", String.valueOf(over.moveCount())));
    }

    /** A row of {@code bills.tsv}. */
    private static List<String> count(String[] cells) {
        List<String> call = new ArrayList<>(
                List.of("count", "preset", cells[0].equals("2") ? "matgo" : "gostop", "stake", "1,000"));
        List<String> columns = List.of("winner", "loser1", "loser2", "goes", "shakes", "bombs", "nagari", "gobak");
        for (int column = 0; column < columns.size(); column++) {
            call.addAll(List.of(columns.get(column), cells[1 + column].replace("-", "")));
        }
        return call;
    }
}
