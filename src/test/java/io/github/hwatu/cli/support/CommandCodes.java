package io.github.hwatu.cli.support;

import io.github.hwatu.testing.Codes;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/** The command's table of faults, for tests outside its package. */
public final class CommandCodes {
    private static final Object[] SLOTS = {"{0}", "{1}", "{2}", "{3}"};

    private CommandCodes() {}

    public static Map<String, Codes.Sentences> sentences() {
        return Arrays.stream(CommandFault.values())
                .collect(Collectors.toMap(
                        fault -> "CommandFault." + fault.name(),
                        fault -> new Codes.Sentences(
                                fault.code(), fault.english.formatted(SLOTS), fault.korean.formatted(SLOTS))));
    }
}
