package io.github.hwatu.cli.play;

import io.github.hwatu.cli.support.Arguments;
import io.github.hwatu.cli.support.CardFaces;
import io.github.hwatu.cli.support.Command;
import io.github.hwatu.cli.support.CommandFault;
import io.github.hwatu.cli.support.RuleOptions;
import io.github.hwatu.cli.support.Terminal;
import io.github.hwatu.cli.support.Warnings;
import io.github.hwatu.game.Rules;
import io.github.hwatu.text.Games;
import io.github.hwatu.text.RecordReader;
import io.github.hwatu.text.TypedText;
import java.nio.charset.Charset;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code hwatu play}: sets up a new game or a saved one, and hands it to a {@link Sitting}. */
public final class PlayCommand implements Command {
    private static final List<String> OF_A_NEW_GAME = List.of("--players", "--decks", "--rule", "--seed");
    private static final List<String> GAMES =
            PlayPart.ALL.stream().flatMap(part -> part.playable().stream()).collect(Collectors.toList());

    @Override
    public String name() {
        return "play";
    }

    @Override
    public List<String> options() {
        return List.of(
                "--opponent", "--level", "--players", "--decks", "--rule", "--seed", "--resume", Arguments.ENCODING);
    }

    @Override
    public List<String> switches() {
        return Stream.concat(RuleOptions.PRESETS.stream(), Stream.of("--no-months"))
                .collect(Collectors.toList());
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        if (arguments.json()) {
            throw CommandFault.PLAY_WITHOUT_JSON.of();
        }
        SavedGame game = arguments.has("--resume") ? resumed(arguments, terminal) : dealt(arguments);
        String opponent = opponent(arguments, game);
        CardFaces faces = new CardFaces(
                terminal, arguments.has("--no-months") ? CardFaces.Style.PICTURES : CardFaces.Style.CODES);
        Practice<?> seated = PlayPart.of(game.round.rules())
                .orElseThrow(() -> CommandFault.RESUME_OTHER_GAME.of(game.round.rules()))
                .sitDown(game.round, opponent, game.seed, faces);
        new Sitting<>(seated, game.against(TypedText.normalize(opponent)), arguments.one("--resume"), faces).run();
        return OK;
    }

    private static String opponent(Arguments arguments, SavedGame game) {
        Optional<String> level = arguments.one("--level");
        if (!level.isPresent()) {
            return arguments.one("--opponent").orElse(game.opponent);
        }
        if (arguments.has("--opponent")) {
            throw CommandFault.LEVEL_AND_OPPONENT.of();
        }
        return Practice.LEVEL + Arguments.number("--level", level.get(), 1, 5);
    }

    private static SavedGame resumed(Arguments arguments, Terminal terminal) {
        if (!arguments.operands(1).isEmpty()
                || Stream.concat(OF_A_NEW_GAME.stream(), RuleOptions.PRESETS.stream())
                        .anyMatch(arguments::has)) {
            throw CommandFault.RESUME_ALONE.of();
        }
        String file = arguments.one("--resume").get();
        Charset encoding = arguments.encoding();
        SavedGame game = terminal.readNamed(
                file,
                in -> SavedGame.read(
                        RecordReader.of(in, encoding),
                        doubts -> new Warnings(arguments, terminal).print(file, doubts)));
        terminal.err().flush();
        return game;
    }

    private SavedGame dealt(Arguments arguments) {
        Rules standard = RuleOptions.game(
                arguments.operands(1).stream().findFirst().orElse(RuleOptions.impliedGame(arguments)), this, GAMES);
        long seed = arguments
                .one("--seed")
                .map(text -> Arguments.number("--seed", text, Long.MIN_VALUE, Long.MAX_VALUE))
                .orElseGet(() -> new SecureRandom().nextLong() >>> 8);
        Rules rules = PlayPart.of(standard).get().table(standard, arguments);
        return SavedGame.of(Games.match(rules).deal(seed).round().get(), seed);
    }

    @Override
    public String help(Terminal terminal) {
        return terminal.say("""
                사용법: hwatu play [맞고|고스톱|뽕] [옵션]

                  --level N                         난이도: 1(초보)~5(기본)
                  --opponent 상대                   expert(기본), quick, greedy, random.
                                                    뽕에는 expert와 random만 있습니다
                  --no-months                       달을 숨기고 그림 이름만 보여 줍니다
                  --players N, --decks N            뽕의 인원(2~8)과 화투 벌 수
                  --online, --rule 이름=값          규칙. hwatu rules 참고
                  --room, --nairong                 밀기와 미션이 있는 맞고, 나이롱뽕
                  --seed N                          같은 수는 같은 패를 돌립니다
                  --resume 파일                     저장한 판을 이어서 칩니다
                  --encoding 이름                   그 파일의 인코딩. 기본은 utf-8입니다

                수는 번호로 고르거나 직접 적습니다. 언제든 힌트, 무르기, 저장 [파일], 도움말,
                그만을 쓸 수 있습니다. 판이 끝나면 복기할 수 있습니다.

                예:
                  hwatu play 맞고 --lang ko
                  hwatu play 뽕 --players 6 --opponent random
                """, """
                Usage: hwatu play [matgo|gostop|ppong] [OPTION...]

                  --level N                         From 1, a beginner, to 5
                  --opponent NAME                   expert if left out, quick, greedy or random;
                                                    ppong has only expert and random
                  --no-months                       Name each card by its picture alone
                  --players N, --decks N            For ppong: 2 to 8 players, 1 or 2 decks
                  --online, --rule NAME=VALUE       House rules; see hwatu rules
                  --room, --nairong                 Presets: matgo as in rooms; nairong ppong
                  --seed N                          The same number deals the same cards
                  --resume FILE                     Go on with a saved game
                  --encoding NAME                   That file's encoding, if it is not utf-8

                Choose a move by its number, or type it. At any prompt you may also type hint,
                undo, save [FILE], help or quit. After a round, review lists your mistakes.

                Examples:
                  hwatu play matgo --level 1
                  hwatu play ppong --players 6 --lang ko
                """);
    }
}
