package io.github.hwatu.game;

/**
 * A move, without its seat: the host supplies that, so a client's text can't speak for another player. {@code toString}
 * is the move's text form.
 */
public interface Move {
    /** Returns the kind, whose id is the first word of the text form. */
    Kind kind();
}
