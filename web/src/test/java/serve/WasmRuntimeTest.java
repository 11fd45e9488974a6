package serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WasmRuntimeTest {
    private static String original() throws IOException {
        return Files.readString(Path.of("target/teavm/classes.wasm-runtime.js"));
    }

    @Test
    void theRuntimeCompilesNoTextAndSaysThatItWasChanged() throws IOException {
        assertThat(original()).contains("new Function");

        assertThat(WasmRuntime.withFixedFunctions(original()))
                .doesNotContain("new Function")
                .contains("Apache License 2.0", "Changed by hwatu-rules");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new Function(\"a\", \"return -a;\")",
                "new Function(\n  \"a\",\n  `return -a;`\n  )",
                "Function(\"return this\")",
                "Reflect.construct(Function, [text])",
                "(0, eval)(text)"
            })
    void aCallThatALaterTeavmAddsStopsTheBuild(String call) throws IOException {
        String later = original() + call + ";\n";

        assertThatIllegalArgumentException()
                .isThrownBy(() -> WasmRuntime.withFixedFunctions(later))
                .withMessageContainingAll("fixed-functions.js", call);
    }
}
