package io.github.hwatu.cli;

import io.github.hwatu.testing.Codes;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/** The command's table of faults, for tests outside its package. */
public final class Mistakes {
    private static final Object[] SLOTS = {"{0}", "{1}", "{2}", "{3}"};

    private Mistakes() {}

    public static Map<String, Codes.Sentences> sentences() {
        return Arrays.stream(Mistake.values())
                .collect(Collectors.toMap(
                        mistake -> "Mistake." + mistake.name(),
                        mistake -> new Codes.Sentences(
                                mistake.code(), mistake.english.formatted(SLOTS), mistake.korean.formatted(SLOTS))));
    }
}
