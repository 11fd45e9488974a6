package io.github.hwatu.game;

import java.util.Locale;

/**
 * The kind of a move, event, result or the like. Each is an enum constant, and more may come: keep a default branch.
 */
public interface Kind {
    /** Returns the name of the enum constant. */
    String name();

    /** Returns the stable id that text and JSON use: the name in small letters, with hyphens. */
    default String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
