package io.github.hwatu.cli.support;

import io.github.hwatu.game.Rules;
import io.github.hwatu.text.Games;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Reads the game, a preset and each {@code --rule} into a table's rules. */
public final class RuleOptions {
    /** The flags of every game's presets. */
    public static final List<String> PRESETS = CommandPart.ALL.stream()
            .flatMap(part -> part.presets().keySet().stream().sorted())
            .collect(Collectors.toList());

    private static final int USUAL_PLAYERS = 4;

    private RuleOptions() {}

    /** The standard rules of a game, which must be one of those that the command is for. */
    public static Rules game(String typed, Command command, List<String> games) {
        Rules rules = Games.rules(typed);
        if (!games.contains(rules.game())) {
            throw CommandFault.GAME_NOT_HERE.of(command.name(), String.join(", ", games), rules);
        }
        return rules;
    }

    /** The rules with any preset, and then with each {@code --rule}. */
    public static Rules changed(Rules standard, Arguments arguments) {
        List<String> flags = PRESETS.stream().filter(arguments::has).collect(Collectors.toList());
        if (flags.size() > 1) {
            throw CommandFault.TWO_PRESETS.of(String.join(", ", flags));
        }
        Rules preset = flags.isEmpty() ? standard : preset(flags.get(0), standard.players());
        if (!preset.game().equals(standard.game())) {
            throw CommandFault.PRESET_OF_OTHER_GAME.of(flags.get(0), preset, standard);
        }
        return Games.withSettings(preset, arguments.all("--rule"));
    }

    /** The game that is meant where none is named: that of the preset, or else the first. */
    public static String impliedGame(Arguments arguments) {
        return PRESETS.stream()
                .filter(arguments::has)
                .map(flag -> preset(flag, USUAL_PLAYERS).game())
                .findFirst()
                .orElse(Games.names().get(0));
    }

    private static Rules preset(String flag, int players) {
        return CommandPart.ALL.stream()
                .map(part -> part.presets().get(flag))
                .filter(Objects::nonNull)
                .findFirst()
                .get()
                .apply(players);
    }
}
