package io.github.hwatu.promises;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Under the released settings, today's library writes what the released jar writes. JSON may only gain keys. */
class ReleasedPlayTest {
    private static final int ROUNDS = 300;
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
    void aChangedValueIsNoticedAndANewKeyIsNot() throws IOException {
        String before = "{\"seats\":[{\"points\":7}]}";

        assertThat(keeps(Map.entry("view", "{\"seats\":[{\"points\":7,\"more\":1}]}"), before))
                .isTrue();
        assertThat(keeps(Map.entry("view", "{\"seats\":[{\"points\":8}]}"), before))
                .isFalse();
        assertThat(keeps(Map.entry("view", "{\"seats\":[{}]}"), before)).isFalse();
    }

    private static boolean keeps(Map.Entry<String, String> now, String before) throws IOException {
        return now.getValue().equals(before)
                || (!now.getKey().equals("text") && keeps(JSON.readTree(now.getValue()), JSON.readTree(before)));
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
