package io.github.hwatu.cli.play;

import io.github.hwatu.cli.support.Arguments;
import io.github.hwatu.cli.support.CardFaces;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import java.util.List;
import java.util.Optional;

/** What {@code hwatu play} knows of one game. */
interface PlayPart {
    /** The one list of the parts. */
    List<PlayPart> ALL = List.of(new GoStopPlayPart(), new PpongPlayPart());

    /** The part of a game; empty for one that can't be played here. */
    static Optional<PlayPart> of(Rules rules) {
        return ALL.stream()
                .filter(part -> part.playable().contains(rules.game()))
                .findFirst();
    }

    /** The games that {@code hwatu play} has. */
    List<String> playable();

    /** A game's rules, with the table and the house rules that the arguments of {@code hwatu play} give. */
    Rules table(Rules standard, Arguments arguments);

    /** Seats the person at a round, against the opponent of this name. */
    Practice<?> sitDown(Round<?> round, String opponent, long seed, CardFaces faces);
}
