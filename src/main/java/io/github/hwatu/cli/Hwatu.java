package io.github.hwatu.cli;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.cli.play.PlayCommand;
import io.github.hwatu.cli.support.Arguments;
import io.github.hwatu.cli.support.Command;
import io.github.hwatu.cli.support.CommandException;
import io.github.hwatu.cli.support.CommandFault;
import io.github.hwatu.cli.support.Terminal;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.TypedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds the command, runs it, and turns every failure into one line and an exit status. */
final class Hwatu {
    static final List<Command> COMMANDS = List.of(
            new BillCommand(),
            new CheckCommand(),
            new SettleCommand(),
            new PpongCommand(),
            new RulesCommand(),
            new CardsCommand(),
            new PlayCommand(),
            new ReviewCommand());

    private Hwatu() {}

    static int run(List<String> arguments, Terminal terminal) {
        Terminal speaking = terminal;
        try {
            List<String> words = new ArrayList<>(arguments);
            speaking = takeLanguage(words, terminal);
            requireUnmangled(arguments);
            int status = dispatch(words, speaking);
            // A writer keeps its failures to itself until it is asked.
            if (terminal.out().checkError() || terminal.err().checkError()) {
                throw CommandFault.OUTPUT_FAILED.of();
            }
            return status;
        } catch (CommandException failure) {
            return fail(failure, arguments, speaking);
        } catch (HwatuException refusal) {
            return fail(CommandException.of(refusal), arguments, speaking);
        } catch (RuntimeException | OutOfMemoryError defect) {
            return fail(CommandFault.DEFECT.of(defect), arguments, speaking);
        } finally {
            terminal.out().flush();
            terminal.err().flush();
        }
    }

    /** Java puts this character for each byte of an argument that the locale's encoding lacks. */
    private static void requireUnmangled(List<String> arguments) {
        for (int at = 0; at < arguments.size(); at++) {
            if (arguments.get(at).indexOf('\uFFFD') >= 0) {
                throw CommandFault.ARGUMENT_MANGLED.of(at + 1);
            }
        }
    }

    private static int fail(CommandException failure, List<String> arguments, Terminal terminal) {
        if (arguments.contains("--json")) {
            terminal.line("{\"error\":" + Json.quote(failure.english) + "," + failure.jsonKeys() + "}");
        }
        terminal.out().flush();
        terminal.err().print("hwatu: " + failure.sentence(terminal) + "\n");
        return Command.UNREADABLE;
    }

    /** Takes {@code --lang} out of the words, wherever it stands. */
    private static Terminal takeLanguage(List<String> words, Terminal terminal) {
        Terminal chosen = terminal;
        int at = 0;
        while (at < words.size() && !words.get(at).equals("--")) {
            if (words.get(at).equals("--lang") || words.get(at).startsWith("--lang=")) {
                String word = words.remove(at);
                String language = word.contains("=")
                        ? word.substring("--lang=".length())
                        : at < words.size() ? words.remove(at) : "";
                chosen = terminal.speaking(Arguments.choice("--lang", language, List.of("ko", "en"))
                        .equals("ko"));
            } else {
                at++;
            }
        }
        return chosen;
    }

    private static int dispatch(List<String> words, Terminal terminal) {
        if (words.contains("--version")) {
            String version = Hwatu.class.getPackage().getImplementationVersion();
            terminal.line("hwatu " + (version == null ? "(version unknown outside java -jar)" : version));
            return Command.OK;
        }
        boolean help = words.removeAll(List.of("--help", "-h"));
        if (!words.isEmpty() && words.get(0).equals("help")) {
            help = true;
            words.remove(0);
        }
        Optional<String> name =
                words.stream().filter(word -> !word.equals("--json")).findFirst();
        if (!name.isPresent()) {
            (help ? terminal.out() : terminal.err()).print(overview(terminal));
            return help ? Command.OK : Command.UNREADABLE;
        }
        words.remove(name.get());
        List<String> names = COMMANDS.stream().map(Command::name).collect(Collectors.toList());
        int known = names.indexOf(TypedText.normalize(name.get()));
        if (known < 0) {
            throw CommandFault.COMMAND_UNKNOWN.of(String.join(", ", names), TypedText.quote(name.get()));
        }
        Command command = COMMANDS.get(known);
        if (help) {
            terminal.out().print(command.help(terminal));
            return Command.OK;
        }
        return command.run(new Arguments(command, words), terminal);
    }

    private static String overview(Terminal terminal) {
        return terminal.say("""
                사용법: hwatu 명령 [옵션]

                  bill     먹은 패, 장수 또는 점수로 맞고·고스톱 계산서를 냅니다
                  check    기록을 다시 쳐 보고 잘못된 수와 결과를 찾습니다
                  settle   점수표를 읽고 누가 누구에게 얼마를 줄지 알려 줍니다
                  ppong    뽕의 손패나 한 판의 점수를 셉니다
                  rules    바꿀 수 있는 규칙을 보여 줍니다
                  cards    화투 한 벌을 한눈에 보여 줍니다
                  play     터미널에서 연습 상대와 칩니다
                  review   끝난 판을 복기하고 큰 실수부터 알려 줍니다

                  --lang ko|en   언어        --json      JSON으로 출력 (play 제외)
                  --help         도움말      --version   버전

                예:
                  hwatu bill --points 7 --go 1 --pibak 1 --stake 100
                  hwatu check games.hwatu
                  hwatu play --help

                종료 코드: 0 정상, 1 잘못된 수나 결과, 2 읽을 수 없는 입력.
                """, """
                Usage: hwatu COMMAND [OPTION...]

                  bill     Print the bill of a win, from piles, counts or points
                  check    Replay records, and report each illegal move and wrong result
                  settle   Read a score sheet, and say who pays whom
                  ppong    Score a hand or a round of ppong
                  rules    List the house rules
                  cards    Show the deck at a glance
                  play     Play against the practice opponents
                  review   List the mistakes in a finished round, largest first

                  --lang ko|en   The language      --json      Print JSON (all but play)
                  --help         A command's help  --version   The version

                Examples:
                  hwatu bill --points 7 --go 1 --pibak 1 --stake 100
                  hwatu check games.hwatu
                  hwatu play --help

                Exit status: 0 all is well, 1 an illegal move or a wrong result, 2 bad input.
                """);
    }
}
