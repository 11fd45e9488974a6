package io.github.hwatu.teavm;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.internal.Composition;
import io.github.hwatu.internal.Sha256;
import java.text.Normalizer;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** What TeaVM is given in place of the JDK's classes answers as they do. */
class SubstitutesTest {
    private static final String PIECES =
            "a \u00e9\u1100\u1112\u1113\u1160\u1161\u1175\u1176\u11a7\u11a8\u11c2\u11c3가각힣ㄱ→";

    private static String anyText(Random random, int length) {
        return random.ints(length, 0, PIECES.length())
                .mapToObj(at -> PIECES.substring(at, at + 1))
                .collect(Collectors.joining());
    }

    @Test
    void everySyllableIsComposed() {
        for (char c = '가'; c <= '힣'; c++) {
            assertThat(CompositionSubstitute.of(Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFD)))
                    .isEqualTo(String.valueOf(c));
        }
    }

    @Property(seed = "1", tries = 1_000)
    void anyHangulIsComposedAlike(@ForAll long seed) {
        String text = anyText(new Random(seed), 6);

        assertThat(CompositionSubstitute.of(text)).isEqualTo(Composition.of(text));
    }

    @Property(seed = "1", tries = 300)
    void anyTextHasTheSameHash(@ForAll long seed) {
        Random random = new Random(seed);
        String first = anyText(random, random.nextInt(60));
        String second = anyText(random, random.nextInt(60));

        assertThat(new Sha256Substitute().add(first).add(second).finishInHex())
                .isEqualTo(new Sha256().add(first + second).finishInHex());
    }
}
