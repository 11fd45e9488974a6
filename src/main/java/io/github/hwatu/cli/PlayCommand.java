package io.github.hwatu.cli;

import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongRules;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;

/** {@code hwatu play}: sets up a new game or a saved one, and hands it to a {@link Sitting}. */
final class PlayCommand implements Command {
    private static final List<String> OF_A_NEW_GAME =
            List.of("--players", "--decks", "--rule", "--online", "--room", "--nairong", "--seed");

    @Override
    public String name() {
        return "play";
    }

    @Override
    public List<String> options() {
        return List.of("--opponent", "--level", "--players", "--decks", "--rule", "--seed", "--resume");
    }

    @Override
    public List<String> switches() {
        return List.of(RuleOptions.ONLINE, RuleOptions.ROOM, RuleOptions.NAIRONG, "--no-months");
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        if (arguments.json()) {
            throw Mistake.PLAY_WITHOUT_JSON.of();
        }
        SavedGame game = arguments.has("--resume") ? resumed(arguments, terminal) : dealt(arguments);
        String opponent = opponent(arguments, game);
        CardFaces faces = new CardFaces(
                terminal, arguments.has("--no-months") ? CardFaces.Style.PICTURES : CardFaces.Style.CODES);
        Optional<String> file = arguments.one("--resume");
        if (game.round instanceof GoStopRound round) {
            String name = Arguments.choice("--opponent", opponent, GoStopGame.OPPONENTS);
            new Sitting<>(new GoStopGame(round, name, game.seed, faces), game.against(name), file, faces).run();
        } else if (game.round instanceof PpongRound round) {
            String name = Arguments.choice("--opponent", opponent, List.of("expert", "random"));
            new Sitting<>(new PpongGame(round, name, game.seed, faces), game.against(name), file, faces).run();
        } else {
            throw Mistake.RESUME_OTHER_GAME.of(game.round.rules());
        }
        return OK;
    }

    private static String opponent(Arguments arguments, SavedGame game) {
        Optional<String> level = arguments.one("--level");
        if (!level.isPresent()) {
            return arguments.one("--opponent").orElse(game.opponent);
        }
        if (arguments.has("--opponent")) {
            throw Mistake.LEVEL_AND_OPPONENT.of();
        }
        if (game.round instanceof PpongRound) {
            throw Mistake.LEVEL_FOR_PPONG.of();
        }
        return GoStopGame.LEVEL + Arguments.number("--level", level.get(), 1, 5);
    }

    private static SavedGame resumed(Arguments arguments, Terminal terminal) {
        if (!arguments.operands(1).isEmpty() || OF_A_NEW_GAME.stream().anyMatch(arguments::has)) {
            throw Mistake.RESUME_ALONE.of();
        }
        String file = arguments.one("--resume").get();
        SavedGame game = terminal.readNamed(
                file, in -> SavedGame.read(in, doubts -> new Warnings(arguments, terminal).print(file, doubts)));
        terminal.err().flush();
        return game;
    }

    private SavedGame dealt(Arguments arguments) {
        String game = RuleOptions.game(
                        arguments.operands(1).stream()
                                .findFirst()
                                .orElse(arguments.has(RuleOptions.NAIRONG) ? "ppong" : "matgo"),
                        this,
                        List.of("matgo", "gostop", "ppong"))
                .game();
        long seed = arguments
                .one("--seed")
                .map(text -> Arguments.number("--seed", text, Long.MIN_VALUE, Long.MAX_VALUE))
                .orElseGet(() -> new SecureRandom().nextLong() >>> 8);
        if (game.equals("ppong")) {
            PpongRules rules =
                    RuleOptions.ppong(arguments.has("--players") ? arguments.count("--players") : 4, arguments);
            return SavedGame.of(PpongRound.deal(rules, rules.deck().shuffled(seed)), seed);
        }
        if (arguments.has("--players") || arguments.has("--decks")) {
            throw Mistake.ONLY_FOR_PPONG.of();
        }
        GoStopRules rules = RuleOptions.goStop(game, arguments);
        return SavedGame.of(GoStopMatch.of(rules).deal(seed).round().get(), seed);
    }

    @Override
    public String help(Terminal terminal) {
        return terminal.say("""
                사용법: hwatu play [맞고|고스톱|뽕] [옵션]

                  --level N                         맞고·고스톱의 난이도: 1(초보)~5(기본)
                  --opponent 상대                   expert(기본), quick, greedy, random.
                                                    뽕에는 expert와 random만 있습니다
                  --no-months                       달을 숨기고 그림 이름만 보여 줍니다
                  --players N, --decks N            뽕의 인원(2~8)과 화투 벌 수
                  --online, --rule 이름=값          규칙. hwatu rules 참고
                  --room, --nairong                 밀기와 미션이 있는 맞고, 나이롱뽕
                  --seed N                          같은 수는 같은 패를 돌립니다
                  --resume 파일                     저장한 판을 이어서 칩니다

                수는 번호로 고르거나 직접 적습니다. 언제든 힌트, 무르기, 저장 [파일], 도움말,
                그만을 쓸 수 있습니다. 판이 끝나면 복기할 수 있습니다.

                예:
                  hwatu play 맞고 --lang ko
                  hwatu play 뽕 --players 6 --opponent random
                """, """
                Usage: hwatu play [matgo|gostop|ppong] [OPTION...]

                  --level N                         For matgo and gostop: 1, a beginner, to 5
                  --opponent NAME                   expert if left out, quick, greedy or random;
                                                    ppong has only expert and random
                  --no-months                       Name each card by its picture alone
                  --players N, --decks N            For ppong: 2 to 8 players, 1 or 2 decks
                  --online, --rule NAME=VALUE       House rules; see hwatu rules
                  --room, --nairong                 Presets: matgo as in rooms; nairong ppong
                  --seed N                          The same number deals the same cards
                  --resume FILE                     Go on with a saved game

                Choose a move by its number, or type it. At any prompt you may also type hint,
                undo, save [FILE], help or quit. After a round, review lists your mistakes.

                Examples:
                  hwatu play matgo --level 1
                  hwatu play ppong --players 6 --lang ko
                """);
    }
}
