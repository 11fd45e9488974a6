package io.github.hwatu.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.gostop.score.Stakes;
import java.io.IOException;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The fuzzers take their own seeds, so a run starts from inputs that reach past the first check. */
class FuzzersTest {
    @Test
    void everySeedPasses() throws IOException {
        Map<String, Consumer<byte[]>> fuzzers = Map.of(
                "Json",
                JsonFuzzer::fuzzerTestOneInput,
                "Record",
                RecordFuzzer::fuzzerTestOneInput,
                "Journal",
                JournalFuzzer::fuzzerTestOneInput,
                "Sheet",
                SheetFuzzer::fuzzerTestOneInput);
        for (String name : fuzzers.keySet()) {
            assertThat(Fuzz.seeds(name))
                    .as(name)
                    .hasSizeGreaterThan(10)
                    .allSatisfy(seed -> fuzzers.get(name).accept(seed.getBytes(UTF_8)));
        }
    }

    @Test
    void anyOtherExceptionIsAFindAndSoIsASentenceThatBreaksALog() {
        assertThatThrownBy(() -> Fuzzing.unlessRefused(HwatuFormatException.class, () -> Stakes.of(-1)))
                .isExactlyInstanceOf(HwatuException.class);
        assertThatIllegalStateException()
                .isThrownBy(() -> Fuzzing.unlessRefused(HwatuFormatException.class, () -> {
                    throw new HwatuFormatException("two\nlines");
                }));
    }
}
