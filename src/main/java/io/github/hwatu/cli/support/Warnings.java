package io.github.hwatu.cli.support;

import io.github.hwatu.card.Warning;
import java.util.List;

/** Prints a command's warnings on standard error, and gives the exit status that they bring. */
public final class Warnings {
    public static final String STRICT = "--strict";

    private final Terminal terminal;
    private final boolean strict;
    private boolean any;

    public Warnings(Arguments arguments, Terminal terminal) {
        this.terminal = terminal;
        this.strict = arguments.has(STRICT);
    }

    /** Prints warnings about a file. */
    public void print(String file, List<Warning> warnings) {
        warnings.forEach(warning ->
                print(Terminal.nameOf(file, terminal.wording().isKorean()) + ":" + warning.line() + ": ", warning));
    }

    /** Prints warnings about the command line. */
    public void print(List<Warning> warnings) {
        warnings.forEach(warning -> print("", warning));
    }

    private void print(String place, Warning warning) {
        any = true;
        // What is on standard output comes first, so that on a terminal the warnings are the last thing seen.
        terminal.out().flush();
        terminal.err()
                .print("hwatu: " + place
                        + terminal.say("경고: " + warning.koreanMessage(), "warning: " + warning.message()) + "\n");
    }

    public int status() {
        return strict && any ? Command.FAULT : Command.OK;
    }
}
