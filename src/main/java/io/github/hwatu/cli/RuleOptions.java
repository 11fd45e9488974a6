package io.github.hwatu.cli;

import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.ppong.PpongRules;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the game, {@code --online} and each {@code --rule} into a table's rules. */
final class RuleOptions {
    private static final Map<String, String> KOREAN =
            Map.of("맞고", "matgo", "고스톱", "gostop", "go-stop", "gostop", "광팔기", "gwangpalgi", "뽕", "ppong");

    private RuleOptions() {}

    static String game(String typed, List<String> games) {
        return Arguments.choice("the game", KOREAN.getOrDefault(Arguments.plain(typed), typed), games);
    }

    static GoStopRules goStop(String game, Arguments arguments) {
        GoStopRules standard = game.equals("gostop")
                ? GoStopRules.goStop()
                : arguments.has("--online") ? GoStopRules.matgoOnline() : GoStopRules.matgo();
        return changed(standard, GoStopRules::with, arguments);
    }

    static PpongRules ppong(int players, Arguments arguments) {
        PpongRules standard = PpongRules.forPlayers(players);
        return changed(
                arguments.has("--decks") ? standard.withDecks(arguments.count("--decks")) : standard,
                PpongRules::with,
                arguments);
    }

    interface Setter<R> {
        R with(R rules, String name, String value);
    }

    static <R extends Rules> R changed(R standard, Setter<R> setter, Arguments arguments) {
        if (arguments.has("--online") && !standard.game().equals("matgo")) {
            throw new IllegalArgumentException(
                    "--online is a preset of matgo; for " + standard.game() + " give each --rule");
        }
        R rules = standard;
        Set<String> named = new HashSet<>();
        for (String rule : arguments.all("--rule")) {
            List<String> parts = Arguments.pair("--rule", rule, "NAME=VALUE");
            rules = setter.with(rules, parts.get(0), parts.get(1));
            if (!named.add(Arguments.plain(parts.get(0)))) {
                throw new IllegalArgumentException(
                        "the rule " + Arguments.plain(parts.get(0)) + " is set twice; remove one");
            }
        }
        return rules;
    }
}
