package io.github.hwatu.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParticlesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "삼광 | 은 | 은",
                "쌍피 | 은 | 는",
                "'\"비광\"' | 이 | 이",
                "'\"엄마…\"' | 을 | 를",
                "열끗 | 으로 | 으로",
                "쌍피 | 으로 | 로",
                "12월 | 으로 | 로",
                "엄마 | 과 | 와",
                "1G | 이 | 가",
                "11S | 을 | 를",
                "J1 | 이 | 이",
                "J2 | 이 | 가",
                "J3 | 으로 | 으로",
                "7 | 으로 | 로",
                "10 | 은 | 은",
                "５ | 은 | 는",
                "Ann | 은 | 은",
                "Bob | 은 | 은",
                "stop | 은 | 은",
                "pibak | 이 | 이",
                "rule | 으로 | 로",
                "line | 은 | 은",
                "play | 은 | 는",
                "matgo | 은 | 는",
                "hand | 은 | 는",
                "xml | 은 | 은",
                "🎉 | 은 | 은(는)",
                "'\"\"' | 이 | 이(가)"
            })
    void aParticleFitsTheWordAsItIsRead(String word, String particle, String fitting) {
        assertThat(Particles.after(word, particle)).isEqualTo(fitting);
    }

    @Test
    void whatAPersonTypedIsNeverTakenForATemplate() {
        Phrase filled = new Phrase("{0} and {1}", "{0:과} {1}").with("{1}", new Phrase("a card", "패"));

        assertThat(filled).isEqualTo(new Phrase("{1} and a card", "{1}과 패"));
    }
}
