package io.github.hwatu.promises;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.Records;
import java.io.IOException;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** The JSON that the released jar writes is read today, wherever it says enough. */
class ReleasedJsonTest {
    private static final int ROUNDS = 120;

    private final Set<String> shapesRead = new TreeSet<>();
    private final Set<String> saidTooLittle = new TreeSet<>();

    @Test
    void onlyAWinWithoutItsTableSaysTooLittle() throws IOException, ReflectiveOperationException {
        try (URLClassLoader loader = Released.loader()) {
            Class<?> released = loader.loadClass(Transcript.class.getName());
            for (long seed = 0; seed < ROUNDS; seed++) {
                String record =
                        (String) released.getMethod("anyRecord", long.class).invoke(null, seed);
                List<?> then = (List<?>) released.getMethod("of", String.class).invoke(null, record);
                List<Map.Entry<String, String>> now = Transcript.of(record);
                Rules rules = Records.read(record).round().rules();
                for (int i = 0; i < now.size(); i++) {
                    assertReadsAs(now.get(i), (String) ((Map.Entry<?, ?>) then.get(i)).getValue(), rules);
                }
            }
        }
        assertThat(shapesRead).containsExactly("events", "move", "refusal", "result", "view");
        assertThat(saidTooLittle).containsExactly("events", "result");
    }

    private void assertReadsAs(Map.Entry<String, String> now, String old, Rules rules) {
        String shape = now.getKey().replaceFirst(".*-", "");
        try {
            Optional<String> again = Optional.ofNullable(
                    switch (shape) {
                        case "view" -> Json.of(Json.readView(old));
                        case "events" -> Json.ofEvents(Json.readEvents(rules, old));
                        case "result" -> Json.of(Json.readResult(rules, old));
                        case "move" -> Json.of(Json.readMove(rules, old));
                        case "refusal" -> Json.of(Json.readViolation(rules, old));
                        default -> null;
                    });
            again.ifPresent(json -> assertThat(json).isEqualTo(now.getValue()));
            again.ifPresent(json -> shapesRead.add(shape));
        } catch (HwatuFormatException refusal) {
            assertThat(refusal.code()).as(refusal.getMessage() + old).isEqualTo("json-says-too-little");
            assertThat(old.contains("\"kind\":\"stop\",\"figures\"")
                            || rules.value("nagari-cap").equals("1"))
                    .as(old)
                    .isTrue();
            saidTooLittle.add(shape);
        }
    }

    @Test
    void aPurseThatRanOutIsKnownFromWhatWasPaid() {
        Bill bill = ScoreCalculator.of(GoStopRules.matgo())
                .bill(Win.ofPoints(7))
                .withStakes(Stakes.of(100))
                .withPurse(0, 250);
        String old = Json.of(bill).replace(",\"purse\":250", "").replace(",\"byShodang\":false", "");
        assertThat(old).doesNotContain("purse", "byShodang");
        assertThat(Json.readBill(old)).isEqualTo(bill);
    }
}
