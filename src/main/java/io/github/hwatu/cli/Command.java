package io.github.hwatu.cli;

import io.github.hwatu.card.HwatuFormatException;
import java.io.IOException;
import java.util.List;

/** One word after {@code hwatu}. It refuses bad input with an {@link IllegalArgumentException}. */
interface Command {
    int OK = 0;

    /** An illegal move, a wrong result or a broken commitment. */
    int FAULT = 1;

    /** Input that can't be read. */
    int UNREADABLE = 2;

    static IllegalArgumentException unreadable(String file, HwatuFormatException fault) {
        return new IllegalArgumentException(file + ":" + fault.line() + ": " + fault.reason(), fault);
    }

    static IllegalArgumentException unreadable(String file, IOException failure) {
        return new IllegalArgumentException(file + ": " + Platform.cause(failure), failure);
    }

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
