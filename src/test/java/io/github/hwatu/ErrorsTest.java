package io.github.hwatu;

import static io.github.hwatu.cli.Run.hwatu;
import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.game.IllegalMoveException;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.Wording;
import java.io.IOException;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A mistake of each family, as a program and as the command report it. */
class ErrorsTest {
    private static HwatuException mistake(ThrowingCallable call) {
        return catchThrowableOfType(HwatuException.class, call);
    }

    @Test
    void anExceptionHasItsCodeItsLineAndBothSentences() {
        HwatuException mistake = mistake(() -> Records.read("hwatu 1\ngame matgo\nrule pibak-limit 12"));

        assertThat(mistake)
                .isInstanceOf(HwatuFormatException.class)
                .hasMessage("line 3: \"12\" is no value of the rule pibak-limit; choose from: 0 to 9");
        assertThat(mistake.code()).isEqualTo("rule-value-unknown");
        assertThat(mistake.line()).isEqualTo(3);
        assertThat(mistake.koreanMessage()).isEqualTo("3번째 줄: \"12\"는 pibak-limit 규칙에 쓸 수 없는 값입니다. 쓸 수 있는 값: 0~9");
        assertThat(Wording.korean().describe(mistake)).isEqualTo(mistake.koreanMessage());
        assertThat(Wording.english().describe(mistake)).isEqualTo(mistake.getMessage());
    }

    @Test
    void aBillThatCannotBeIsRefusedInBothLanguages() {
        HwatuException mistake = mistake(() -> ScoreCalculator.of(MATGO).bill(Win.of(cards("1G"), cards("1G"))));

        assertThat(List.of(mistake.code(), mistake.line(), mistake.reason(), mistake.koreanMessage()))
                .containsExactly("card-in-two-piles", 0L, "1G is in two piles", "1G가 두 사람의 먹은 패에 다 들어 있습니다");
    }

    @Test
    void anIllegalMoveHasTheCodeOfItsRefusal() {
        GoStopRound round = GoStopRound.deal(MATGO, MATGO.deck().shuffled(42L));
        HwatuException played = mistake(() -> round.apply(1, "stop"));
        HwatuException replayed = mistake(() -> Records.read(Records.write(round) + "1 stop\n"));

        assertThat(played).isInstanceOf(IllegalMoveException.class);
        assertThat(List.of(played.code(), replayed.code())).containsOnly("not-your-turn");
        assertThat(played.koreanMessage()).isEqualTo("1번의 \"stop\": 차례가 아닙니다.");
        assertThat(replayed.koreanMessage()).isEqualTo("10번째 줄: " + played.koreanMessage());
    }

    @Test
    void aHostsOwnExceptionStillNeedsOnlyAReason() {
        HwatuFormatException own = new HwatuFormatException(2, "no seat");

        assertThat(List.of(own.code(), own.reason(), own.koreanReason()))
                .containsExactly("unreadable", "no seat", "no seat");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "bill --winner 삼광 --loser 없음 | card-or-set | 이긴 사람의 패: \"삼광\"은 뜻이 두 가지입니다",
                "bill --winner 1G --loser 4청단 | card-other-ribbon | 진 사람 1의 패: \"4청단\"은 없는 패입니다. 4월의 띠는 초단입니다. 4T로 적으세요",
                "bill --points 7 --go 40 | more-than-turns | 고를 40번 할 수는 없습니다",
                "bill --points 1000 | out-of-range | 점수는 0부터 999까지여야 하는데 1000입니다",
                "bill --points 7 --pibak 2 | loser-unknown | --pibak 옵션에는 진 사람의 번호를 1부터 1까지로 적습니다",
                "bill --counts --winner 광6 --loser 피1 | out-of-range | 광의 장수는 0부터 5까지여야",
                "bill --points 7 --game 뽕 | game-not-here | 뽕 게임을 할 수 없습니다",
                "bill --points 7 --game 고스톱 --online | preset-of-other-game | --online 옵션은 맞고에서만",
                "bill --points 7 --rule line=3 --rule LINE=4 | rule-set-twice | line 규칙을 두 번 정했습니다",
                "bill --점수 7 | option-unknown | bill 명령에 없는 옵션입니다",
                "계산 | command-unknown | 없는 명령입니다",
                "ppong 13 | month-unknown | \"13\"은 달이 아닙니다",
                "settle no-such-file | file-missing | no-such-file: 그런 파일이나 폴더가 없습니다",
                "settle docs | file-is-folder | docs: 파일이 아니라 폴더입니다",
                "settle | sheet-without-players | (표준 입력):1: 점수표에 친 사람이 없습니다"
            })
    void theCommandExplainsInItsLanguageAndItsJsonHasBoth(String command, String code, String korean)
            throws IOException {
        JsonNode json =
                new ObjectMapper().readTree(hwatu(command + " --lang ko --json").out());

        assertThat(hwatu(command + " --lang ko").err())
                .contains(korean)
                .isEqualTo("hwatu: " + json.get("messageKo").asText() + "\n");
        assertThat(hwatu(command).err()).isEqualTo("hwatu: " + json.get("error").asText() + "\n");
        assertThat(json.get("code").asText()).isEqualTo(code);
        assertThat(json.get("line").toString()).isEqualTo(korean.contains(":1:") ? "1" : "null");
    }

    @Test
    void checkAndPlayExplainInKoreanToo() {
        assertThat(hwatu("check --lang ko", "hwatu 1\ngame matgo\n").out()).startsWith("(표준 입력):1: 이 기록에는 0번의 손패를");
        assertThat(hwatu("play --seed 3 --lang ko", "2G\n").out()).contains("2월에는 광이 없고");
    }
}
