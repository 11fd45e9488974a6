package io.github.hwatu.catalog;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Rules;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The one list of the games. A further game is added here. */
public final class Catalog {
    /** Each family is one game at tables of different sizes. */
    private static final List<List<Game<?, ?, ?>>> FAMILIES =
            List.of(List.of(GoStopGame.MATGO, GoStopGame.GO_STOP, GwangpalgiGame.GWANGPALGI), List.of(PpongGame.PPONG));

    private static final List<Game<?, ?, ?>> ALL =
            FAMILIES.stream().flatMap(List::stream).collect(Collectors.toList());

    private static final List<String> NAMES = Lists.map(ALL, Game::name);

    private Catalog() {}

    public static List<String> names() {
        return NAMES;
    }

    /** The game with exactly this name. Any other name is refused. */
    public static Game<?, ?, ?> named(String name) {
        int index = NAMES.indexOf(name);
        if (index < 0) {
            throw Checks.unreadable(CatalogFaults.GAME_UNKNOWN.of(Text.quote(name), String.join(", ", NAMES)));
        }
        return ALL.get(index);
    }

    public static Game<?, ?, ?> of(Rules rules) {
        return named(rules.game());
    }

    /** The game of the same family that seats so many people, if there is one. */
    public static Optional<Game<?, ?, ?>> forPeople(Game<?, ?, ?> game, int people) {
        return FAMILIES.stream()
                .filter(family -> family.contains(game))
                .flatMap(List::stream)
                .filter(relative -> relative.seats(people))
                .findFirst();
    }

    /** Reads a move of whichever game has it. */
    public static Optional<Move> anyMove(String text) {
        for (Game<?, ?, ?> game : ALL) {
            try {
                return Optional.of(game.parseMove(text));
            } catch (HwatuFormatException notOfThisGame) {
                // The next game may know it.
            }
        }
        return Optional.empty();
    }
}
