package io.github.hwatu.cli;

import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.text.Games;
import java.util.List;

/** Reads the game, {@code --online} and each {@code --rule} into a table's rules. */
final class RuleOptions {
    private RuleOptions() {}

    /** The standard rules of a game, which must be one of those that the command is for. */
    static Rules game(String typed, Command command, List<String> games) {
        Rules rules = Games.rules(typed);
        if (!games.contains(rules.game())) {
            throw Mistake.GAME_NOT_HERE.of(command.name(), String.join(", ", games), rules);
        }
        return rules;
    }

    static GoStopRules goStop(String game, Arguments arguments) {
        return (GoStopRules) changed(Games.rules(game), arguments);
    }

    static PpongRules ppong(int players, Arguments arguments) {
        PpongRules standard = PpongRules.forPlayers(players);
        return (PpongRules) changed(
                arguments.has("--decks") ? standard.withDecks(arguments.count("--decks")) : standard, arguments);
    }

    /** The rules with any preset, and then with each {@code --rule}. */
    static Rules changed(Rules standard, Arguments arguments) {
        Rules preset = arguments.has("--online") ? GoStopRules.matgoOnline() : standard;
        if (!preset.game().equals(standard.game())) {
            throw Mistake.PRESET_OF_OTHER_GAME.of("--online", preset, standard);
        }
        return Games.withSettings(preset, arguments.all("--rule"));
    }
}
