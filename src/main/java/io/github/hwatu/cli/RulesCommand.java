package io.github.hwatu.cli;

import io.github.hwatu.cli.support.Arguments;
import io.github.hwatu.cli.support.Command;
import io.github.hwatu.cli.support.RuleOptions;
import io.github.hwatu.cli.support.Terminal;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.Setting;
import io.github.hwatu.game.SettingGroup;
import io.github.hwatu.text.Games;
import io.github.hwatu.text.Json;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** {@code hwatu rules}. */
final class RulesCommand implements Command {

    @Override
    public String name() {
        return "rules";
    }

    @Override
    public List<String> options() {
        return List.of("--rule");
    }

    @Override
    public List<String> switches() {
        return RuleOptions.PRESETS;
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        Optional<String> named = arguments.operands(1).stream().findFirst();
        boolean changed = switches().stream().anyMatch(arguments::has) || arguments.has("--rule");
        List<String> games =
                named.map(List::of).orElse(changed ? List.of(RuleOptions.impliedGame(arguments)) : Games.names());
        List<Rules> tables = games.stream()
                .map(game -> RuleOptions.changed(Games.rules(game), arguments))
                .collect(Collectors.toList());
        if (arguments.json()) {
            terminal.line(tables.stream()
                    .map(rules -> Json.quote(rules.game()) + ":" + Json.of(rules))
                    .collect(Collectors.joining(",", "{", "}")));
            return OK;
        }
        Set<List<String>> listed = new HashSet<>();
        for (Rules rules : tables) {
            boolean partly = rules.settings().stream().anyMatch(setting -> listed.contains(identity(setting)));
            terminal.line((listed.isEmpty() ? "" : "\n")
                    + rules.game()
                    + (partly ? terminal.say(" (위와 다른 것만)", " (where it differs from the above)") : ""));
            for (SettingGroup group : SettingGroup.values()) {
                List<Setting> settings = rules.settings().stream()
                        .filter(setting -> setting.group() == group && listed.add(identity(setting)))
                        .collect(Collectors.toList());
                if (!settings.isEmpty()) {
                    terminal.line(" [" + terminal.say(group.koreanTitle(), group.englishTitle()) + "]");
                }
                settings.forEach(setting -> print(setting, rules, terminal));
            }
        }
        return OK;
    }

    private static List<String> identity(Setting setting) {
        return List.of(setting.name(), setting.standard());
    }

    private static void print(Setting setting, Rules rules, Terminal terminal) {
        String value = rules.value(setting.name());
        String standard =
                value.equals(setting.standard()) ? "" : terminal.say("표준은 ", "standard: ") + setting.standard() + "; ";
        terminal.sentence(
                "  ",
                setting.name() + " = " + value + "  (" + standard
                        + terminal.say(valuesInKorean(setting), setting.valuesInShort()) + ")");
        terminal.sentence(
                "      ",
                terminal.say(
                        setting.koreanTitle() + ": " + setting.koreanDescription(),
                        setting.englishTitle() + ": " + setting.englishDescription()));
    }

    /** Each word stays, since it is what a person types, and its Korean name follows it. */
    private static String valuesInKorean(Setting setting) {
        return Arrays.stream(setting.valuesInShort().replace(" to ", "~").split(", ", -1))
                .map(value ->
                        setting.koreanNameOf(value).equals(value) ? value : value + " " + setting.koreanNameOf(value))
                .collect(Collectors.joining(", "));
    }

    @Override
    public String help(Terminal terminal) {
        return terminal.say("""
                사용법: hwatu rules [게임] [--online|--room|--nairong] [--rule 이름=값]

                바꿀 수 있는 규칙마다 지금 값, 고를 수 있는 값, 설명을 보여 줍니다.
                게임은 맞고, 고스톱, 광팔기, 뽕입니다. --online과 --room은 온라인 맞고의
                규칙 묶음이고, --nairong은 나이롱뽕입니다.

                예:
                  hwatu rules 뽕
                  hwatu rules matgo --online
                """, """
                Usage: hwatu rules [GAME] [--online|--room|--nairong] [--rule NAME=VALUE]

                Lists each house rule with its value, its choices, and what it does. The game is
                matgo, gostop, gwangpalgi or ppong. --online and --room are presets of matgo,
                and --nairong is one of ppong.

                Examples:
                  hwatu rules ppong
                  hwatu rules matgo --online
                """);
    }
}
