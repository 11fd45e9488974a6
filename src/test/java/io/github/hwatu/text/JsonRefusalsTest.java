package io.github.hwatu.text;

import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Cards.list;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.hwatu.bot.Sampler;
import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.View;
import io.github.hwatu.game.Violation;
import io.github.hwatu.gostop.play.GoStopResultKind;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopSetup;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.ppong.PpongEnding;
import io.github.hwatu.ppong.PpongQuestion;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.ppong.PpongSetup;
import io.github.hwatu.ppong.PpongView;
import io.github.hwatu.ppong.StopQuorum;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.testing.Vectors;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What can't be true is refused, with the path to it. */
class JsonRefusalsTest {
    /** Seat 0 holds 1G 1T 2Q 6T 6Q 9T 11G 11S 12Y 12S, and 1P 4P 5Y 6P 7P 8P 8Q 12G lie on the floor. */
    private static final GoStopRound DEALT =
            GoStopRound.deal(MATGO, MATGO.deck().shuffled(3L));

    private static final String VIEW = Json.of(DEALT.viewFor(0));
    private static final PpongRound PPONG =
            PpongRound.deal(Tables.FOUR, Tables.FOUR.deck().shuffled(42L));
    private static final Bill BILL = ScoreCalculator.of(GO_STOP)
            .bill(Win.of(cards("1G 3G 8G"), cards("1P"), cards("11G"))
                    .withGoes(3)
                    .withNagari(1)
                    .withGobak(1))
            .withStakes(Stakes.of(100));

    private static void assertFault(ThrowingCallable read, String code, String path) {
        assertThatThrownBy(read).isInstanceOfSatisfying(HwatuFormatException.class, fault -> {
            assertThat(fault.code() + " " + fault.getMessage()).startsWith(code + " " + path + ": ");
            assertThat(fault.koreanMessage()).startsWith(path + ": ").containsPattern("[가-힣]");
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /floor/0 | "1G" | card-in-two-places | $.floor[0]
            /seats/1/pile | ["3G","12S"] | card-in-two-places | $.seats[1].pile[1]
            /flipped | "1P" | card-in-two-places | $.flipped
            /hand/0 | "J3" | card-not-in-table-deck | $.hand[0]
            /hand/0 | "13G" | json-no-card | $.hand[0]
            /hand/0 | 1 | json-wrong-type | $.hand[0]
            /hand | '' | json-key-missing | $.hand
            /hand | {} | json-wrong-type | $.hand
            /floor/0 | "J1" | joker-on-floor | $.floor
            /floor | [] | position-stock-size | $.stockSize
            /viewer | 2 | out-of-range | $.viewer
            /viewer | null | json-wrong-length | $.legalMoves
            /seatToMove | -1 | out-of-range | $.seatToMove
            /seatToMove | 1 | position-out-of-order | $.seats
            /leader | 4294967296 | out-of-range | $.leader
            /players | 3 | out-of-range | $.players
            /step | 1.5 | json-wrong-type | $.step
            /step | 2147483648 | out-of-range | $.step
            /step | 99999999999999999999 | json-wrong-type | $.step
            /step | "0" | json-wrong-type | $.step
            /moveCount | 1 | out-of-range | $.moveCount
            /pushes | 1 | out-of-range | $.pushes
            /stockSize | 21 | json-wrong-value | $.stockSize
            /piOwed | 1 | position-count-too-high | $.seats
            /goCalls | [2] | out-of-range | $.goCalls[0]
            /seats | [] | json-wrong-length | $.seats
            /seats/0/points | 7 | json-wrong-value | $.seats[0].points
            /seats/0/handSize | 9 | json-wrong-value | $.seats[0].handSize
            /seats/1/handSize | 11 | out-of-range | $.seats[1].handSize
            /seats/1/ppeoks | 1 | position-count-too-high | $.seats
            /seats/1/shown | ["1G","1T","1Q"] | position-shown-elsewhere | $.seats
            /stacks | [{"month":8,"owner":0,"buried":[]}] | ppeok-needs-three | $.stacks
            /question | "go-or-stop" | position-out-of-order | $.seats
            /question | "chongtong" | position-wrong-question | $.question
            /flipped | "3G" | position-stock-size | $.stockSize
            /gukjinForGood | "ssangpi" | position-gukjin | $.gukjinForGood
            /shodang | {"caller":0,"cards":["1G","1T"],"accepted":[],"refused":[]} | position-shodang | $.shodang
            /result | {"kind":"nagari"} | position-wrong-ending | $.result
            /mission | {"kind":"all","times":99,"cards":["1G","1T"]} | out-of-range | $.mission
            /legalMoves/0/text | "play 3G" | json-wrong-value | $.legalMoves[0].text
            /legalMoves/0/floorCard | "1P" | json-wrong-type | $.legalMoves[0].floorCard
            /rules | {"pibak-limit":"12"} | rule-value-unknown | $.rules.pibak-limit
            /rules | {"pibak-limit":6} | json-wrong-type | $.rules.pibak-limit
            /game | "koikoi" | library-too-old | $.game
            /rules | {"new-rule":"on"} | library-too-old | $.rules.new-rule
            /rules | {"gukjin":"halved"} | library-too-old | $.rules.gukjin
            /rules | {"a.b":"on"} | library-too-old | $.rules["a.b"]
            /question | "bid" | library-too-old | $.question
            /gukjin | "gwang" | library-too-old | $.gukjin
            /legalMoves/0/kind | "bid" | library-too-old | $.legalMoves[0].kind
            /result | {"kind":"draw"} | library-too-old | $.result.kind
            """)
    void aViewOfMatgo(String pointer, String value, String code, String path) {
        assertFault(() -> Json.readView(Wire.edited(VIEW, pointer, value)), code, path);
    }

    @Test
    void aJokerIsBuriedOnlyWhereTheRulesBuryIt() {
        GoStopRules burying = MATGO.with("joker-in-ppeok", "buried");
        String json = Json.of(Tables.play(Tables.deal(burying, "1G / / 1T / J1 1P"), "play 1G")
                .viewFor(0));

        assertFault(() -> Json.readView(Wire.edited(json, "/rules", "{}")), "buried-against-rule", "$.stacks");
    }

    @Test
    void aShodangIsReadWithItsAnswersAndHasAtMostTwo() {
        GoStopRound refused = Vectors.goStopRounds("gostop-table").stream()
                .filter(over -> over.position()
                        .shodang()
                        .filter(call ->
                                call.accepted().size() == 1 && call.refused().size() == 1)
                        .isPresent())
                .findFirst()
                .orElseThrow();
        String json = Json.of(refused.viewFor(0));

        assertThat(Json.readView(json)).isEqualTo(refused.viewFor(0));
        assertFault(
                () -> Json.readView(Wire.edited(json, "/shodang/refused", "[1,2]")),
                "json-wrong-length",
                "$.shodang.refused");
    }

    @Test
    void aShodangThatIsBeingAnsweredIsReadWhateverIsUnseen() {
        List<GoStopRound> called = Vectors.goStopRounds("gostop-table").stream()
                .flatMap(over -> IntStream.range(0, over.moveCount()).mapToObj(over::at))
                .filter(round -> round.position()
                        .shodang()
                        .filter(call -> call.accepted().size() + call.refused().size() < 2)
                        .isPresent())
                .toList();

        assertThat(called).isNotEmpty().allSatisfy(JsonRefusalsTest::assertEveryViewIsRead);
    }

    @Test
    void aChongtongInAHiddenHandIsReadWhoeverHoldsIt() {
        GoStopRules rules = GO_STOP.with("two-chongtong", "nagari");
        GoStopRound asked = Tables.deal(rules, "1P 2P 3P 4P 5P 6P 7P / / 12G 12Y 12T 12S / 8P 9P 10P 11P /");
        GoStopRound both = Tables.deal(rules, "/ 11G 11S 11P 11Q / 12G 12Y 12T 12S / /");
        GoStopRound unshown = GoStopRound.from(asked.position()
                .toSetup()
                .withEnding(2, GoStopResultKind.CHONGTONG)
                .toPosition());

        assertThat(List.of(asked, Tables.play(asked, "chongtong"), unshown, both))
                .allSatisfy(JsonRefusalsTest::assertEveryViewIsRead);
    }

    private static void assertEveryViewIsRead(Round<?> round) {
        assertThat(Wire.views(round))
                .allSatisfy(view -> assertThat(Json.readView(Json.of(view))).isEqualTo(view));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /discards | ["10P"] | card-too-often | $.discards[0]
            /discards | [] | json-wrong-length | $.discards
            /decks | 3 | out-of-range | $.decks
            /hand | [] | position-hand-size | $.hand
            /stockSize | 0 | json-does-not-fit | $.stockSize
            /seats/1/handSize | 2 | json-wrong-value | $.seats[1].handSize
            /seats/1/pile | ["1G","5P","5Q"] | position-wrong-pile | $.seats[1].pile
            /bagajiMonth | 12 | position-bagaji-not-waiting | $.hand
            /openDiscard | "1G" | json-wrong-type | $.openDiscard
            """)
    void aViewOfPpong(String pointer, String value, String code, String path) {
        assertFault(() -> Json.readView(Wire.edited(Json.of(PPONG.viewFor(0)), pointer, value)), code, path);
    }

    /** The sampler would look for ever for hands that can't be. */
    @Test
    void aHiddenBagajiNeedsItsPairAndTripleAmongTheUnseenCards() {
        PpongRules rules = PpongRules.forPlayers(2).withDecks(1);
        String json = Json.of(PpongRound.deal(rules, rules.deck()).viewFor(0));
        Function<String, String> leaving = unseen -> Wire.edited(
                json,
                "/discards",
                Wire.JACKSON
                        .valueToTree(rules.deck().toSet().minus(cards("1G 1T 1P 1Q 2Y " + unseen)).stream()
                                .map(Card::toString)
                                .toList())
                        .toString(),
                "/openDiscard",
                "",
                "/stockSize",
                "0",
                "/seats/1/bagaji",
                "true");

        PpongView possible = (PpongView) Json.readView(leaving.apply("3G 3T 3P 4P 4Q"));
        assertThat(Sampler.sample(possible, 1).hand(1)).hasToString("[3G, 3T, 3P, 4P, 4Q]");
        assertFault(() -> Json.readView(leaving.apply("3G 3T 3P 3Q 4Q")), "json-does-not-fit", "$.seats");
        assertFault(() -> Json.readView(leaving.apply("3G 3T 4P 4Q 5P")), "json-does-not-fit", "$.seats");
    }

    /** 뽕 with one deck and no stock, from each seat's "hand / pile". Every other card is a discard. */
    private static PpongSetup lastCards(String... seats) {
        PpongRules rules = PpongRules.forPlayers(seats.length).withDecks(1);
        PpongSetup setup = PpongSetup.of(rules);
        for (int seat = 0; seat < seats.length; seat++) {
            String[] parts = seats[seat].split("/", -1);
            setup = setup.withHand(seat, list(parts[0])).withPile(seat, list(parts[1]));
        }
        CardSet held = cards(String.join(" ", seats).replace('/', ' '));
        return setup.withDiscards(rules.deck().toSet().minus(held).toList());
    }

    private static PpongView viewOfSeatZero(PpongSetup setup) {
        return PpongRound.from(setup.toPosition()).viewFor(0);
    }

    @Test
    void twoHiddenBagajisMayWaitOnOneMonthButNotOnOnePair() {
        PpongView view = viewOfSeatZero(lastCards("1G 2Y 3G 4Y 6Y /", "11G 11S 11P 12G 12Y /", "12T 12S / 5Y 5T 5P")
                .withBagaji(1, 12)
                .withBagaji(2, 12));

        assertThat(Json.readView(Json.of(view))).isEqualTo(view);
        assertFault(() -> Json.readView(Json.of(view).replace("\"7P\"", "\"12S\"")), "json-does-not-fit", "$.seats");
    }

    @Test
    void aSeatThatClaimsAndPlaysOnHoldsNoTripleAndHasNoBagaji() {
        PpongView view = viewOfSeatZero(lastCards("1G 2Y 6Y 7Y 8Y /", "3G 3T 4P / 5Y 5T 5P")
                .withQuestion(1, PpongQuestion.DISCARD_AFTER_CLAIM));
        PpongView own = viewOfSeatZero(lastCards("3G 3T 4P / 5Y 5T 5P", "6Y 6T / 7Y 7T 7P")
                .withQuestion(0, PpongQuestion.DISCARD_AFTER_CLAIM));
        String json = Json.of(view);

        assertThat(Json.readView(json)).isEqualTo(view);
        assertThat(Json.readView(Json.of(own))).isEqualTo(own);
        assertFault(() -> Json.readView(json.replace("\"3P\"", "\"4P\"")), "json-does-not-fit", "$.seats");
        assertFault(
                () -> Json.readView(Wire.edited(json, "/seats/1/bagaji", "true")),
                "json-does-not-fit",
                "$.seats[1].bagaji");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4P / 3G 3T 3P 4Y 4T / / / /      | draw,discard 4P,1 ppong | 1
            4P / 3G 3T 3P 4Y 4T / / / /      | draw,discard 4P,1 ppong | 0
            1G 2Y 3G 4Y 5Y / / / / / 6Y      | draw,show               | 0
            1G 1T 1P 2Y 2T / / / / /         | stop                    | 0
            """)
    void aFinishedRoundOfPpongHasTheHandThatItScored(String table, String moves, int viewer) {
        PpongRules rules = Tables.FOUR.withStopQuorum(StopQuorum.NONE).withStopLimit(20);
        PpongView view =
                Tables.play(Tables.deal(rules, table), moves.split(",", -1)).viewFor(viewer);
        String json = Json.of(view);

        assertThat(Json.readView(json)).isEqualTo(view);
        assertFault(() -> Json.readView(Wire.edited(json, "/hand/0", "\"12S\"")), "json-does-not-fit", "$.hand");
    }

    @Test
    void aRoundOfPpongIsNotExhaustedWhileItsStockHasACard() {
        String json = Json.of(viewOfSeatZero(
                lastCards("1G 2Y 3G 4Y 5Y /", "6Y 7Y 8Y 9Y 10Y /").withEnding(PpongEnding.exhausted())));

        assertFault(
                () -> Json.readView(Wire.edited(json.replace("\"7P\",", ""), "/stockSize", "1")),
                "position-not-exhausted",
                "$.result");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /playing | [0,2,1] | json-does-not-fit | $.playing
            /playing | [0,1,5] | out-of-range | $.playing[2]
            /folded | [3] | json-wrong-length | $.folded
            /sold/1 | 1 | out-of-range | $.sold[1]
            /foldedBefore | [1] | folded-without-yeonsa | $.foldedBefore
            /viewer | 3 | json-does-not-fit | $.play.viewer
            /nagari | 1 | json-does-not-fit | $.play
            /play | null | json-wrong-type | $.play
            /play/seats/0/points | 9 | json-wrong-value | $.play.seats[0].points
            """)
    void aViewOfGwangpalgi(String pointer, String value, String code, String path) {
        Round<?> round = Games.match(GwangpalgiRules.forPlayers(5))
                .deal(1L)
                .round()
                .orElseThrow()
                .apply(1, "join")
                .apply(2, "join");
        assertFault(() -> Json.readView(Wire.edited(Json.of(round.viewFor(0)), pointer, value)), code, path);
    }

    /** 광팔기 for five, where seat 3 holds every 광 and seat 4 both jokers. */
    private static GwangpalgiRound gwangpalgi(String... moves) {
        Deck deck =
                Deck.parse("1T 2T 3T 4T 5T 6T 7T  1P 2P 3P 4P 5P 6P 7P  1Q 2Q 3Q 4Q 5Q 6Q 7Q  1G 3G 8G 11G 12G 2Y 4Y "
                        + "J1 J2 5Y 6Y 7Y 8P 9P  8Y 9Y 10Y 11S 12Y 12T  8Q 9T 9Q 10T 10P 10Q 11P 11Q 12S");
        return Tables.play(GwangpalgiRound.deal(GwangpalgiRules.forPlayers(5), deck, deck), moves);
    }

    @Test
    void theSellersSellNoMoreThanTheDeckHas() {
        GwangpalgiView view = gwangpalgi("join", "join").viewFor(0);
        String json = Json.of(view);

        assertThat(view.sold()).containsExactly(0, 0, 0, 5, 2);
        assertThat(Json.readView(json)).isEqualTo(view);
        assertFault(() -> Json.readView(Wire.edited(json, "/sold/4", "3")), "json-does-not-fit", "$.sold");
    }

    @Test
    void aSeatThatMustJoinHasNotFolded() {
        String json = Json.of(gwangpalgi("fold", "fold").viewFor(0));

        assertFault(() -> Json.readView(Wire.edited(json, "/folded", "[1,2,3]")), "json-does-not-fit", "$.playing");
    }

    @Test
    void aResultOfGwangpalgiHasThreeWhoPlayed() {
        Round<?> over = Tables.playOut(gwangpalgi("join", "join"), new Random(1));
        String json = Wire.edited(Json.of(over.result().orElseThrow()), "/playing", "[0,1]");

        assertFault(() -> Json.readResult(over.rules(), json), "json-does-not-fit", "$.playing");
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0, 3", "1, 2"})
    void theLeaderDoesNotJoinAndThoseWhoPlayDoNotSell(int event, String seat) {
        GwangpalgiRound round = gwangpalgi("join", "join");
        String json = Wire.edited(Json.of(round.eventsFor(0).get(event)), "/seat", seat);

        assertFault(() -> Json.readEvent(round.rules(), json), "json-does-not-fit", "$.seat");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /0/kind | "bid" | library-too-old | $[0].kind
            /0/from | "sleeve" | library-too-old | $[0].from
            /0/from | "stock" | json-wrong-value | $[0].from
            /0/seat | 2 | out-of-range | $[0].seat
            /0/moveCount | -1 | out-of-range | $[0].moveCount
            /0/count | 2 | json-wrong-length | $[0].cards
            /0/cards | [] | json-wrong-length | $[0].cards
            /0/cards | ["1G","1G"] | card-in-two-places | $[0].cards[1]
            /0/cards | ["1G","2P"] | json-does-not-fit | $[0].cards
            /0/onto | ["1G"] | card-in-two-places | $[0].onto[0]
            /0/onto | ["2P"] | json-does-not-fit | $[0].onto
            /0/points | 3 | json-wrong-value | $[0].points
            """)
    void anEvent(String pointer, String value, String code, String path) {
        String json = Json.ofEvents(DEALT.apply(0, "play 1G").eventsFor(1));
        assertFault(() -> Json.readEvents(MATGO, Wire.edited(json, pointer, value)), code, path);
    }

    private static void assertEventFault(Round<?> round, String kind, String key, String value) {
        Event event = round.eventsFor(0).stream()
                .filter(each -> each.kind().id().equals(kind))
                .findFirst()
                .orElseThrow();
        String json = Wire.edited(Json.of(event), "/" + key, value);

        assertFault(() -> Json.readEvent(round.rules(), json), "json-does-not-fit", "$." + key);
    }

    @Test
    void nobodyPaysPiToThemselves() {
        GoStopSetup setup = Tables.endgame(MATGO, "5P 6P", "7P 8P", "1T", "5Q 2Y 3G 4Y", "11S");

        assertEventFault(Tables.play(GoStopRound.from(setup.toPosition()), "play 5P"), "pi-paid", "toSeat", "1");
    }

    @Test
    void whatIsLaidDownIsAPairAndWhatIsShownACombination() {
        PpongRound claimed =
                Tables.play(Tables.deal(Tables.FOUR, "4P / 3G 3T 3P 4Y 4T / / / /"), "draw", "discard 4P", "1 ppong");
        PpongRound shown = Tables.play(Tables.deal(Tables.FOUR, "1G 2Y 3G 4Y 5Y / / / / / 6Y"), "draw", "show");

        assertEventFault(claimed, "laid", "cards", "[\"4Y\",\"5T\"]");
        assertEventFault(shown, "shown", "cards", "[\"1G\",\"2Y\",\"3G\",\"4Y\",\"5Y\",\"7Y\"]");
    }

    @Test
    void aMisspeltKeyOfAWinsMissionIsNotPassedOver() {
        String json = Json.of(Win.of(cards("1G 3G 8G"), cards("1P")).withMission(Mission.each(cards("1G"))));

        assertThatThrownBy(() -> Json.readWin(Wire.edited(json, "/mission/tims", "4")))
                .isInstanceOf(HwatuFormatException.class)
                .hasMessageContaining("tims");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /points | 1 | json-wrong-value | $.points
            /goBonus | 4 | out-of-range | $.goBonus
            /score/lines/0/points | 4 | json-wrong-value | $.score.points
            /score/lines/0/cards | ["1G","3G","12G"] | json-does-not-fit | $.score.lines[0]
            /score/lines/0/item | "moon-viewing" | library-too-old | $.score.lines[0].item
            /payments | [] | json-wrong-length | $.payments
            /payments/0/factors/0/kind | "moon" | library-too-old | $.payments[0].factors[0].kind
            /payments/0/factors/0/times | 5 | json-does-not-fit | $.payments[0].factors[0].times
            /payments/0/factors/1/kind | "go" | json-does-not-fit | $.payments[0].factors[1]
            /payments/0/factors/2/times | 4 | out-of-range | $.payments[0].factors[2].times
            /payments/0/share | 6 | json-wrong-value | $.payments[0].share
            /payments/1/dokbak | 1 | json-wrong-value | $.payments[1].dokbak
            /payments/1/coinsPaid | 1 | json-wrong-value | $.payments[1].coinsPaid
            /stakes/coinsPerPoint | 9223372036854775807 | amount-too-large | $
            """)
    void aBill(String pointer, String value, String code, String path) {
        assertFault(() -> Json.readBill(Wire.edited(Json.of(BILL), pointer, value)), code, path);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 0", "2, 2", "2, 1"})
    void aScoresLinesComeInOrderAndNoneTwice(int first, int second) {
        GoStopRules rules = MATGO.with("sets", "spring 2 1G 3G / moon 2 3G 8G");
        Bill bill = ScoreCalculator.of(rules).bill(Win.of(cards("1G 3G 8G 2Y 4Y 8Y"), cards("1P")));
        String json = Json.of(bill);
        JsonNode lines = Wire.tree(json).at("/score/lines");
        String forged = Wire.edited(json, "/score/lines", "[" + lines.get(first) + "," + lines.get(second) + "]");

        assertThat(Json.readBill(json)).isEqualTo(bill);
        assertFault(() -> Json.readBill(forged), "json-does-not-fit", "$.score.lines[1]");
    }

    @Test
    void nagariOnlyDoublesAndAGoThatMultipliesNothingIsNoFactor() {
        ScoreCalculator calculator = ScoreCalculator.of(MATGO);
        String carried = Json.of(calculator.bill(Win.ofPoints(7).withNagari(2)));
        String goes = Json.of(calculator.bill(Win.ofPoints(7).withGoes(3)));
        String factor = "/payments/0/factors/0/times";

        assertFault(
                () -> Json.readBill(Wire.edited(carried, factor, "3")),
                "json-does-not-fit",
                "$.payments[0].factors[0].times");
        assertFault(
                () -> Json.readBill(Wire.edited(goes, "/goes", "1", "/goBonus", "1", factor, "1")),
                "json-does-not-fit",
                "$.payments[0].factors[0]");
    }

    @Test
    void aResultOrASettlementWithAnyOneAmountChangedIsRefused() {
        int changed = 0;
        for (long seed = 0; seed < 40; seed++) {
            Round<?> over = Wire.anyRound(seed);
            String result = Json.of(over.result().orElseThrow());
            changed += assertEachIsChecked(
                    result,
                    "figures|points|share|dokbak|times(?=\":\\d+,\"count)|basePoints|coins\\w*|penalty",
                    json -> Json.readResult(over.rules(), json));
            if (!(over instanceof PpongRound)) {
                changed += assertEachIsChecked(
                        Json.of(Settlement.of(over, Stakes.of(100))), "owed|coins|nets", Json::readSettlement);
            }
        }
        assertThat(changed).isGreaterThan(500);
    }

    private static int assertEachIsChecked(String json, String keys, Consumer<String> read) {
        List<MatchResult> amounts = Pattern.compile("\"(?:" + keys + ")\":\\[?(-?\\d+)")
                .matcher(json)
                .results()
                .toList();
        for (MatchResult amount : amounts) {
            String forged = json.substring(0, amount.start(1))
                    + (Long.parseLong(amount.group(1)) + 1)
                    + json.substring(amount.end(1));
            assertThatThrownBy(() -> read.accept(forged), "%s in %s", amount.group(), json)
                    .isInstanceOf(HwatuFormatException.class);
        }
        return amounts.size();
    }

    @Test
    void aResultIsRefusedUnderRulesThatBillItOtherwise() {
        GoStopRound over = Tables.play(Tables.deal(MATGO, "1G 1T 1P 1Q / / / "), "chongtong");
        String json = Json.of(over.result().orElseThrow());
        assertFault(() -> Json.readResult(MATGO.withChongtongPoints(20), json), "json-wrong-value", "$.figures[0]");
        assertFault(() -> Json.readResult(Tables.FOUR, json), "library-too-old", "$.kind");
    }

    @ParameterizedTest
    @CsvSource({"push", "heodang", "forfeit"})
    void aResultIsRefusedAtATableThatDoesNotPlayItsKind(String kind) {
        String json = "{\"kind\":\"" + kind + "\",\"winner\":0,\"endedBy\":0}";

        assertFault(() -> Json.readResult(MATGO, json), "json-does-not-fit", "$.kind");
    }

    @Test
    void aRedealIsRefusedWhereFourOnTheFloorAreNagari() {
        Result redeal = Tables.deal(MATGO, "/ / 1G 1T 1P 1Q /").result().orElseThrow();
        String json = Json.of(redeal);

        assertThat(Json.readResult(MATGO, json)).isEqualTo(redeal);
        assertFault(() -> Json.readResult(MATGO.with("floor-four", "nagari"), json), "json-does-not-fit", "$.kind");
    }

    @Test
    void aStopNeedsTheLineAndTheTablesLosers() {
        String json = Json.of(Tables.play(Tables.askedToGo(0), "stop").result().orElseThrow());

        assertFault(
                () -> Json.readResult(MATGO, Wire.edited(json, "/win/pile", "[\"1G\",\"3G\",\"8G\"]")),
                "json-does-not-fit",
                "$.win.pile");
        assertFault(
                () -> Json.readResult(MATGO, Wire.edited(json, "/win/losers", "[{\"pile\":[]},{\"pile\":[]}]")),
                "json-wrong-length",
                "$.win.losers");
        assertFault(() -> Json.readResult(MATGO, Wire.edited(json, "/win/gobak", "1")), "out-of-range", "$.win.gobak");
    }

    @Test
    void aForfeitHasOneBillForEachOpponentOfAtLeastTheLine() {
        GoStopRules rules = MATGO.withForfeits(true);
        String json = Json.of(
                Tables.play(Tables.deal(rules, "/ / /"), "1 forfeit").result().orElseThrow());
        String bill = Wire.tree(json).at("/forfeitBills/0").toString();

        assertFault(() -> Json.readResult(rules.withLine(8), json), "json-does-not-fit", "$.forfeitBills[0]");
        assertFault(
                () -> Json.readResult(rules, Wire.edited(json, "/forfeitBills", "[" + bill + "," + bill + "]")),
                "json-wrong-length",
                "$.forfeitBills");
    }

    private static Result resultOfPpong(PpongRules rules, String table, String... moves) {
        return Tables.play(Tables.deal(rules, table), moves).result().orElseThrow();
    }

    @Test
    void aClaimThatCostsTheDiscarderNothingIsRefusedWhereBagajiIsAutomatic() {
        String json =
                Json.of(resultOfPpong(Tables.FOUR, "4P / 3G 3T 3P 4Y 4T / / / /", "draw", "discard 4P", "1 ppong"));

        assertFault(() -> Json.readResult(Tables.FOUR.with("bagaji", "automatic"), json), "discarder-needed", "$");
    }

    @Test
    void aStraightScoresTheSumOfSixMonthsInARow() {
        Result highest = resultOfPpong(Tables.FOUR, "7Y 8Y 9Y 10Y 11G / / / / / 12G", "draw", "show");
        String json = Json.of(highest);

        assertThat(Json.readResult(Tables.FOUR, json)).isEqualTo(highest);
        assertThat(List.of(-15, -56, -63))
                .allSatisfy(points -> assertFault(
                        () -> Json.readResult(Tables.FOUR, json.replace("-57", points.toString())),
                        "json-does-not-fit",
                        "$.scores[0].points"));
    }

    @Test
    void aStopOfPpongIsWithinTheLimitAndFailsOnATie() {
        PpongRules rules = Tables.FOUR.withStopQuorum(StopQuorum.NONE);
        Result tied = resultOfPpong(rules, "1G 1T 1P 2Y 2T / 3G 3T 3P 2P 2Q / / / /", "stop");
        Result alone = resultOfPpong(rules, "1G 1T 1P 2Y 2T / / / / /", "stop");

        assertThat(tied.figures()).startsWith(34L, 4L);
        assertThat(Json.readResult(rules.with("stop-scores", "zero"), Json.of(tied)))
                .isEqualTo(tied);
        assertThat(Json.readResult(rules, Json.of(tied))).isEqualTo(tied);
        assertThat(Json.readResult(rules, Json.of(alone))).isEqualTo(alone);
        assertFault(
                () -> Json.readResult(rules, Wire.edited(Json.of(alone), "/scores/1/points", "4")),
                "json-does-not-fit",
                "$.scores[0].points");
        assertFault(
                () -> Json.readResult(rules.withStopLimit(3), Json.of(alone)),
                "json-does-not-fit",
                "$.scores[0].points");
    }

    @Test
    void anyKindInAnyValueThatIsUnknownSaysThatTheLibraryIsTooOld() {
        Pattern kinds = Pattern.compile(
                "\"(?:game|kind|item|from|to|moment|question|gukjin|gukjinForGood|placement|combination)\":\"([a-z-]+)\"|\"reason\":\"([a-z-]+)\"");
        for (long seed = 0; seed < 40; seed++) {
            Round<?> over = Wire.anyRound(seed);
            Map<String, Consumer<String>> readers = Map.of(
                    Json.of(over.viewFor(0)), Json::readView,
                    Json.ofEvents(over.eventsFor(0)), json -> Json.readEvents(over.rules(), json),
                    Json.of(over.result().orElseThrow()), json -> Json.readResult(over.rules(), json));
            readers.forEach((json, read) -> assertThat(kinds.matcher(json).results())
                    .isNotEmpty()
                    .allSatisfy(kind -> {
                        String later = json.substring(0, kind.end() - 1) + "-two" + json.substring(kind.end() - 1);
                        assertThatThrownBy(() -> read.accept(later), later).hasMessageContaining("too old");
                    }));
        }
    }

    @Test
    void soDoesAFurtherLegalMove() {
        String later = VIEW.replace("}],\"leader\"", "},{\"text\":\"bid 3\",\"kind\":\"bid\"}],\"leader\"");
        assertFault(() -> Json.readView(later), "library-too-old", "$.legalMoves[10].kind");
    }

    @Test
    void aKeyThatComesTwiceMustSayTheSameTwice() {
        assertThat(Json.readView(VIEW.replace("\"nagari\":0", "\"nagari\":0,\"nagari\":0")))
                .isEqualTo(DEALT.viewFor(0));
        assertFault(
                () -> Json.readView(VIEW.replace("\"nagari\":0", "\"nagari\":0,\"nagari\":1")),
                "json-wrong-value",
                "$.nagari");
    }

    @Test
    void aSettingMayComeOnlyOnce() {
        assertFault(
                () -> Json.readView(VIEW.replace("\"rules\":{}", "\"rules\":{\"line\":\"5\",\"line\":\"7\"}")),
                "rule-set-twice",
                "$.rules.line");
    }

    @Test
    void aSentenceMayBeWordedOtherwise() {
        Violation refusal = DEALT.check(1, "go").orElseThrow();
        assertThat(Json.readViolation(
                        MATGO, Wire.edited(Json.of(refusal), "/message", "\"No.\"", "/messageKo", "\"안 됩니다.\"")))
                .isEqualTo(refusal);
        assertThat(Json.readBill(Wire.edited(Json.of(BILL), "/payments/0/factors/0/reason", "\"bold\"")))
                .isEqualTo(BILL);
    }

    @Test
    void aReasonHasItsKoreanBesideItThoughAnOlderServerSendsNone() {
        String korean = "/payments/0/factors/0/reasonKo";

        assertThat(Wire.tree(Json.of(BILL)).at(korean).asText())
                .isEqualTo(BILL.payments().get(0).factors().get(0).koreanReason());
        assertThat(Json.readBill(Wire.edited(Json.of(BILL), korean, ""))).isEqualTo(BILL);
        assertThat(Json.readBill(Wire.edited(Json.of(BILL), korean, "\"배짱\""))).isEqualTo(BILL);
    }

    @Test
    void anUnknownCodeOrMoveSaysThatTheLibraryIsTooOld() {
        String refusal = Json.of(DEALT.check(1, "go").orElseThrow());
        assertFault(
                () -> Json.readViolation(MATGO, Wire.edited(refusal, "/code", "\"too-bold\"")),
                "library-too-old",
                "$.code");
        assertThatThrownBy(() -> Json.readMove(MATGO, "{\"text\":\"bid 3\",\"kind\":\"bid\"}"))
                .hasMessage(
                        "$.kind: \"bid\" is unknown here: this library is too old for the sender, and needs an upgrade");
    }

    @Test
    void whatAGeneralMapperMakesOfAViewIsNoView() {
        assertFault(() -> Json.readView("{\"over\":false}"), "json-key-missing", "$.game");
        assertFault(() -> Json.readView("[]"), "json-wrong-type", "$");
        assertFault(() -> Json.readEvents(MATGO, VIEW), "json-wrong-type", "$");
    }

    @Property(seed = "18", tries = 60)
    void aViewWithAnyValueSwappedForAnotherIsRefusedOrCanBeSampled(@ForAll long seed) {
        Random random = new Random(seed);
        Round<?> over = Wire.anyRound(seed);
        for (int count = 0; count <= over.moveCount(); count++) {
            List<View<?>> views = Wire.views(over.at(count));
            String json = Json.of(views.get(random.nextInt(views.size())));
            List<MatchResult> values = Pattern.compile("(?<=[:,\\[])(\"[^\"]*\"|[\\w-]+)(?=[,}\\]])")
                    .matcher(json)
                    .results()
                    .toList();
            MatchResult at = values.get(random.nextInt(values.size()));
            String forged = json.substring(0, at.start())
                    + values.get(random.nextInt(values.size())).group()
                    + json.substring(at.end());
            assertThatCode(() -> playOnUnlessRefused(forged)).as(forged).doesNotThrowAnyException();
        }
    }

    @Test
    void aBillThatPaysLessThanItOwesNeedsItsPurse() {
        Bill bill =
                ScoreCalculator.of(GoStopRules.matgo()).bill(Win.ofPoints(7)).withStakes(Stakes.of(100));
        String json = Json.of(bill.withPurse(0, 1)).replace(",\"purse\":1", "");

        assertThatThrownBy(() -> Json.readBill(json)).hasMessageContaining("coinsPaid");
    }

    private static void playOnUnlessRefused(String json) {
        View<?> view;
        try {
            view = Json.readView(json);
        } catch (HwatuFormatException refusal) {
            return;
        }
        assertThat(Json.readView(Json.of(view))).isEqualTo(view);
        View<?> play = view instanceof GwangpalgiView table && table.play().isPresent()
                ? table.play().get()
                : view;
        if (!play.isOver() && !(play instanceof GwangpalgiView)) {
            Round<?> round =
                    play instanceof PpongView ppong ? Sampler.sample(ppong, 1) : Sampler.sample((GoStopView) play, 1);
            while (!round.isOver()) {
                round = round.applyDefault();
            }
        }
    }
}
