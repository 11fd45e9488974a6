package io.github.hwatu.cli;

import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.text.Games;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the game, a preset and each {@code --rule} into a table's rules. */
final class RuleOptions {
    static final String ONLINE = "--online";
    static final String ROOM = "--room";
    static final String NAIRONG = "--nairong";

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
        PpongRules rules = (PpongRules) changed(PpongRules.forPlayers(players), arguments);
        return arguments.has("--decks") ? rules.withDecks(arguments.count("--decks")) : rules;
    }

    /** The rules with any preset, and then with each {@code --rule}. */
    static Rules changed(Rules standard, Arguments arguments) {
        List<String> flags =
                Stream.of(ONLINE, ROOM, NAIRONG).filter(arguments::has).collect(Collectors.toList());
        if (flags.size() > 1) {
            throw Mistake.TWO_PRESETS.of(String.join(", ", flags));
        }
        Rules preset = flags.isEmpty() ? standard : preset(flags.get(0), standard.players());
        if (!preset.game().equals(standard.game())) {
            throw Mistake.PRESET_OF_OTHER_GAME.of(flags.get(0), preset, standard);
        }
        return Games.withSettings(preset, arguments.all("--rule"));
    }

    private static Rules preset(String flag, int players) {
        if (flag.equals(NAIRONG)) {
            return PpongRules.nairongPpong(players);
        }
        return flag.equals(ROOM) ? GoStopRules.matgoRoom() : GoStopRules.matgoOnline();
    }
}
