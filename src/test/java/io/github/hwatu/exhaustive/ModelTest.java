package io.github.hwatu.exhaustive;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.testing.Vectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ModelTest {
    @Test
    void theModelSharesNoCodeWithTheLibrary() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/java/io/github/hwatu/exhaustive/model"))) {
            assertThat(files.map(Vectors::read))
                    .isNotEmpty()
                    .noneMatch(source -> source.replace("package io.github.hwatu.exhaustive.model;", "")
                            .contains("io.github.hwatu"));
        }
    }
}
