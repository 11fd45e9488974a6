package io.github.hwatu.promises;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.hwatu.room.Message;
import io.github.hwatu.room.Room;
import io.github.hwatu.testing.SeededRandom;
import io.github.hwatu.testing.Vectors;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Under the released settings, today's library writes what the released jar writes. JSON may only gain keys, and a record only its money. */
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
    void aReleasedJournalRestoresToTheSameMessagesAndPlayGoesOn() throws IOException, ReflectiveOperationException {
        try (URLClassLoader loader = Released.loader();
                Stream<Path> frozen = Files.list(Path.of("src/test/resources/frozen/journal-1"))) {
            Class<?> released = loader.loadClass(OldRooms.class.getName());
            List<String> journals = new ArrayList<>(frozen.map(Vectors::read).toList());
            for (long seed = 0; seed < JOURNALS; seed++) {
                journals.add(
                        (String) released.getMethod("anyJournal", long.class).invoke(null, seed));
            }
            for (String journal : journals) {
                List<?> then =
                        (List<?>) released.getMethod("messagesOf", String.class).invoke(null, journal);
                List<String> now = OldRooms.messagesOf(journal);
                assertThat(now).as(journal).hasSameSizeAs(then);
                for (int i = 0; i < now.size(); i++) {
                    assertThat(keeps(Map.entry("message", now.get(i)), (String) then.get(i)))
                            .as(journal)
                            .isTrue();
                    Message old = Message.fromJson((String) then.get(i));
                    assertThat(old.record())
                            .as("a record in a message of that release comes to what was paid")
                            .isEqualTo(Message.fromJson(now.get(i)).record());
                }
                assertPlayGoesOn(journal);
            }
        }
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
                ? keepsText(now.getValue(), before)
                : keeps(JSON.readTree(now.getValue()), JSON.readTree(before));
    }

    /** Only a record that has its coins may differ. */
    private static boolean keepsText(String now, String before) {
        return now.equals(before)
                || (now.contains("\ncoins ")
                        && Released.withoutTheNewMoney(now).equals(Released.withoutTheNewMoney(before)));
    }

    private static boolean keeps(JsonNode now, JsonNode before) {
        if (now.isObject() && before.isObject()) {
            return before.properties().stream()
                    .allMatch(key ->
                            isWording(key.getKey(), key.getValue()) || keeps(now.path(key.getKey()), key.getValue()));
        }
        if (now.isArray() && before.isArray() && now.size() == before.size()) {
            return IntStream.range(0, now.size()).allMatch(i -> keeps(now.get(i), before.get(i)));
        }
        boolean areTexts = now.isTextual() && before.isTextual();
        return areTexts ? keepsText(now.asText(), before.asText()) : now.equals(before);
    }

    /** English sentences had Hangul in them, and the wording of a sentence is not promised. */
    private static boolean isWording(String key, JsonNode before) {
        return List.of("reason", "message").contains(key)
                && before.asText().matches(".* .*")
                && before.asText().matches(".*[가-힣].*");
    }
}
