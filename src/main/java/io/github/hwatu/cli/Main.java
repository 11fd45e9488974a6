package io.github.hwatu.cli;

/** The jar's entry point. */
public final class Main {
    private Main() {}

    /** Runs the command, and exits with its status. */
    public static void main(String[] args) {
        Terminal terminal = Platform.terminal();
        System.exit(Hwatu.run(Platform.arguments(args), terminal));
    }
}
