package io.github.hwatu.cli;

import io.github.hwatu.cli.support.Platform;
import java.util.List;

/** The jar's entry point. */
public final class Main {
    private Main() {}

    /** Runs the command, and exits with its status. */
    public static void main(String[] args) {
        List<String> arguments = List.of(args);
        System.exit(Hwatu.run(arguments, Platform.terminal(arguments.contains("--json"))));
    }
}
