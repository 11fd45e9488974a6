package io.github.hwatu.cli.support;

import io.github.hwatu.game.Rules;
import io.github.hwatu.text.Wording;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The kinds of bad input that only the command meets. A code is the constant's name in small letters, with hyphens, and
 * never changes.
 */
public enum CommandFault {
    NOT_A_CHOICE("%s must be one of %s, but is %s", "%s에 쓸 수 없는 값입니다: %3$s. 쓸 수 있는 값: %2$s"),
    COMMAND_UNKNOWN("the command must be one of %s, but is %s", "없는 명령입니다: %2$s. 쓸 수 있는 명령: %1$s"),
    GAME_NOT_HERE("%s is for %s, not %s", "%s 명령으로는 %3$s 게임을 할 수 없습니다. 할 수 있는 게임: %2$s"),
    OPTION_UNKNOWN(
            "%s is no option of %s; see hwatu %2$s --help", "%2$s 명령에 없는 옵션입니다: %1$s. hwatu %2$s --help 도움말을 보세요"),
    OPTION_TAKES_NO_VALUE("%s takes no value", "%s 옵션에는 값을 적지 않습니다"),
    OPTION_NEEDS_VALUE("%s needs a value after it", "%s 옵션 뒤에 값을 적으세요"),
    OPTION_REPEATED("%s is given more than once", "%s 옵션은 한 번만 쓸 수 있습니다"),
    OPTION_NEEDS_PAIR("%s needs two parts, as in %1$s %s, but has %s", "%s 옵션에는 \"%s\"처럼 두 가지를 함께 적어야 합니다. 적은 값: %s"),
    STRAY_WORD(
            "%s belongs to no option; put quotes around a value that has spaces",
            "어느 옵션에도 속하지 않는 말이 있습니다: %s. 빈칸이 든 값은 따옴표로 묶으세요"),
    NOT_A_NUMBER("%s must be a whole number, but is %s", "%s 값은 정수여야 합니다. 적은 값: %s"),
    NOT_A_COUNT("%s must be a whole number from %s up, but is %s", "%s 값은 %s 이상의 정수여야 합니다. 적은 값: %s"),
    NOT_IN_RANGE("%s must be a whole number from %s to %s, but is %s", "%s 값은 %s부터 %s까지의 정수여야 합니다. 적은 값: %s"),
    LOSER_UNKNOWN(
            "the loser of %s must be a whole number from 1 to %s, but is %s",
            "%s 옵션에는 진 사람의 번호를 1부터 %s까지로 적습니다. 적은 값: %s"),
    PRESET_OF_OTHER_GAME(
            "%s is a preset of %s; for %s give each --rule", "%s 옵션은 %s에서만 쓸 수 있습니다. %s에서는 --rule 옵션으로 하나씩 정하세요"),
    TWO_PRESETS("give one preset, not %s", "규칙 묶음은 하나만 고르세요. 적은 것: %s"),
    MISSION_NEEDS_CARDS(
            "--mission is judged on the cards of --winner; otherwise give its factor, as in --mission 4",
            "--mission 옵션의 패는 --winner 옵션에 적은 패로 따집니다. 패를 적지 않으면 --mission 4처럼 배수를 적으세요"),
    WIN_UNCLEAR(
            "give the win in one way: --winner with each --loser, --points, --chongtong, --samppeok or --heodang; see hwatu bill --help",
            "난 방법을 하나만 적으세요: --winner(--loser 옵션과 함께), --points, --chongtong, --samppeok, --heodang. hwatu bill --help 도움말을 보세요"),
    ONLY_WITH_WINNER("%s goes only with --winner", "%s 옵션은 --winner 옵션과 함께만 쓸 수 있습니다"),
    ONLY_WITH_POINTS(
            "%s goes only with --points; cards and counts decide it for themselves",
            "%s 옵션은 --points 옵션과 함께만 쓸 수 있습니다. 패나 장수로 적으면 저절로 따집니다"),
    NOT_WHEN_FLAT(
            "%s does not change the flat bill of chongtong, samppeok or heodang; remove it",
            "총통, 삼뻑, 허당은 점수가 정해져 있어서 %s 옵션이 소용없습니다. 그 옵션을 빼세요"),
    LOSER_MISSING(
            "give each loser's pile with --loser; an empty one is --loser none",
            "진 사람마다 --loser 옵션으로 먹은 패를 적으세요. 한 장도 없으면 \"--loser 없음\"이라고 적습니다"),
    ENDING_UNCLEAR(
            "a round ends in one way: --out (with or without --bagaji), --show, --stop or --exhausted",
            "판이 끝난 방법을 하나만 적으세요: --out(--bagaji 옵션을 붙일 수 있습니다), --show, --stop, --exhausted"),
    SET_NEEDS_COUNTS(
            "--set names one of the sets of --rule sets=..., for a win given by --points or --counts",
            "--set 옵션에는 --rule 옵션으로 정한 약의 이름을 적고, --points나 --counts 옵션과 함께 씁니다"),
    HAND_NOT_GIVEN("give a hand, as in: hwatu ppong \"3 3 3 4 4\"", "손패를 적으세요. 예: hwatu ppong \"3 3 3 4 4\""),
    PLAY_WITHOUT_JSON("play is for people, and has no --json", "play 명령은 사람이 치는 것이어서 --json 옵션이 없습니다"),
    ONLY_FOR_PPONG(
            "--players and --decks are for ppong; matgo has two players and gostop three",
            "--players, --decks 옵션은 뽕에서만 씁니다. 맞고는 두 명, 고스톱은 세 명이 칩니다"),
    RESUME_ALONE(
            "a saved game has its own game, rules and cards; give --resume without them",
            "저장한 판에는 게임과 규칙과 패가 이미 들어 있습니다. --resume 옵션만 쓰세요"),
    RESUME_OTHER_GAME("play resumes matgo, gostop and ppong, not %s", "이어서 칠 수 있는 것은 맞고, 고스톱, 뽕뿐입니다. 이 기록의 게임: %s"),
    LEVEL_AND_OPPONENT("give --level or --opponent, not both", "--level 옵션과 --opponent 옵션은 함께 쓸 수 없습니다"),
    NOTHING_TO_REVIEW("no round here is over; finish one, and then review it", "끝난 판이 없습니다. 판을 끝낸 뒤에 복기하세요"),
    NO_RECORD("there is no record; one starts with \"hwatu 1\"", "기록이 없습니다. 기록은 \"hwatu 1\" 줄로 시작합니다"),
    JOURNAL_TOO_LONG(
            "a journal may have %s characters at most here; Room.replay reads a longer one",
            "여기서 읽을 수 있는 일지는 %s자까지입니다"),
    ROUND_NOT_THERE("there is no round %s here", "%s번째 판이 없습니다"),
    ROUND_OF_ONE_FILE("--round is for one file, and %s are given", "--round 옵션에는 파일을 하나만 줍니다. 준 파일은 %s개입니다"),
    SAVED_GAME_NOT_ALONE(
            "a saved game is one record, and a second starts here", "저장한 판은 기록이 하나여야 하는데 여기서 둘째 기록이 시작됩니다"),
    SAVED_TOTALS(
            "the tag totals needs a figure for each seat", "저장한 판의 누적 점수(\"tag totals\" 줄)에는 자리마다 정수가 하나씩 있어야 합니다"),
    COMMITMENT_COUNT(
            "give one for each record, in order: %s given, %s needed",
            "해시는 기록마다 차례대로 하나씩 주어야 합니다. 준 해시는 %s개, 기록은 %s개입니다"),
    COMMITMENT_BROKEN("This is not the deal that the commitment promised.", "받은 해시와 기록이 맞지 않습니다."),
    COMMITMENT_WITHOUT_SALT(
            "The record has no salt line, so it can't match the commitment.", "기록에 \"salt\" 줄이 없어 해시를 맞춰 볼 수 없습니다."),
    DEAL_NOT_FROM_SECRET("The cards don't follow from the record's secret and texts.", "기록의 비밀값과 글로는 이 패가 나오지 않습니다."),
    TEXT_NOT_IN_DEAL(
            "The deal was not made from your text and a secret that the commitment promised.",
            "받은 해시의 비밀값과 내가 낸 글로 돌린 패가 아닙니다."),
    TEXT_COUNT(
            "give one --text for each --commitment, in order: %s given, %s needed",
            "--text 옵션은 해시마다 차례대로 하나씩 주어야 합니다. 준 글은 %s개, 해시는 %s개입니다"),
    FILE_MISSING("no such file or folder", "그런 파일이나 폴더가 없습니다"),
    FILE_FORBIDDEN("permission denied", "파일에 접근할 권한이 없습니다"),
    FILE_IS_FOLDER("this is a folder, not a file", "파일이 아니라 폴더입니다"),
    FILE_NAME_INVALID(
            "this can't be the name of a file here; for Hangul, set a UTF-8 locale such as LC_ALL=C.UTF-8",
            "파일 이름으로 쓸 수 없습니다. 한글 이름을 쓰려면 LC_ALL=C.UTF-8처럼 UTF-8 로캘을 설정하세요"),
    ENCODING_UNKNOWN(
            "this Java has no encoding %s; try utf-8, cp949 or utf-16",
            "알 수 없는 인코딩입니다: %s. utf-8, cp949, utf-16 가운데 하나를 써 보세요"),
    ARGUMENT_MANGLED(
            "argument %s was lost on its way to Java, since the locale is not its encoding; set a UTF-8 locale such as LC_ALL=C.UTF-8",
            "로캘이 맞지 않아 %s번째 인자가 깨졌습니다. LC_ALL=C.UTF-8처럼 UTF-8 로캘을 설정하세요"),
    FILE_FAILED("%s", "파일을 읽거나 쓰지 못했습니다"),
    FILE_EXISTS("%s exists already; give another name with \"save FILE\".", "%s 파일이 이미 있습니다. \"저장 파일\"로 다른 이름을 주세요."),
    OUTPUT_FAILED("the output could not be written; is the disk full?", "결과를 쓰지 못했습니다. 디스크가 가득 차지 않았나요?"),
    MENU_NUMBER("Choose a number from 1 to %s.", "1부터 %s까지의 번호를 고르세요."),
    NOTHING_TO_HINT("The round is over.", "판이 끝났습니다."),
    NOTHING_TO_UNDO("You have no move to take back.", "무를 수가 없습니다."),
    DEFECT("failed unexpectedly (%s); please report this, with the input", "뜻밖의 오류가 났습니다(%s). 입력한 내용과 함께 알려 주세요");

    final String english;

    /** No particle follows an argument, so the sentence is right whatever the argument ends in. */
    final String korean;

    CommandFault(String english, String korean) {
        this.english = english;
        this.korean = korean;
    }

    String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /**
     * The exception for one case of this fault. An argument that is a table's rules stands for the name of its game.
     */
    public CommandException of(Object... arguments) {
        return new CommandException(
                code(), 0, fill(english, Wording.english(), arguments), fill(korean, Wording.korean(), arguments));
    }

    private static String fill(String sentence, Wording wording, Object... arguments) {
        Stream<Object> words = Arrays.stream(arguments)
                .map(argument -> argument instanceof Rules rules ? wording.game(rules) : argument);
        return String.format(Locale.ROOT, sentence, words.toArray());
    }
}
