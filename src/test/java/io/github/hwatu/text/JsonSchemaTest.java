package io.github.hwatu.text;

import static io.github.hwatu.cli.Run.hwatu;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import io.github.hwatu.AnyWin;
import io.github.hwatu.Api;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.promises.Released;
import io.github.hwatu.room.Evenings;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.testing.Vectors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Holds the schema to what the library and the command write. */
class JsonSchemaTest {
    private static final JsonNode SCHEMA = Wire.tree(Vectors.read(Path.of("docs/hwatu.schema.json")));
    private static final JsonNode SHAPES = SCHEMA.get("$defs");
    private static final SchemaRegistry REGISTRY =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    private static final Map<String, Schema> CLOSED = new ConcurrentHashMap<>();

    /** The schema lets a later release add keys. This copy allows none that it lacks. */
    private static Schema closed(String shape) {
        ObjectNode copy = SCHEMA.deepCopy();
        copy.get("$defs").forEach(each -> {
            if (each.has("properties")) {
                ((ObjectNode) each).put("additionalProperties", false);
            }
        });
        copy.remove("anyOf");
        return REGISTRY.getSchema(copy.put("$ref", "#/$defs/" + shape));
    }

    private static List<String> faults(String shape, String json) {
        return CLOSED.computeIfAbsent(shape, JsonSchemaTest::closed).validate(Wire.tree(json)).stream()
                .map(String::valueOf)
                .toList();
    }

    private static void assertValid(String shape, String json) {
        assertThat(faults(shape, json)).as(json).isEmpty();
    }

    @Property(seed = "21", tries = 60)
    void allThatARandomRoundWritesIsValid(@ForAll long seed) {
        assertValid(Wire.anyRound(seed));
    }

    @Property(seed = "22", tries = 200)
    void soIsEveryWin(@ForAll long seed) {
        assertValid("Win", Json.of(AnyWin.of(new Random(seed))));
    }

    @Test
    void soAreTheRareSituationsOfTheTableRules() {
        Vectors.goStopRounds("gostop-table").stream()
                .filter(over ->
                        over.shodang().isPresent() || over.gukjinForGood().isPresent())
                .limit(20)
                .forEach(JsonSchemaTest::assertValid);
    }

    private static void assertValid(Round<?> over) {
        for (int count = 0; count <= over.moveCount(); count++) {
            Round<?> round = over.at(count);
            View<?> view = round.isOver() || count % 4 == 3 ? round.spectatorView() : round.viewFor(round.seatToMove());
            assertValid(view.getClass().getSimpleName(), Json.of(view));
            round.eventsFor(count % over.rules().players())
                    .forEach(event -> assertValid(event.getClass().getSimpleName(), Json.of(event)));
        }
        assertValid("View", Json.of(over.viewFor(0)));
        assertValid("Events", Json.ofEvents(over.spectatorEvents()));
        assertValid("Result", Json.of(over.result().orElseThrow()));
        assertValid("Violation", Json.of(over.check(0, "stop").orElseThrow()));
        assertValid("Rules", Json.ofRules(over.rules()));
        assertValid("Settings", Json.of(over.rules()));
        assertValid("RecordSummary", Json.of(RoundRecord.of(over).withTag("table", "설날")));
        if (over instanceof GoStopRound round) {
            assertValid("Cues", Json.ofCues(Cue.between(round.at(0), round)));
            assertValid("Settlement", Json.of(Settlement.of(round, Stakes.of(10).withLimit(90))));
            assertValid(
                    "Bill",
                    Json.of(ScoreCalculator.of(round.rules())
                            .bill(round.winIfStopped(0))
                            .withPurse(0, 9)));
        }
    }

    @Test
    void everyMessageOfARoomIsValid() {
        Evenings.messages().forEach(message -> assertValid("Message", message.toJson()));
    }

    @Test
    void allThatTheCommandPrintsIsValid() throws IOException {
        Set<String> shapes = new TreeSet<>();
        for (String line : Released.lines("commands")) {
            String command = line.substring(line.indexOf('\t') + 1);
            if (command.contains(" --json")) {
                String json = hwatu(command).out();
                String shape = json.startsWith("{\"error\"")
                        ? "ErrorOutput"
                        : command.startsWith("settle")
                                ? "Sheet"
                                : command.substring(0, 1).toUpperCase(Locale.ROOT)
                                        + command.substring(1, command.indexOf(' ')) + "Output";
                assertValid(shape, json);
                shapes.add(shape);
            }
        }
        assertThat(shapes)
                .containsExactly(
                        "BillOutput",
                        "CardsOutput",
                        "CheckOutput",
                        "ErrorOutput",
                        "PpongOutput",
                        "ReviewOutput",
                        "RulesOutput",
                        "Sheet");
    }

    @Test
    void aKeyThatTheSchemaLacksFailsAndSoDoesAMissingOrMistypedOne() {
        String view = Json.of(GoStopRound.deal(MATGO, MATGO.deck().shuffled(3L)).viewFor(0));
        assertThat(faults("GoStopView", Wire.edited(view, "/seats/0/mood", "1")))
                .singleElement()
                .asString()
                .contains("mood");
        assertThat(faults("GoStopView", Wire.edited(view, "/floor", "")))
                .singleElement()
                .asString()
                .contains("floor");
        assertThat(faults("GoStopView", Wire.edited(view, "/hand/0", "\"13G\"")))
                .singleElement()
                .asString()
                .contains("/hand/0");
        assertThat(REGISTRY.getSchema(SCHEMA).validate(Wire.tree(Wire.edited(view, "/seats/0/mood", "1"))))
                .isEmpty();
    }

    @Test
    void itIsASchemaOfItsDraftWithADescriptionForEachKey() {
        assertThat(REGISTRY.getSchema(SchemaLocation.of(SCHEMA.get("$schema").asText()))
                        .validate(SCHEMA))
                .isEmpty();
        assertThat(SHAPES).allSatisfy(shape -> {
            assertThat(shape.path("description").asText()).endsWith(".");
            assertThat(shape.path("properties"))
                    .allSatisfy(
                            key -> assertThat(key.path("description").asText()).endsWith("."));
        });
    }

    @Test
    void eachListOfKindsIsTheLibrarys() {
        List<Class<?>> listed = Api.types().stream()
                .filter(type -> Kind.class.isAssignableFrom(type) && SHAPES.has(type.getSimpleName()))
                .toList();
        assertThat(listed)
                .hasSizeGreaterThan(20)
                .allSatisfy(type -> assertThat(SHAPES.get(type.getSimpleName()).get("enum"))
                        .map(JsonNode::asText)
                        .containsExactlyElementsOf(Arrays.stream(type.getEnumConstants())
                                .map(kind -> ((Kind) kind).id())
                                .toList()));
    }
}
