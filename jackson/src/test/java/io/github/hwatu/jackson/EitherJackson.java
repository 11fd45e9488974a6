package io.github.hwatu.jackson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.card.ScoringSet;
import io.github.hwatu.card.Warning;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.game.Violation;
import io.github.hwatu.gostop.play.Board;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.play.GoStopEvent;
import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.PpeokStack;
import io.github.hwatu.gostop.play.Shodang;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GukjinRule;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.FactorKind;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.Payment;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.gostop.score.Score;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.ppong.PpongResult;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.room.Message;
import io.github.hwatu.room.Room;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.FairDeal;
import io.github.hwatu.text.Games;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.RoundRecord;
import io.github.hwatu.text.Salt;
import io.github.hwatu.text.Sheets;
import io.github.hwatu.text.Wording;
import java.io.IOException;
import java.security.SecureRandom;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for a mapper of each Jackson that has found the module by itself. */
abstract class EitherJackson {
    private static final GoStopRules MATGO = GoStopRules.matgo();
    private static final GoStopMatch MATCH = GoStopMatch.of(MATGO).deal(3L);
    private static final GoStopRound DEALT = MATCH.round().orElseThrow();
    private static final GoStopRound WON = LongStream.range(0, 100)
            .mapToObj(seed ->
                    (GoStopRound) playedOut(GoStopRound.deal(MATGO, MATGO.deck().shuffled(seed))))
            .filter(round -> round.result().orElseThrow().bill().isPresent())
            .findFirst()
            .orElseThrow();
    private static final PpongRound PPONG = PpongRound.deal(
            PpongRules.forPlayers(4), PpongRules.forPlayers(4).deck().shuffled(1L));
    private static final Win WIN = Win.of(CardSet.parse("1G 3G 8G 11G 12G"), CardSet.parse("1P"))
            .withGoes(3)
            .withMission(Mission.parse("each 1G 5Y"));
    private static final Bill BILL = ScoreCalculator.of(MATGO).bill(WIN).withStakes(Stakes.of(100));
    private static final Room ROOM = Room.of(MATGO).deal(new SecureRandom(), 0);
    private static final Salt SALT = Salt.random(new SecureRandom());

    record Request(String table, Win win, Stakes stakes, List<Card> seen, Map<Card, Integer> odds, long after) {}

    record Views(View<?> any, GoStopView own, Rules rules, GoStopRules ownRules) {}

    record Words(
            FactorKind kind, ScoringSet set, GukjinRule rule, EnumMap<FactorKind, Card> byKind, EnumSet<Card> cards) {}

    record Tagged(@JsonTypeInfo(use = JsonTypeInfo.Id.CLASS) View<?> view) {}

    record Holder(String table, Object value) {}

    private final Mapper mapper;

    EitherJackson(Mapper mapper) {
        this.mapper = mapper;
    }

    private static Round<?> playedOut(Round<?> start) {
        Round<?> round = start;
        while (!round.isOver()) {
            round = round.applyDefault();
        }
        return round;
    }

    private <T> void assertComesBack(T value, Class<? super T> type) throws IOException {
        assertThat(mapper.read(mapper.write(value), type)).isEqualTo(value);
        assertThat(mapper.read(mapper.writePretty(value), type)).isEqualTo(value);
        assertThat(mapper.throughATree(value, type)).isEqualTo(value);
        assertThat(mapper.convert(mapper.convert(value, Object.class), type)).isEqualTo(value);
    }

    private void assertWrites(Object value, String json) throws IOException {
        assertThat(mapper.write(value)).isEqualTo(json);
    }

    /** The part must be written by itself as the library writes it inside the whole. */
    private void assertIsPart(Object part, Object whole, String pointer) throws IOException {
        assertThat(mapper.write(part)).startsWith("{\"").isEqualTo(mapper.treeAt(whole, pointer));
    }

    private static void assertFault(ThrowingCallable read, String code, String path) {
        assertThatThrownBy(read).cause().isInstanceOfSatisfying(HwatuFormatException.class, fault -> {
            assertThat(fault.code()).isEqualTo(code);
            assertThat(fault.getMessage()).startsWith(path + ": ");
            assertThat(fault.koreanMessage()).containsPattern("[가-힣]");
        });
    }

    @Test
    void cardsAreTheirCodes() throws IOException {
        assertWrites(Card.JAN_GWANG, "\"1G\"");
        assertWrites(CardSet.parse("3G 1G"), "[\"1G\",\"3G\"]");
        assertWrites(Deck.parse("3G 1G 3G").toList(), "[\"3G\",\"1G\",\"3G\"]");
        assertWrites(Map.of(Card.JAN_GWANG, 1), "{\"1G\":1}");
        assertWrites(mapper.read("[\"8G\"]", Card[].class), "[\"8G\"]");
        assertComesBack(Card.JAN_GWANG, Card.class);
        assertComesBack(CardSet.of(Card.values()), CardSet.class);
        assertComesBack(CardSet.empty(), CardSet.class);
    }

    @Test
    void anyOtherConstantIsItsId() throws IOException {
        String json = "{\"kind\":\"empty-pile\",\"set\":\"godori\",\"rule\":\"best\",\"byKind\":{\"own-set\":\"1G\"},"
                + "\"cards\":[\"3G\"]}";

        Words words = mapper.read(json, Words.class);

        assertThat(words.byKind()).containsExactly(Map.entry(FactorKind.OWN_SET, Card.JAN_GWANG));
        assertWrites(words, json);
    }

    @Test
    void aValueIsWrittenAsTheLibraryWritesItAndComesBack() throws IOException {
        Settlement settlement = Settlement.of(WON, Stakes.of(10));
        Message message = ROOM.messagesFor(0, 0).get(0);

        assertWrites(WIN, Json.of(WIN));
        assertWrites(BILL, Json.of(BILL));
        assertWrites(BILL.score(), Json.of(BILL.score()));
        assertWrites(settlement, Json.of(settlement));
        assertWrites(message, message.toJson());
        assertComesBack(WIN, Win.class);
        assertComesBack(BILL, Bill.class);
        assertComesBack(BILL.score(), Score.class);
        assertComesBack(settlement, Settlement.class);
        assertComesBack(message, Message.class);
    }

    @Test
    void soDoTheSmallValuesOfARequest() throws IOException {
        assertComesBack(Stakes.of(100).withLimit(5_000), Stakes.class);
        assertComesBack(PileCounts.parse("gwang 3 bigwang hongdan pi 11 gukjin"), PileCounts.class);
        assertComesBack(Mission.parse("all 4 2Y 4Y 8Y"), Mission.class);
        assertComesBack(OwnSet.parse("bidori 4 2Y 4Y 11G"), OwnSet.class);
        assertComesBack(Commitment.of(DEALT, SALT), Commitment.class);
        assertComesBack(ScoreCalculator.of(MATGO).warningsFor(Win.ofPoints(1)).get(0), Warning.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"matgo", "gostop", "gwangpalgi", "ppong"})
    void allThatARoundShowsIsWrittenAsTheLibraryWritesIt(String game) throws IOException {
        Rules rules = Games.rules(game);
        Round<?> over = playedOut(Games.match(rules).deal(3L).round().orElseThrow());
        for (int count = 0; count <= over.moveCount(); count++) {
            Round<?> round = over.at(count);
            View<?> view = round.viewFor(0);
            assertWrites(view, Json.of(view));
            assertThat(mapper.throughATree(view, View.class)).isEqualTo(view);
            assertWrites(round.eventsFor(0), Json.ofEvents(round.eventsFor(0)));
            assertWrites(view.legalMoves(), mapper.treeAt(view, "/legalMoves"));
        }
        assertWrites(rules, Json.ofRules(rules));
        assertComesBack(rules, Rules.class);
        assertWrites(over.result().orElseThrow(), Json.of(over.result().orElseThrow()));
        assertWrites(
                over.check(0, "stop").orElseThrow(),
                Json.of(over.check(0, "stop").orElseThrow()));
    }

    @Test
    void aRecordIsItsSummary() throws IOException {
        RoundRecord record = RoundRecord.of(WON).withTag("table", "설날");

        assertWrites(record, Json.of(record));
        assertIsPart(record.tags().get(0), record, "/tags/0");
        assertIsPart(WON.history().get(0), record, "/moves/0");
        assertThatThrownBy(() -> mapper.read(Json.of(record), RoundRecord.class))
                .hasMessageContaining("Records.write");
    }

    @Test
    void aPartIsWrittenAsItIsInTheWhole() throws IOException {
        Payment payment = BILL.payments().get(0);
        Settlement settlement = Settlement.of(WON, Stakes.of(10));
        Board board = Board.of(WON.viewFor(0));
        PpongResult ppong = (PpongResult) playedOut(PPONG).result().orElseThrow();
        ScoreSheet sheet = (ScoreSheet) Sheets.read("game matgo\nplayers Ann Bo\nstake 100\nAnn 7\n");
        List<Cue> cues = Cue.between(WON.at(0), WON);

        assertIsPart(payment, BILL, "/payments/0");
        assertIsPart(payment.factors().get(0), BILL, "/payments/0/factors/0");
        assertIsPart(BILL.score().lines().get(0), BILL, "/score/lines/0");
        assertIsPart(Stakes.of(100), BILL, "/stakes");
        assertIsPart(WIN.mission().orElseThrow(), WIN, "/mission");
        assertThatThrownBy(() -> mapper.write(settlement.terms())).hasMessageContaining("stakes()");
        assertIsPart(settlement.transfers().get(0), settlement, "/transfers/0");
        assertIsPart(board.seats().get(0), board, "/seats/0");
        assertIsPart(ppong.scores().get(0), ppong, "/scores/0");
        assertIsPart(sheet.rows().get(0), sheet, "/rows/0");
        assertIsPart(sheet.transfers().get(0), sheet, "/transfers/0");
        assertWrites(board, Json.of(board));
        assertWrites(sheet, Json.of(sheet));
        assertThat(cues).isNotEmpty();
        assertWrites(cues, Json.ofCues(cues));
        assertWrites(PpeokStack.of(3, 1), "{\"month\":3,\"owner\":1,\"buried\":[]}");
        assertWrites(
                Shodang.of(0, CardSet.parse("1G 3G")),
                "{\"caller\":0,\"cards\":[\"1G\",\"3G\"],\"accepted\":[],\"refused\":[]}");
    }

    @Test
    void valuesAreFieldsItemsAndKeysOfAProgramsOwn() throws IOException {
        assertComesBack(
                new Request("t1", WIN, null, List.of(Card.JAN_GWANG), Map.of(Card.DEC_GWANG, 2), 7), Request.class);
        assertComesBack(new Views(PPONG.viewFor(1), DEALT.viewFor(0), PPONG.rules(), MATGO), Views.class);
        assertComesBack(new Tagged(DEALT.viewFor(0)), Tagged.class);
    }

    @Test
    void aTreeAndPrettyTextGoInsideAValue() throws IOException {
        assertThat(mapper.treeAt(new Holder("t1", BILL), "/value/payments/0/factors/0/id"))
                .isEqualTo("\"go\"");
        assertThat(mapper.writePretty(BILL).lines()).contains("  \"goes\" : 3,");
    }

    @Test
    void aLargeWholeNumberStaysExact() throws IOException {
        Stakes high = Stakes.of(9_007_199_254_740_993L);

        assertComesBack(BILL.withStakes(high), Bill.class);
        assertThat(mapper.read("{\"coinsPerPoint\":9007199254740993.0}", Stakes.class))
                .isEqualTo(high);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "win":{"kind":"points","points":7,"gos":3} | json-key-unknown | $.gos
            "win":{"kind":"points","points":7,"goes":1,"goes":3} | json-key-repeated | $.goes
            "win":{"kind":"points","points":"7"} | json-wrong-type | $.points
            "win":{"kind":"points","points":7.5} | json-wrong-type | $.points
            "win":{"kind":"points","points":7.00000000000000000001} | json-wrong-type | $.points
            "win":{"kind":"points","points":18446744073709551623} | json-wrong-type | $.points
            "win":"" | json-wrong-type | $
            "stakes":{"coinsPerPoint":100,"limt":500} | json-key-unknown | $.limt
            "seen":["13G"] | json-no-card | $
            "seen":["JAN_GWANG"] | json-no-card | $
            "seen":[0] | json-wrong-type | $
            "odds":{"13G":1} | json-no-card | $
            """)
    void badInputIsNotCoercedAndHasOurExceptionAsItsCause(String field, String code, String path) {
        assertFault(() -> mapper.read("{\"after\":0," + field + "}", Request.class), code, path);
    }

    @Test
    void soHasAFaultInAValueThatStandsAlone() {
        assertFault(() -> mapper.read("[\"1G\",\"1G\"]", CardSet.class), "card-in-two-places", "$[1]");
        assertFault(() -> mapper.read("\"PIBAK \"", FactorKind.class), "json-word-unknown", "$");
        assertFault(() -> mapper.read(Json.of(PPONG.viewFor(0)), GoStopView.class), "json-wrong-type", "$");
    }

    @Test
    void soHasTextThatIsNoJson() {
        assertFault(() -> mapper.read("{\"kind\":\"points\",\"points\":7,}", Win.class), "json-malformed", "$");
        assertFault(() -> mapper.read("{\"kind\":\"points\",\"poi", Win.class), "json-malformed", "$");
    }

    @Test
    void aReceiptsLinesAreWrittenForAScreen() throws IOException {
        Bill bill = ScoreCalculator.of(MATGO).bill(Win.of(CardSet.parse("1G 3G 12G"), CardSet.parse("8G")));

        assertWrites(Wording.korean().receiptLines(bill).get(1), """
                {"kind":"item","id":"bisamgwang","label":"비삼광","figure":"2","note":"송학 광, 벚꽃 광, 비광","cards":["1G","3G","12G"]}""");
    }

    @Test
    void aValueThatNeedsRulesNamesItsReader() {
        Map.of(
                        Event.class, "Json.readEvent(",
                        GoStopEvent.class, "Json.readEvent(",
                        GoStopMove.class, "Json.readMove(",
                        Violation.class, "Json.readViolation(",
                        PpongResult.class, "Json.readResult(")
                .forEach((type, reader) ->
                        assertThatThrownBy(() -> mapper.read("{}", type)).hasMessageContaining(reader));
    }

    @Test
    void theHostsEventsAreRefused() {
        assertThatThrownBy(() -> mapper.write(DEALT.events()))
                .hasMessageContaining("eventsFor")
                .hasRootCauseInstanceOf(HwatuException.class);
    }

    @Test
    void aValueWithSecretsIsRefusedWithWhatToSendOrStore() {
        Map.ofEntries(
                        Map.entry(DEALT, "viewFor(seat)"),
                        Map.entry(PPONG, "Records.write"),
                        Map.entry(MATCH, "Records.write"),
                        Map.entry(DEALT.position(), "Records.write"),
                        Map.entry(PPONG.position(), "viewFor(seat)"),
                        Map.entry(DEALT.position().toSetup(), "toPosition()"),
                        Map.entry(PPONG.position().toSetup(), "toPosition()"),
                        Map.entry(DEALT.stock(), "toList()"),
                        Map.entry(ROOM, "journal()"),
                        Map.entry(SALT, "Commitment"),
                        Map.entry(FairDeal.of(SALT), "Commitment"))
                .forEach((secret, instead) -> {
                    String refusal = secret.getClass().getSimpleName() + " holds secrets";
                    assertThatThrownBy(() -> mapper.write(secret)).hasMessageContainingAll(refusal, instead);
                    assertThatThrownBy(() -> mapper.treeAt(new Holder("t1", List.of(secret)), ""))
                            .hasMessageContainingAll(refusal, instead);
                    assertThatThrownBy(() -> mapper.read("{}", secret.getClass()))
                            .hasMessageContainingAll(refusal, instead);
                });
    }

    @Test
    void aValueWithoutJsonIsRefusedAndNotWrittenAsABean() {
        assertThat(List.of(
                        ROOM.settings(),
                        GoStopStart.standard(),
                        GoStopBots.greedy(),
                        Wording.english(),
                        MATGO.settings().get(0)))
                .allSatisfy(
                        value -> assertThatThrownBy(() -> mapper.write(value)).hasMessageContaining("has no JSON"));
    }

    @Test
    void anExceptionIsLeftToJackson() {
        assertThat(mapper.treeAt(new HwatuFormatException("no card"), "/message"))
                .isEqualTo("\"no card\"");
    }
}
