package io.github.hwatu.cli;

import static io.github.hwatu.cli.Run.hwatu;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.testing.Vectors;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.Salt;
import java.io.IOException;
import java.security.SecureRandom;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    private static final String WON =
            Records.write(Tables.deal(Tables.MATGO, "1G 1T 1P 1Q / / /").applyDefault());

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--winner \"1광 3광 8광\" --loser \"1피, 1피\" | 6",
                "--winner \"1G 3G 8G\" --loser none --loser 12G --gobak 2 --go 1 --shakes 1 --bombs 1 --nagari 1 | 96",
                "--counts --winner \"광3 피11\" --loser 피7 --rule pibak-limit=6 --rule gwangbak off | 5",
                "--counts --winner \"피10 국진\" --loser none --gukjin yeolkkeut | 1",
                "--points ７ --pibak 1 --gwangbak 1 --meongtta --factor 미션=4 | 224",
                "--game 고스톱 --points 3 --meongbak 2 --rule \"meongtta meongbak\" | 9",
                "--chongtong --online --stake 1,000 --limit=9000 | 9000",
                "--samppeok --stake 100 --purse 1=250 | 250"
            })
    void billTakesEveryKindOfWin(String options, long coins) throws IOException {
        assertThat(hwatu("bill --json " + options).json().get("coinsPaid").asLong())
                .isEqualTo(coins);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "bil | must be one of bill, check",
                "bill | give the win in one way",
                "bill --winner 1G | --loser none",
                "bill --winner 1G 3G --loser none | put quotes around",
                "bill --winner 1G --loser 2G | the pile of loser 1: \"2g\" is not a card: February has no gwang",
                "bill --winner 1G --loser 1광 | 1G is named twice",
                "bill --winner 1G --loser 3G --loser 8G --loser 11G | two losers, but the win has 3",
                "bill --winner 1G --loser 3G --pibak 1 | goes only with --points",
                "bill --counts --winner 광6 --loser none | the winner's pile: the number of gwang",
                "bill --points 7 --go 40 | more than a player's 10 turns",
                "bill --points 7 --go -1 | --go must be a whole number from 0 up",
                "bill --points 7 --go 1 --go 2 | more than once",
                "bill --points 7 --gobak 0 | from 1 to 1",
                "bill --points 7 --stake | needs a value",
                "bill --points 7 --stake 999999999999999999 --go 5 | too large",
                "bill --points 7 --rule pibak-limt=6 | did you mean pibak-limit?",
                "bill --points 7 --rule line=3 --rule line=4 | set twice",
                "bill --points 7 --game gostop --online | a preset of matgo",
                "bill --points 7 --colour | is no option of bill",
                "bill --chongtong --go 1 | flat bill",
                "rules --lang fr | one of ko, en",
                "check --commitment abc | 64 hex digits",
                "settle no-such-file | no-such-file: no such file",
                "ppong 13 | is not a month",
                "ppong 1 2 3 4 --bagaji 1 | a round ends in one way",
                "play --players 5 | are for ppong",
                "play ppong --opponent greedy | one of expert, random",
                "play --level 6 | from 1 to 5",
                "play --level 1 --opponent greedy | not both",
                "play ppong --level 0 | from 1 to 5",
                "review no-such-file | no-such-file: no such file",
                "review src/test/resources/frozen/1/saved-game.hwatu | saved-game.hwatu:1: no round here is over",
                "review src/test/resources/frozen/1/matgo.hwatu --seat 2 | from 0 to 1",
                "play --resume no-such-file | no such file"
            })
    void badInputGetsOneLineAndStatusTwo(String line, String cause) throws IOException {
        Run run = hwatu(line);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).startsWith("hwatu: ").contains(cause).hasLineCount(1);
        assertThat(hwatu("--json " + line).json().get("error").asText()).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "bill", "check", "settle", "ppong", "rules", "cards", "play", "review"})
    void helpFitsAndItsExamplesRun(String command) {
        for (String language : List.of("en", "ko")) {
            Run help = hwatu(command + " --help --lang " + language);

            assertThat(help.status()).isZero();
            assertThat(help.out()).containsPattern(language.equals("ko") ? "예:" : "Examples?:");
            help.assertFits80Columns();
            help.out()
                    .lines()
                    .filter(line -> line.startsWith("  hwatu ") && !line.contains(".hwatu"))
                    .forEach(line -> assertThat(hwatu(line.substring(8)).status())
                            .as(line)
                            .isZero());
            if (command.equals("settle")) {
                String sheet =
                        help.out().lines().filter(line -> line.startsWith("  ")).collect(Collectors.joining("\n"));
                assertThat(hwatu("settle", sheet).status()).isZero();
            }
        }
    }

    @Test
    void checkPassesEveryVectorFile() {
        String files = Stream.concat(Vectors.GO_STOP.stream(), Vectors.PPONG.stream())
                .map(file -> Vectors.path(file + ".hwatu").toString())
                .collect(Collectors.joining(" "));

        assertThat(hwatu("check " + files)).isEqualTo(new Run(0, "1178 records, 0 faults.\n", ""));
    }

    @Test
    void checkNamesEachFaultAndExitsWithTheWorst() throws IOException {
        String illegal = WON.replace("0 chongtong", "1 chongtong");
        String wrong = WON.replace("7 -7", "8 -8");

        assertThat(hwatu("check", illegal + wrong + WON)).isEqualTo(new Run(1, """
                (standard input):9: Seat 1 may not "chongtong": it is not this seat's turn.
                (standard input):21: The record's result is "chongtong 8 -8", but the moves give "chongtong 7 -7".
                3 records, 2 faults.
                """, ""));
        assertThat(hwatu("check --lang ko", illegal).out()).contains("차례가 아닙니다");
        assertThat(hwatu("check --json", WON.replace("floor", "flor") + illegal + wrong)
                        .json()
                        .findValuesAsText("kind"))
                .containsExactly("unreadable", "illegal-move", "wrong-result");
        assertThat(Stream.of(hwatu("check no-such-file -", illegal), hwatu("check src"), hwatu("check", ""))
                        .map(Run::status))
                .containsOnly(2);
    }

    @Test
    void checkHoldsARecordToTheCommitmentThatWasGiven() {
        Salt salt = Salt.random(new SecureRandom());
        String record = Records.write(Records.read(WON).withSalt(salt));
        String check = "check --commitment " + Commitment.of(Records.readGoStop(WON), salt);

        assertThat(hwatu(check, record)).isEqualTo(new Run(0, "1 record, 0 faults. The commitment holds.\n", ""));
        assertThat(hwatu(check, record.replace("J1 J2", "J2 J1")))
                .extracting(Run::status)
                .isEqualTo(1);
        assertThat(hwatu(check, WON).out()).contains("no salt line");
        assertThat(hwatu(check, record + record).status()).isEqualTo(2);
    }

    @Test
    void ppongScoresHandsAndRounds() throws IOException {
        assertThat(hwatu("ppong 3 3 3 똥 똥").out()).isEqualTo("3 3 3 11 11: hand sum 22; waits on 11\n");
        assertThat(hwatu("ppong --json \"1 2 3 4 5 6\" \"4 4\"").json().findValuesAsText("combinationScore"))
                .containsExactly("-21", "null");
        assertThat(hwatu("ppong --json \"1 2\" \"1 2\" \"3 4\" \"5 6\" --stop 1 --rule failed-stop-penalty=50")
                        .json()
                        .findValuesAsText("points"))
                .containsExactly("3", "53", "7", "11");
    }

    @Test
    void rulesAndCardsListEverything() throws IOException {
        for (String language : List.of("en", "ko")) {
            Run rules = hwatu("rules --lang " + language);
            Run cards = hwatu("cards --lang " + language);

            Stream.of(GwangpalgiRules.forPlayers(4), Tables.FOUR)
                    .flatMap(table -> table.settings().stream())
                    .forEach(setting -> assertThat(rules.out()).contains(setting.name() + " = " + setting.standard()));
            assertThat(Card.values()).allMatch(card -> cards.out().contains(" " + card + " "));
            rules.assertFits80Columns();
            cards.assertFits80Columns();
        }
        assertThat(hwatu("rules --online").out()).contains("opening-bonus = 7  (standard: 0; 0 to 100)");
        assertThat(hwatu("rules --json").json().get("ppong")).hasSize(13);
        assertThat(hwatu("cards --json").json()).hasSize(51);
    }

    @Test
    void settleNamesTheLineOfAFault() {
        assertThat(hwatu("settle", "players Ann Ben\nAnne 7 points").err())
                .isEqualTo("hwatu: (standard input):2: \"anne\" is no player; did you mean Ann?\n");
    }
}
