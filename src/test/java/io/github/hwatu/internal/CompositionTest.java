package io.github.hwatu.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CompositionTest {
    private static final String PIECES =
            "a e\u0301\u00e9\u1100\u1112\u1113\u1160\u1161\u1175\u1176\u11a7\u11a8\u11c2\u11c3가각힣ㄱ\uf9e1か\u3099→";

    @Test
    void everySyllableIsComposed() {
        for (char c = '가'; c <= '힣'; c++) {
            assertThat(Composition.of(Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFD)))
                    .isEqualTo(String.valueOf(c));
        }
    }

    @Property(seed = "1", tries = 3_000)
    void anyTextComesOutAsTheJdkHasIt(@ForAll long seed) {
        String text = new Random(seed)
                .ints(6, 0, PIECES.length())
                .mapToObj(at -> PIECES.substring(at, at + 1))
                .collect(Collectors.joining());

        assertThat(Composition.of(text)).isEqualTo(Normalizer.normalize(text, Normalizer.Form.NFC));
    }
}
