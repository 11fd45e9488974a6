package io.github.hwatu.text;

import static io.github.hwatu.testing.Expect.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Violation;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopResultKind;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.Moment;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.FactorKind;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.ScoreItem;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.ppong.Combination;
import io.github.hwatu.ppong.PpongMoveKind;
import io.github.hwatu.ppong.PpongReason;
import io.github.hwatu.ppong.PpongResultKind;
import io.github.hwatu.table.SheetRowKind;
import io.github.hwatu.testing.Tables;
import java.io.IOException;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonAndWordingTest {
    private static final ObjectMapper PARSER =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private static JsonNode parse(String json) throws IOException {
        return PARSER.readTree(json);
    }

    @Property(seed = "1", tries = 25)
    void everyViewEventAndResultHasItsJsonAndItsWords(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        for (Round<?> start :
                List.of(Tables.anyGoStop(random), Tables.anyGwangpalgi(random), Tables.anyPpong(random))) {
            Round<?> over = Tables.playOut(start, random);
            Round<?> round = over.at(random.nextInt(over.moveCount() + 1));
            List<? extends Event> events = over.eventsForSince(0, Round.BEFORE_DEAL);

            JsonNode view = parse(Json.of(round.viewFor(0)));

            assertThat(view.get("step").asInt()).isEqualTo(round.step());
            assertThat(view.get("legalMoves").findValuesAsText("text"))
                    .hasToString(round.legalMoves(0).toString());
            assertThat(parse(Json.ofEvents(events))).hasSameSizeAs(events);
            assertThat(parse(Json.of(over.result().orElseThrow())).get("figures"))
                    .hasToString(
                            over.result().orElseThrow().figures().toString().replace(" ", ""));
            assertThat(parse(Json.of(RoundRecord.of(over).withTag("a", "b"))).get("moves"))
                    .hasSize(over.moveCount());
            assertThat(parse(Json.of(over.rules()))).hasSameSizeAs(over.rules().settings());
            for (Event event : events) {
                assertThat(Wording.korean().describe(event))
                        .containsPattern("[가-힣]")
                        .doesNotContainPattern("[a-z]");
                assertThat(Wording.english().describe(event)).doesNotContainPattern("[가-힣]");
            }
        }
    }

    @Test
    void aViewHasAllThatAClientDraws() throws IOException {
        GoStopRound round = Tables.play(
                Tables.deal(GoStopRules.matgoOnline(), "5Y 5T 5P 2P / 9P / 2T 7P 7Q / 12G 12Y J1 2Q"),
                "shake 5Y",
                "play 9P",
                "play 2P");

        JsonNode view = parse(Json.of(round.viewFor(1)));

        assertThat(view.get("stacks")).hasToString("[{\"month\":2,\"owner\":0,\"buried\":[\"J1\"]}]");
        assertThat(view.at("/seats/0"))
                .hasToString(
                        "{\"handSize\":8,\"pile\":[],\"points\":0,\"flipsLeft\":0,\"goes\":0,\"pointsAtLastGo\":0,"
                                + "\"shakes\":1,\"shown\":[\"5Y\",\"5T\",\"5P\"],\"bombs\":0,\"ppeoks\":1,\"openingBonus\":0,\"heodangRun\":0}");
        assertThat(view.get("hand")).hasSize(9);
        assertThat(view.get("question").asText()).isEqualTo("turn");
        assertThat(view.at("/rules/jokers").asText()).isEqualTo("J1,J3");
    }

    @Test
    void aSheetAndItsBillsHaveTheirJson() throws IOException {
        JsonNode sheet = parse(Json.of(Sheets.read("players A B\nstake 100\nlimit 900\nA 7 points pibak")));

        assertThat(sheet.at("/rows/0/bill/payments/0/coinsOwed").asLong()).isEqualTo(1_400);
        assertThat(sheet.get("transfers")).hasToString("[{\"from\":\"B\",\"to\":\"A\",\"coins\":900}]");
        assertThat(parse(Json.of(Sheets.read("ppong\nplayers A B C D\n0 5 5 -21")))
                        .get("places"))
                .hasToString("[2,3,3,1]");
    }

    @ParameterizedTest
    @EnumSource(ViolationCode.class)
    void everyRefusalSpeaksBothLanguages(ViolationCode code) throws IOException {
        JsonNode refusal = parse(Json.of(Violation.of(code, 1, GoStopMove.go())));

        assertThat(refusal.get("code").asText()).isEqualTo(code.id());
        assertThat(refusal.get("message").asText()).startsWith("Seat 1 may not \"go\": ");
        assertThat(refusal.get("messageKo").asText()).startsWith("1번의 \"go\": ").endsWith("다.");
    }

    @Test
    void everyTermHasItsKorean() {
        Stream.<Kind[]>of(
                        GoStopMoveKind.values(),
                        PpongMoveKind.values(),
                        Moment.values(),
                        GoStopResultKind.values(),
                        PpongResultKind.values(),
                        ScoreItem.values(),
                        FactorKind.values(),
                        Combination.values(),
                        PpongReason.values(),
                        SheetRowKind.values())
                .flatMap(Arrays::stream)
                .forEach(kind -> assertThat(Wording.korean().name(kind)).matches("[가-힣 ]+"));
    }

    @Test
    void aReceiptShowsDokbakAndCaps() {
        Bill bill = ScoreCalculator.of(Tables.GO_STOP)
                .bill(Win.ofPoints(3).withGoes(3).withPibak(0).withGobak(1))
                .withStakes(Stakes.of(100))
                .withPurse(1, 3_000);

        assertThat(Wording.english().receipt(bill)).isEqualTo("""
                Winner
                  counted    3
                  3 go      +3
                  points     6
                  go        ×2  the winner called go 3 times
                Loser 1
                  pibak     ×2  has too few pi
                  share     24
                  dokbak   -24  paid by the loser who called go
                  pays       0  0 coins at 100 a point
                Loser 2
                  share     12
                  dokbak   +24  called go and lost, so pays both shares
                  pays      36  owes 3,600 coins, pays 3,000 (all they own)
                Total: 36 points, 3,000 coins
                """);
        assertThat(Wording.korean().receipt(bill)).contains("독박", "3,600원 중 3,000원 (가진 돈 전부)");
    }

    @Test
    void columnsLineUpWithHangul() {
        assertThat(Columns.align(List.of(List.of("엄마", "5"), List.of("Kim", "1,200"))))
                .isEqualTo("엄마      5\nKim   1,200\n");
        assertThat(Columns.width(Normalizer.normalize("엄마", Normalizer.Form.NFD)))
                .isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({"0, 0%", "0.004, <1%", "0.005, 1%", "0.426, 43%", "0.994, 99%", "0.996, >99%", "1, 100%"})
    void noChanceIsRoundedToNoneOrAll(double chance, String percent) {
        assertThat(Wording.english().percent(chance)).isEqualTo(percent);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-0.1, 43, Double.NaN})
    void aChanceIsFromZeroToOne(double chance) {
        assertRefused(() -> Wording.english().percent(chance), "the chance must be from 0 to 1");
    }
}
