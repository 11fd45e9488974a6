package io.github.hwatu.bot;

import io.github.hwatu.game.Move;
import io.github.hwatu.game.View;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A bot of any game, reduced to the two things that a {@link Lineup} asks: which move it makes, and whether it claims a
 * card.
 */
final class Contender {
    final Function<View<?>, Move> choice;

    /** Whether it claims a card, asked only where it may. */
    final Predicate<View<?>> claims;

    Contender(Function<View<?>, Move> choice, Predicate<View<?>> claims) {
        this.choice = choice;
        this.claims = claims;
    }
}
