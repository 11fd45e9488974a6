package io.github.hwatu.text;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.catalog.Catalog;
import io.github.hwatu.catalog.Game;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.support.GameFaults;
import io.github.hwatu.game.support.GameNames;
import io.github.hwatu.game.support.RuleChanges;
import io.github.hwatu.internal.Text;
import java.util.List;
import java.util.Optional;

/** The games by name, for a host that offers them all: their rules, and a match under any of them. */
public final class Games {
    private Games() {}

    /** Returns the name of each game, as {@link Rules#game()} gives it. More may come. */
    public static List<String> names() {
        return Catalog.names();
    }

    /**
     * Returns a game's standard rules, at a table of four where the number of players can vary. The name may be typed
     * in any letter case, or in Korean.
     *
     * @throws HwatuFormatException if there is no such game
     */
    public static Rules rules(String game) {
        return named(game).standard();
    }

    /**
     * Returns a game's standard rules at a table of this size.
     *
     * @throws IllegalArgumentException if there is no such game, or it can't be played by so many
     */
    public static Rules rules(String game, int players) {
        return named(game).standard(players);
    }

    /**
     * Returns a house's rules for so many people, for a table at which people come and go. Matgo, Go-Stop and
     * gwangpalgi count as one game: the first is for two, the second for three, and the third for four to six. It is
     * empty if the game doesn't seat so many.
     *
     * <p>Each of the house's {@linkplain Rules#changes() changed settings} is carried over if the game for so many has
     * it, and the others are that game's standard. Ppong keeps a single deck for as many people as one deck serves.
     *
     * @param houseRules the house's original rules, and never what an earlier call returned: a changed setting that is
     *     standard for three would be lost on the way back to two
     */
    public static Optional<Rules> rulesFor(Rules houseRules, int people) {
        return Catalog.forPeople(Catalog.of(houseRules), people).map(found -> found.forHouse(houseRules, people));
    }

    /**
     * Returns the standard rules for so many people, as {@link #rulesFor(Rules, int)} does for a house that has changed
     * no setting.
     *
     * @throws HwatuFormatException if there is no such game
     */
    public static Optional<Rules> rulesFor(String game, int people) {
        return rulesFor(rules(game), people);
    }

    /**
     * Returns the rules with each of these settings changed, given as {@code pibak-limit=6} or {@code pibak-limit 6}.
     *
     * @throws HwatuFormatException if a name or a value is wrong, or a setting comes twice
     */
    public static <R extends Rules> R withSettings(R rules, List<String> settings) {
        RuleChanges<R> changes = new RuleChanges<>(rules);
        R changed = rules;
        for (String setting : settings) {
            String[] parts = setting.trim().split(setting.contains("=") ? "=" : " ", 2);
            if (parts.length < 2) {
                throw Checks.unreadable(GameFaults.RULE_MISSHAPEN.of(Text.quote(setting)));
            }
            changed = changes.set(parts[0].trim(), parts[1].trim());
        }
        return changed;
    }

    /** Returns a match before its first deal, which seat 0 leads. A match of 뽕 is ten rounds. */
    public static Match<?> match(Rules rules) {
        return match(rules, MatchStart.standard());
    }

    /**
     * Returns a match before its first deal.
     *
     * @throws IllegalArgumentException if the table has no seat for the leader, or the start has a length and the game
     *     has none
     */
    public static Match<?> match(Rules rules, MatchStart start) {
        return Catalog.of(rules).match(rules, start);
    }

    private static Game<?, ?, ?> named(String typed) {
        String word = TypedText.normalize(typed).replace("-", "");
        return Catalog.named(names().stream()
                .filter(game -> game.equals(word) || GameNames.of(game).korean().equals(word))
                .findFirst()
                .orElse(typed));
    }
}
