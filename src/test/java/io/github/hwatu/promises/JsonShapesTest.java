package io.github.hwatu.promises;

import static io.github.hwatu.cli.Run.hwatu;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.hwatu.AnyWin;
import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.room.Evenings;
import io.github.hwatu.room.Message;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.testing.Vectors;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.Records;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Every key of every shape of JSON is frozen with its types, as a line such as "matgo-view.seats[].points number". */
class JsonShapesTest {
    private static final int ROUNDS = 200;
    private static final ObjectMapper JSON = new ObjectMapper();

    @Test
    void everyKeyIsFrozenWithItsTypes() throws IOException, ReflectiveOperationException {
        Set<String> keys = keysOfToday();
        Files.write(Path.of("target/json-keys.txt"), keys);

        Set<String> frozen = Set.copyOf(Released.lines("json"));

        assertThat(frozen.stream().filter(key -> !keys.contains(key)))
                .as("released, and now gone or of another type")
                .isEmpty();
        assertThat(keys.stream().filter(key -> !frozen.contains(key)))
                .as("new, and to be added to the json file of the coming release")
                .isEmpty();
    }

    @Test
    void aKeyIsListedWithEachTypeThatItHas() throws IOException {
        Set<String> keys = new TreeSet<>();
        addKeys("view", JSON.readTree("{\"seats\":[{\"points\":7},{\"points\":\"7\"}]}"), keys);

        assertThat(keys)
                .containsExactly(
                        "view object",
                        "view.seats array",
                        "view.seats[] object",
                        "view.seats[].points number",
                        "view.seats[].points string");
    }

    private static Set<String> keysOfToday() throws IOException, ReflectiveOperationException {
        Set<String> keys = new TreeSet<>();
        for (String record : records()) {
            addKeysOfRecord(record, keys);
        }
        addKeysOfTableRules(keys);
        addKeysOfMessages(keys);
        addKeysOfWins(keys);
        for (String line : Released.lines("commands")) {
            String command = line.substring(line.indexOf('\t') + 1);
            if (command.contains(" --json")) {
                addKeys(
                        "hwatu-" + command.substring(0, command.indexOf(' ')),
                        JSON.readTree(hwatu(command).out()),
                        keys);
            }
        }
        return keys;
    }

    private static void addKeysOfRecord(String record, Set<String> keys) throws IOException {
        for (Map.Entry<String, String> written : Transcript.of(record)) {
            if (!written.getKey().equals("text")) {
                addKeys(written.getKey(), JSON.readTree(written.getValue()), keys);
            }
        }
    }

    private static void addKeysOfWins(Set<String> keys) throws IOException {
        Random random = new Random(1);
        for (int count = 0; count < ROUNDS; count++) {
            addKeys("win", JSON.readTree(Json.of(AnyWin.of(random))), keys);
        }
    }

    /** Its view and its events are listed under their own names. */
    private static void addKeysOfMessages(Set<String> keys) throws IOException {
        for (Message message : Evenings.messages()) {
            ObjectNode json = (ObjectNode) JSON.readTree(message.toJson());
            json.putArray("events");
            message.view().ifPresent(view -> json.putObject("view"));
            addKeys("message", json, keys);
        }
    }

    private static void addKeysOfTableRules(Set<String> keys) throws IOException {
        for (String file : List.of("gostop-table", "gostop-own", "gwangpalgi-table", "ppong-table")) {
            for (Round<?> over : Vectors.rounds(file)) {
                addKeysOfRecord(Records.write(over), keys);
                addKeys("table", JSON.readTree(Json.ofRules(over.rules())), keys);
                if (over instanceof GoStopRound round) {
                    addKeys("cues", JSON.readTree(Json.ofCues(Cue.between(round.at(0), round))), keys);
                    addKeys(
                            "bill",
                            JSON.readTree(Json.of(ScoreCalculator.of(round.rules())
                                    .bill(Win.ofPoints(7))
                                    .withPurse(0, 5))),
                            keys);
                    List<Long> purses = Collections.nCopies(round.rules().players(), 50L);
                    addKeys(
                            "settlement",
                            JSON.readTree(
                                    Json.of(Settlement.of(round, Stakes.of(10).withLimit(90), purses))),
                            keys);
                    addKeys("settlement", JSON.readTree(Json.of(Settlement.of(round, Stakes.of(10)))), keys);
                }
            }
        }
    }

    /** The released jar deals them, so that they stay the same rounds whatever settings are added. */
    private static List<String> records() throws IOException, ReflectiveOperationException {
        List<String> records = new ArrayList<>();
        try (URLClassLoader loader = Released.loader()) {
            Method anyRecord = loader.loadClass(Transcript.class.getName()).getMethod("anyRecord", long.class);
            for (long seed = 0; seed < ROUNDS; seed++) {
                records.add((String) anyRecord.invoke(null, seed));
            }
        }
        return records;
    }

    /** A bill or a result has the same keys wherever it stands, so each is listed once, under its own name. */
    private static void addKeys(String path, JsonNode value, Set<String> keys) {
        keys.add(path + " " + value.getNodeType().name().toLowerCase(Locale.ROOT));
        if (value.isArray()) {
            value.forEach(item -> addKeys(path + "[]", item, keys));
        }
        if (value.isObject()) {
            String result = path.endsWith(".result") && !path.endsWith(".play.result")
                    ? path.substring(0, path.indexOf('-')) + "-result"
                    : path;
            String shape = path.endsWith(".bill") || path.endsWith(".forfeitBills[]") ? "bill" : result;
            value.properties()
                    .forEach(key -> addKeys(
                            shape + "." + (path.endsWith(".rules") ? "*" : key.getKey()), key.getValue(), keys));
        }
    }
}
