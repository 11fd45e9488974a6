package io.github.hwatu.jackson;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FormsTest {
    private static final List<String> PACKAGES = List.of(
            "card", "game", "gostop.rules", "gostop.score", "gostop.play", "ppong", "table", "text", "bot", "room");

    /** Only the command writes these, with keys that the value by itself does not have. */
    private static final List<String> OF_THE_COMMAND =
            List.of("Review", "ReviewedChoice", "ReviewedClaim", "PpongHand");

    @Test
    void everyTypeThatTheSchemaNamesHasAFormOfItsOwn() throws IOException {
        List<Class<?>> named = new ArrayList<>();
        new ObjectMapper()
                .readTree(new File("../docs/hwatu.schema.json"))
                .get("$defs")
                .fieldNames()
                .forEachRemaining(shape -> named.addAll(typesNamed(shape)));

        assertThat(named)
                .hasSizeGreaterThan(60)
                .filteredOn(type -> Forms.of(type).orElseThrow().type() == Object.class)
                .extracting(Class::getSimpleName)
                .containsExactlyInAnyOrderElementsOf(OF_THE_COMMAND);
    }

    private static List<Class<?>> typesNamed(String name) {
        return PACKAGES.stream()
                .<Class<?>>map(
                        each -> Class.forName(FormsTest.class.getModule(), "io.github.hwatu." + each + "." + name))
                .filter(type -> type != null)
                .toList();
    }
}
