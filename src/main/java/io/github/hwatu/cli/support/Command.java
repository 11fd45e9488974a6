package io.github.hwatu.cli.support;

import java.util.List;

/**
 * One word after {@code hwatu}. It refuses bad input with a {@link CommandException}, or with the library's own
 * exception.
 */
public interface Command {
    int OK = 0;

    /** An illegal move, a wrong result or a broken commitment. */
    int FAULT = 1;

    /** Input that can't be read. */
    int UNREADABLE = 2;

    String name();

    /** The options that take a value. */
    List<String> options();

    /** The options that stand alone. */
    default List<String> switches() {
        return List.of();
    }

    String help(Terminal terminal);

    /** Returns the exit status. */
    int run(Arguments arguments, Terminal terminal);
}
