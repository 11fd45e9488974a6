package io.github.hwatu.promises;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.hwatu.room.Message;
import io.github.hwatu.room.Room;
import io.github.hwatu.testing.SeededRandom;
import io.github.hwatu.testing.Vectors;
import io.github.hwatu.text.RoundRecord;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Under the released settings, today's library writes what the released jar writes. JSON may only gain keys. */
class ReleasedPlayTest {
    private static final int ROUNDS = 300;
    private static final int JOURNALS = 40;
    private static final ObjectMapper JSON = new ObjectMapper();

    @Test
    void recordsCommitmentsViewsEventsAndResultsAreAsTheyWere() throws IOException, ReflectiveOperationException {
        try (URLClassLoader loader = Released.loader()) {
            Class<?> released = loader.loadClass(Transcript.class.getName());
            for (long seed = 0; seed < ROUNDS; seed++) {
                String record =
                        (String) released.getMethod("anyRecord", long.class).invoke(null, seed);
                List<?> then = (List<?>) released.getMethod("of", String.class).invoke(null, record);
                List<Map.Entry<String, String>> now = Transcript.of(record);

                assertThat(now).as(record).hasSameSizeAs(then);
                for (int i = 0; i < now.size(); i++) {
                    String before = (String) ((Map.Entry<?, ?>) then.get(i)).getValue();
                    assertThat(keeps(now.get(i), before))
                            .as(() -> before + " in " + record)
                            .isTrue();
                }
            }
        }
    }

    @Test
    void aJournalOfVersionOneRestoresToTheSameMessagesAndPlayGoesOn() throws IOException, ReflectiveOperationException {
        assertEachRestores(journals("journal-1", Released.JAR_OF_JOURNAL_ONE, OldRooms.class));
    }

    @Test
    void soDoesAJournalOfVersionTwo() throws IOException, ReflectiveOperationException {
        assertEachRestores(journals("journal-2", Released.JAR, ChangingRooms.class));
    }

    /** Release 1.1.0 sent a record with only the stakes. */
    @Test
    void aRecordInAnOldMessageComesToWhatWasPaid() throws IOException, ReflectiveOperationException {
        try (URLClassLoader loader = Released.loader(Released.JAR_OF_JOURNAL_ONE)) {
            for (String journal : journals("journal-1", Released.JAR_OF_JOURNAL_ONE, OldRooms.class)) {
                assertThat(recordsIn(messagesOf(journal, loader)))
                        .as(journal)
                        .isEqualTo(recordsIn(OldRooms.messagesOf(journal)));
            }
        }
    }

    private static List<Optional<RoundRecord>> recordsIn(List<String> messages) {
        return messages.stream().map(json -> Message.fromJson(json).record()).toList();
    }

    /** The frozen journals of a version, and random ones that a jar of that version writes. */
    private static List<String> journals(String folder, Path jar, Class<?> host)
            throws IOException, ReflectiveOperationException {
        try (URLClassLoader loader = Released.loader(jar);
                Stream<Path> frozen = Files.list(Path.of("src/test/resources/frozen", folder))) {
            Method anyJournal = loader.loadClass(host.getName()).getMethod("anyJournal", long.class);
            List<String> journals = new ArrayList<>(frozen.map(Vectors::read).toList());
            for (long seed = 0; seed < JOURNALS; seed++) {
                journals.add((String) anyJournal.invoke(null, seed));
            }
            return journals;
        }
    }

    private static List<String> messagesOf(String journal, ClassLoader release) throws ReflectiveOperationException {
        Method messagesOf = release.loadClass(OldRooms.class.getName()).getMethod("messagesOf", String.class);
        return ((List<?>) messagesOf.invoke(null, journal))
                .stream().map(String.class::cast).toList();
    }

    private static void assertEachRestores(List<String> journals) throws IOException, ReflectiveOperationException {
        try (URLClassLoader loader = Released.loader()) {
            for (String journal : journals) {
                List<String> then = messagesOf(journal, loader);
                List<String> now = OldRooms.messagesOf(journal);

                assertThat(now).as(journal).hasSameSizeAs(then);
                for (int i = 0; i < now.size(); i++) {
                    assertThat(keeps(JSON.readTree(now.get(i)), corrected(then.get(i))))
                            .as(journal)
                            .isTrue();
                }
                assertPlayGoesOn(journal);
            }
        }
    }

    /**
     * A released message with its one wrong result corrected. It announced a threat of 삼광 where only 비삼광 could follow,
     * since the pile had 비광 or no other 광 was left.
     */
    private static JsonNode corrected(String released) throws IOException {
        JsonNode message = JSON.readTree(released);
        for (JsonNode cue : message.path("cues")) {
            JsonNode held = message.at("/board/seats/" + cue.get("seat") + "/gwang");
            if (cue.get("kind").asText().equals("set-threatened")
                    && cue.get("set").asText().equals("samgwang")
                    && (held.toString().contains("12G")
                            || cue.get("cards").toString().equals("[\"12G\"]"))) {
                ((ObjectNode) cue).put("set", "bisamgwang");
            }
        }
        return message;
    }

    private static void assertPlayGoesOn(String journal) {
        Room room = Room.restore(journal);
        StringBuilder disk = new StringBuilder(journal.trim());
        for (int call = 0; call < 12 && !room.isOver(); call++) {
            Room next = room.dealObstacle().isEmpty() ? room.deal(new SeededRandom(call), 0) : clear(room);
            disk.append(next.journalSince(room.inputNumber()));
            room = next;
        }
        assertThat(List.of(Room.restore(disk.toString()), Room.restore(room.journal())))
                .containsOnly(room);
    }

    private static Room clear(Room room) {
        if (!room.leaving().isEmpty()) {
            return room.cancelLeaving(room.leaving().get(0), 0);
        }
        return switch (room.dealObstacle().orElseThrow()) {
            case WAITING_FOR_TEXTS -> room.deal(0);
            case PURSE_EMPTY -> room.setPurse(room.emptyPurses().get(0), 50, 0);
            case PERSON_AWAY -> room.seatBot(room.away().get(0), 0);
            default -> room.playOut(0);
        };
    }

    @Test
    void aChangedValueIsNoticedAndANewKeyIsNot() throws IOException {
        String before = "{\"seats\":[{\"points\":7}]}";

        assertThat(keeps(Map.entry("view", "{\"seats\":[{\"points\":7,\"more\":1}]}"), before))
                .isTrue();
        assertThat(keeps(Map.entry("view", "{\"seats\":[{\"points\":8}]}"), before))
                .isFalse();
        assertThat(keeps(Map.entry("view", "{\"seats\":[{}]}"), before)).isFalse();
    }

    private static boolean keeps(Map.Entry<String, String> now, String before) throws IOException {
        return now.getKey().equals("text")
                ? now.getValue().equals(before)
                : keeps(JSON.readTree(now.getValue()), JSON.readTree(before));
    }

    private static boolean keeps(JsonNode now, JsonNode before) {
        if (now.isObject() && before.isObject()) {
            return before.properties().stream().allMatch(key -> keeps(now.path(key.getKey()), key.getValue()));
        }
        if (now.isArray() && before.isArray() && now.size() == before.size()) {
            return IntStream.range(0, now.size()).allMatch(i -> keeps(now.get(i), before.get(i)));
        }
        return now.equals(before);
    }
}
