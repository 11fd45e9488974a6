package web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.hwatu.card.Card;
import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.ppong.PpongResult;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.table.HouseTerms;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import page.Bridge;

/** The Java behind the web page, on the JVM, where many more rounds can be played than by clicking. */
class BridgeTest {
    private static final ObjectMapper MAPPER = new ObjectMapper();
    private static final int SEEDS = 12;

    private static JsonNode call(String... words) throws IOException {
        JsonNode answer = MAPPER.readTree(Bridge.call(words, done -> {}));
        assertThat(answer.has("value")).as("%s", answer).isTrue();
        return answer.get("value");
    }

    private static JsonNode onward(String name, JsonNode frame, String move) throws IOException {
        return call(
                name,
                "match",
                frame.get("match").asText(),
                "level",
                "3",
                "move",
                move,
                "passes",
                frame.get("passes").asText());
    }

    /** Every frame of a round in which the person picks at random among what is offered, or passes. */
    private static List<JsonNode> round(String preset, String rules, int seed) throws IOException {
        Random random = new Random(seed);
        JsonNode frame = call(
                "start", "preset", preset, "players", "4", "rules", rules, "level", "3", "seed", String.valueOf(seed));
        List<JsonNode> frames = new ArrayList<>(List.of(frame));
        while (!frame.has("outcome")) {
            JsonNode choices = frame.get("choices");
            boolean passes = choices.isEmpty() || (frame.get("mayPass").asBoolean() && random.nextBoolean());
            frame = passes
                    ? onward("opponent", frame, "")
                    : onward(
                            "move",
                            frame,
                            choices.get(random.nextInt(choices.size()))
                                    .get("move")
                                    .asText());
            frames.add(frame);
        }
        return frames;
    }

    private static Round<?> roundOf(JsonNode frame) {
        return Records.readMatch(frame.get("match").asText()).round().orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({"matgo, ''", "online, ''", "gostop, ''", "gostop, shodang=on gukjin=asked"})
    void aFrameNamesNoCardOfTheStockOrOfAnotherHand(String preset, String rules) throws IOException {
        for (int seed = 0; seed < SEEDS; seed++) {
            for (JsonNode frame : round(preset, rules, seed)) {
                GoStopRound round = (GoStopRound) roundOf(frame);
                List<Card> hidden = new ArrayList<>(round.stock().toList());
                for (int seat = 1; seat < round.rules().players(); seat++) {
                    round.hand(seat).minus(round.viewFor(0).knownInHand(seat)).forEach(hidden::add);
                }
                ObjectNode drawn = frame.deepCopy();
                // A cue names the cards that a set still lacks, wherever they are.
                drawn.remove(List.of("match", "record", "beats"));
                String flown = frame.findParents("flight").toString();
                assertThat(hidden)
                        .noneMatch(card -> Pattern.compile("\\b" + card + "\\b")
                                .matcher(drawn + flown)
                                .find());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"matgo", "room", "gostop", "ppong", "nairong"})
    void theFlightsOfAMoveLeadFromOneSceneToTheNext(String preset) throws IOException {
        for (int seed = 0; seed < SEEDS; seed++) {
            List<JsonNode> frames = round(preset, "", seed);
            for (int at = 1; at < frames.size(); at++) {
                List<String> places = places(frames.get(at - 1).get("scene"));
                for (JsonNode flight : frames.get(at).findValues("flight")) {
                    for (int card = 0; card < flight.get("count").asInt(); card++) {
                        assertThat(places.remove(place(flight.get("from")))).isTrue();
                        places.add(place(flight.get("to")));
                    }
                }
                assertThat(places)
                        .containsExactlyInAnyOrderElementsOf(
                                places(frames.get(at).get("scene")));
            }
        }
    }

    private static String place(JsonNode place) {
        String zone = place.get("zone").asText();
        return zone.equals("hand") || zone.equals("pile") ? zone + place.get("seat") : zone;
    }

    /** A place for each card of the scene. */
    private static List<String> places(JsonNode scene) {
        List<String> places =
                new ArrayList<>(Collections.nCopies(scene.get("stock").asInt(), "stock"));
        places.addAll(Collections.nCopies(scene.get("floor").size(), "floor"));
        for (int seat = 0; seat < scene.get("seats").size(); seat++) {
            JsonNode cards = scene.get("seats").get(seat);
            places.addAll(Collections.nCopies(cards.get("handSize").asInt(), "hand" + seat));
            places.addAll(Collections.nCopies(cards.get("pile").size(), "pile" + seat));
        }
        return places;
    }

    @ParameterizedTest
    @CsvSource({
        "matgo, '', 2",
        "room, '', 2",
        "gostop, shodang=on gukjin=asked, 2",
        "gwangpalgi, '', 4",
        "ppong, '', 40",
        "ppong, stop-quorum=none stop-limit=30, 40",
        "nairong, '', 12"
    })
    void undoAfterAnyChoiceReturnsToTheFrameWhereItWasMade(String preset, String rules, int seeds) throws IOException {
        for (int seed = 0; seed < seeds; seed++) {
            for (JsonNode frame : round(preset, rules, seed)) {
                for (JsonNode next : afterEachChoice(frame)) {
                    while (next.get("choices").isEmpty() && !next.has("outcome")) {
                        next = onward("opponent", next, "");
                    }
                    assertThat(onward("undo", next, "")).isEqualTo(onward("resume", frame, ""));
                }
            }
        }
    }

    private static List<JsonNode> afterEachChoice(JsonNode frame) throws IOException {
        List<JsonNode> frames = new ArrayList<>();
        for (JsonNode choice : frame.get("choices")) {
            frames.add(onward("move", frame, choice.get("move").asText()));
        }
        if (frame.get("mayPass").asBoolean()) {
            frames.add(onward("opponent", frame, ""));
        }
        return frames;
    }

    @ParameterizedTest
    @CsvSource({"ppong, ''", "ppong, stop-quorum=none stop-limit=30 stop-scores=zero bagaji-penalty=50", "nairong, ''"})
    void aButtonOfPpongNamesTheScoreThatItBrings(String preset, String rules) throws IOException {
        int endings = 0;
        for (int seed = 0; seed < 40; seed++) {
            for (JsonNode frame : round(preset, rules, seed)) {
                for (JsonNode choice : frame.get("choices")) {
                    String note = choice.get("note").asText();
                    PpongRound after = (PpongRound)
                            roundOf(onward("move", frame, choice.get("move").asText()));
                    assertThat(note).isNotEmpty();
                    if (after.isOver() && after.result().get().endedBy().equals(OptionalInt.of(0))) {
                        PpongResult result = after.result().get();
                        assertThat(note)
                                .containsPattern(" " + result.scores().get(0).points() + "\\b");
                        result.discarder()
                                .ifPresent(seat -> assertThat(note)
                                        .endsWith(
                                                "+" + result.scores().get(seat).penalty()));
                        endings++;
                    }
                }
            }
        }
        assertThat(endings).isPositive();
    }

    @Test
    void everyHintOfPpongGivesAReasonForSomethingThatIsOffered() throws IOException {
        Set<String> advised = new HashSet<>();
        for (int seed = 0; seed < 300; seed++) {
            for (JsonNode frame : round("ppong", seed % 2 == 0 ? "" : "stop-quorum=none stop-limit=30", seed)) {
                if (!frame.get("choices").isEmpty()) {
                    JsonNode best = onward("hint", frame, "").get("advice").get(0);
                    String move = best.get("move").asText();
                    assertThat(best.get("why").asText()).isNotBlank();
                    assertThat(
                                    move.isEmpty()
                                            ? frame.get("mayPass").asBoolean()
                                            : frame.get("choices")
                                                    .findValuesAsText("move")
                                                    .contains(move))
                            .isTrue();
                    advised.add(best.get("kind").asText());
                }
            }
        }
        assertThat(advised).contains("draw", "discard", "ppong", "stop", "");
    }

    private static JsonNode lastFrame(String preset, String stake, String purse) throws IOException {
        String match = round(preset, "", 1).stream()
                .reduce((earlier, later) -> later)
                .get()
                .get("match")
                .asText();
        return call("resume", "match", match, "level", "3", "stake", stake, "purse", purse);
    }

    private static JsonNode lastStep(String record) throws IOException {
        return call(
                "step",
                "text",
                record,
                "at",
                String.valueOf(Records.read(record).round().moveCount()));
    }

    @ParameterizedTest
    @CsvSource({"matgo", "gostop", "gwangpalgi"})
    void aPurseThatCutsAPaymentAndEndsTheGameIsNamedInPlayAndInReplay(String preset) throws IOException {
        JsonNode frame = lastFrame(preset, "1000", "700");

        JsonNode payout = frame.get("payout");
        assertThat(payout.get("receipt").findValuesAsText("id")).contains("all-in");
        assertThat(payout.get("notes").toString()).contains("no coins left, so the game is over");
        assertThat(frame.get("mayDeal").asBoolean()).isFalse();
        assertThat(lastStep(frame.get("record").asText()).get("payout")).isEqualTo(payout);
    }

    @Test
    void aRoundThatIsPaidInFullNeedsNoSecondReceipt() throws IOException {
        JsonNode payout = lastFrame("matgo", "1", "1000000").get("payout");

        assertThat(payout.has("receipt")).isFalse();
        assertThat(payout.get("notes")).isEmpty();
    }

    @Test
    void aRecordWithTooManyCoinsToCountIsReplayedInPoints() throws IOException {
        RoundRecord record = RoundRecord.of(roundOf(lastFrame("gostop", "", "")))
                .withTerms(HouseTerms.of(Stakes.of(Long.MAX_VALUE)), List.of());

        JsonNode step = lastStep(Records.writeSealed(record));

        assertThat(step.has("outcome")).isTrue();
        assertThat(step.has("payout")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"en, has no gwang, has only 2 pi", "ko, 광이 없음, 피가 2장뿐"})
    void aBillGivesItsReasonsInThePagesLanguage(String language, String gwangbak, String pibak) throws IOException {
        JsonNode bill = call(
                "count",
                "language",
                language,
                "preset",
                "matgo",
                "winner",
                "1G 3G 8G 1P 1Q 2P 2Q 3P 3Q 4P 4Q 11S",
                "loser1",
                "5P 6P");

        assertThat(bill.findValuesAsText("note")).contains(gwangbak, pibak);
    }

    @Test
    void thePageUsesNothingThatAUserCouldNot() throws IOException, URISyntaxException {
        List<String> packages = new ArrayList<>();
        try (Stream<Path> sources = Files.list(Path.of("src/main/java/page"))) {
            for (Path source : sources.toList()) {
                Pattern.compile("io\\.github\\.hwatu(\\.[a-z]+)*")
                        .matcher(Files.readString(source))
                        .results()
                        .forEach(found -> packages.add(found.group()));
            }
        }

        ModuleDescriptor library = ModuleFinder.of(Path.of(Records.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI()))
                .find("io.github.hwatu")
                .orElseThrow()
                .descriptor();

        assertThat(packages)
                .isNotEmpty()
                .isSubsetOf(library.exports().stream()
                        .map(ModuleDescriptor.Exports::source)
                        .toList());
    }
}
