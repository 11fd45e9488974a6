package io.github.hwatu.fuzz;

import io.github.hwatu.card.HwatuException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;

/** What the fuzzers share. A reader may refuse its input with the library's own exception, and do nothing else. */
final class Fuzzing {
    private static final int LONGEST_SENTENCE = 2_000;

    private Fuzzing() {}

    interface Reading<T> {
        T read() throws IOException;
    }

    static <T> Optional<T> unlessRefused(Class<? extends HwatuException> allowed, Reading<T> reading) {
        try {
            return Optional.of(reading.read());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (HwatuException refusal) {
            if (!allowed.isInstance(refusal)) {
                throw refusal;
            }
            String sentences = refusal.getMessage() + refusal.koreanMessage();
            require(
                    sentences.length() < LONGEST_SENTENCE && sentences.chars().noneMatch(Character::isISOControl),
                    "a refusal is not safe to log: " + sentences);
            return Optional.empty();
        }
    }

    static void require(boolean holds, String fault) {
        if (!holds) {
            throw new IllegalStateException(fault);
        }
    }
}
