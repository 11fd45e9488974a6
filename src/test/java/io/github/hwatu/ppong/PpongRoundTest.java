package io.github.hwatu.ppong;

import static io.github.hwatu.testing.Cards.card;
import static io.github.hwatu.testing.Cards.list;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertUnreadable;
import static io.github.hwatu.testing.Expect.assertValue;
import static io.github.hwatu.testing.Tables.FOUR;
import static io.github.hwatu.testing.Tables.deal;
import static io.github.hwatu.testing.Tables.everyLegalMove;
import static io.github.hwatu.testing.Tables.play;
import static io.github.hwatu.testing.Tables.ppongMoves;
import static io.github.hwatu.testing.Tables.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Deck;
import io.github.hwatu.game.ViolationCode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PpongRoundTest {
    /** Seat 0 can wait on 4 by letting its first draw go. Seats 2 and 3 can claim a 5. */
    private static final String TABLE =
            "3G 3T 3P 4Y 4T / 4P 5Y 6Y 7Y 8Y / 5T 5P 5Q 1G 2Y / 5T 5P 1T 1P 12G / 3Q / 9P 10P 11P 12Y 6P 6Q 7P";

    private static final PpongRound START = deal(FOUR, TABLE);

    @Test
    void nobodyCanClaimTheTurnedUpCard() {
        assertThat(START.openDiscard()).isEmpty();
        assertThat(START.claimOrder()).isEmpty();
        assertThat(everyLegalMove(START)).hasToString("[0 draw]");
        assertThat(START.stockSize()).isEqualTo(75);
    }

    @Test
    void theFirstClaimClosesTheDiscardAndPlayGoesOnFromTheClaimer() {
        PpongRound open = play(START, "draw", "discard 9P", "draw", "discard 5Y");
        PpongRound claimed = play(open, "3 ppong");

        assertThat(everyLegalMove(open)).hasToString("[2 draw, 2 ppong, 3 ppong]");
        assertThat(refusal(claimed, 2, "ppong")).contains(ViolationCode.NOTHING_TO_CLAIM);
        assertThat(refusal(play(open, "2 draw"), 3, "ppong")).contains(ViolationCode.NOTHING_TO_CLAIM);
        assertThat(claimed.events())
                .hasToString("[claimed seat 3 5Y, laid seat 3 5T 5P, asked seat 3 discard-after-claim]");
        assertThat(claimed.defaultMove()).contains(PpongMove.discard(card("12G")));
        assertThat(claimed.applyDefault().seatToMove()).isZero();
        assertThat(play(open, "2 ppong").hand(2)).isEqualTo(list("1G 2Y 5Q"));
    }

    @Test
    void aDeclaredBagajiCostsTheDiscarder() {
        PpongRound declared = play(START, "draw", "discard 9P bagaji", "draw", "discard 4P");
        PpongResult result = play(declared, "0 ppong").result().orElseThrow();

        assertThat(declared.claimOrder()).containsExactly(0, 2, 3);
        assertThat(declared.viewFor(0).bagajiMonth()).hasValue(4);
        assertThat(declared.viewFor(1).bagajiMonth()).isEmpty();
        assertThat(declared.spectatorView().hasBagaji(0)).isTrue();
        assertThat(result).hasToString("bagaji 0 66 3 24");
        assertThat(result.endedBy()).hasValue(0);
        assertThat(result.discarder()).hasValue(1);
        assertThat(play(declared, "0 withdraw", "0 ppong").result().orElseThrow())
                .hasToString("ppong 0 36 3 24");
        assertThat(play(declared, "0 withdraw").claimOrder()).containsExactly(2, 3, 0);
        assertValue(
                () -> play(declared, "0 ppong").result().orElseThrow(),
                play(declared, "0 withdraw", "0 ppong").result().orElseThrow());
    }

    @Test
    void aWithdrawalDoesNotVoidAnothersClaim() {
        PpongRound open = play(START, "draw", "discard 9P bagaji", "draw", "discard 5Y");
        PpongRound withdrawn = play(open, "0 withdraw");

        assertThat(withdrawn.check(3, PpongMove.ppong(), open.step())).isEmpty();
        assertThat(withdrawn.moveCount()).isEqualTo(open.moveCount() + 1);
        assertThat(withdrawn.events()).hasToString("[bagaji-withdrawn seat 0, asked seat 2 draw]");
    }

    @Test
    void aBagajiLapsesWhenTheHandStopsWaitingOnItsMonth() {
        PpongRound round = play(
                START,
                "draw",
                "discard 9P bagaji",
                "draw",
                "discard 10P",
                "draw",
                "discard 11P",
                "draw",
                "discard 12Y",
                "draw");

        assertThat(round.applyDefault().hasBagaji(0)).isTrue();
        assertThat(play(round, "discard 6P bagaji").events().get(1)).hasToString("bagaji-declared seat 0");
        assertThat(play(round, "discard 4Y").events().get(1)).hasToString("bagaji-lapsed seat 0");
        assertThat(play(round, "discard 4Y").hasBagaji(0)).isFalse();
    }

    @Test
    void aClaimThatDoesNotGoOutEndsTheBagaji() {
        PpongRound round = play(
                deal(FOUR, "3G 3T 3P 4Y 4T / 3Q / / / / 9P 10P"),
                "draw",
                "discard 9P bagaji",
                "draw",
                "discard 3Q",
                "0 ppong");

        assertThat(round.events().get(2)).hasToString("bagaji-lapsed seat 0");
        assertThat(refusal(round, 0, "show")).contains(ViolationCode.NO_COMBINATION);
    }

    @Test
    void aCardHeldTwiceIsOneMove() {
        PpongRound round = play(deal(FOUR, "3G 3G 5P 5P 8G / / / / / 8Y"), "draw");

        assertThat(round.legalMoves(0)).hasToString("[discard 3G, discard 5P, discard 8G, discard 8Y, show]");
        assertThat(play(round, "show").events().get(0)).hasToString("shown seat 0 3G 3G 5P 5P 8G 8Y");
    }

    @Test
    void aDrawFromAnEmptyStockEndsTheRound() {
        PpongRound round = START;
        while (!round.isOver()) {
            round = round.applyDefault();
        }

        assertThat(round.result().orElseThrow()).hasToString("exhausted 8 30 3 24");
        assertThat(round.result().orElseThrow().endedBy()).isEmpty();
        assertThat(round.result().orElseThrow().nextLeader()).isEqualTo(2);
        assertThat(round.moveCount()).isEqualTo(151);
    }

    @Test
    void aTieForTheLeadGoesToTheFirstFromTheLeader() {
        PpongRules rules = FOUR.withStopQuorum(StopQuorum.NONE).withStopLimit(60);
        Deck deck = deal(rules, "1G 1T 1P 2Y 3G / 9Y 9T 10Y 10T 11G / 12G 12Y 8G 8Y 7Y / 4Y 4T 4P 2T 3T / /")
                .dealtDeck()
                .orElseThrow();

        assertThat(play(PpongRound.deal(rules, deck, PpongStart.standard().withLeader(1)), "stop")
                        .result()
                        .orElseThrow()
                        .nextLeader())
                .isEqualTo(3);
        assertThat(play(PpongRound.deal(rules, deck, PpongStart.standard().withLeader(2)), "stop")
                        .result()
                        .orElseThrow()
                        .scores())
                .extracting(PpongScore::points)
                .containsExactly(5, 49, 77, 5);
        assertThat(play(PpongRound.deal(rules, deck, PpongStart.standard().withLeader(2)), "stop")
                        .result()
                        .orElseThrow()
                        .nextLeader())
                .isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({
        "4, draw, NO_SUCH_SEAT",
        "0, draw, NOT_YOUR_TURN",
        "2, discard 1G, WRONG_QUESTION",
        "2, show, WRONG_QUESTION",
        "0, ppong, CANNOT_CLAIM",
        "1, ppong, NOTHING_TO_CLAIM",
        "0, withdraw, NO_BAGAJI",
        "2, stop, TOO_FEW_CLAIMS"
    })
    void aRefusalHasItsCode(int seat, String move, ViolationCode code) {
        assertThat(refusal(play(START, "draw", "discard 9P", "draw", "discard 5Y"), seat, move))
                .contains(code);
    }

    @Test
    void aDiscardIsRefusedWithItsCode() {
        PpongRound drawn = play(START, "draw");

        assertThat(refusal(drawn, 0, "discard 1G")).contains(ViolationCode.CARD_NOT_IN_HAND);
        assertThat(refusal(drawn, 0, "discard 3G bagaji")).contains(ViolationCode.NOT_WAITING);
        assertThat(refusal(play(deal(FOUR.withBagaji(BagajiRule.AUTOMATIC), TABLE), "draw"), 0, "discard 9P bagaji"))
                .contains(ViolationCode.BAGAJI_IS_AUTOMATIC);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "bagaji automatic | draw,discard 9P,draw,discard 4P,0 ppong | ppong 0 36 3 24 | bagaji 0 66 3 24",
                "bagaji-penalty 50 | draw,discard 9P bagaji,draw,discard 4P,0 ppong | bagaji 0 66 3 24 | bagaji 0 86 3 24"
            })
    void aSettingOfBagajiChangesTheScores(String rule, String moves, String without, String with) {
        PpongRules rules =
                rule.startsWith("bagaji ") ? FOUR.withBagaji(BagajiRule.AUTOMATIC) : FOUR.withBagajiPenalty(50);

        assertThat(play(START, moves.split(",", -1)).result().orElseThrow()).hasToString(without);
        assertThat(play(deal(rules, TABLE), moves.split(",", -1)).result().orElseThrow())
                .hasToString(with);
    }

    /** Seats 3 and 1 claim, and then seat 2, with a hand sum of 3, calls 스톱. */
    private static String stopAfterTwoClaims(PpongRules rules) {
        PpongRound round = play(
                deal(rules, "5Y 8G 9Y 10Y 11G / 12Y 12T 1P 2P 7Y / 4Y 4T 4P 1G 2Y / 5T 5P 6Y 7T 12G / / 9P"),
                "draw",
                "discard 5Y",
                "3 ppong",
                "discard 12G",
                "1 ppong",
                rules.failedStopPenalty() == 30 ? "discard 1P" : "discard 7Y");
        return refusal(round, 2, "stop")
                .map(ViolationCode::id)
                .orElseGet(() -> play(round, "stop").result().orElseThrow().toString());
    }

    @Test
    void eachSettingOfStopChangesASmallCase() {
        PpongRules two = FOUR.withStopQuorum(StopQuorum.TWO);

        assertThat(stopAfterTwoClaims(FOUR)).isEqualTo("too-few-claims");
        assertThat(stopAfterTwoClaims(two)).isEqualTo("stop 47 9 3 13");
        assertThat(stopAfterTwoClaims(two.withStopLimit(2))).isEqualTo("hand-sum-too-high");
        assertThat(stopAfterTwoClaims(two.withStopNeedsClaim(true))).isEqualTo("stop-needs-claim");
        assertThat(stopAfterTwoClaims(two.withStopScores(StopScores.ZERO))).isEqualTo("stop 47 9 0 13");
        assertThat(stopAfterTwoClaims(two.withFailedStopPenalty(50))).isEqualTo("failed-stop 47 3 53 13");
    }

    @Test
    void theRulesGiveASettingsValueByItsName() {
        assertThat(FOUR.value("stop-limit")).isEqualTo("5");
        assertThat(FOUR.withBagaji(BagajiRule.AUTOMATIC).value("bagaji")).isEqualTo("automatic");
    }

    @Test
    void everyMoveIsReadBackFromItsText() {
        assertThat(ppongMoves())
                .doesNotHaveDuplicates()
                .allSatisfy(move -> assertThat(PpongMove.parse(move.toString())).isEqualTo(move));
        assertThat(PpongMove.parse("Discard 비광, BAGAJI").card()).contains(card("12G"));
        assertUnreadable(() -> PpongMove.parse("discard 5P now"), 0, "discard 5P bagaji");
        assertUnreadable(() -> PpongMove.parse("pong"), 0, "did you mean ppong?");
        assertValue(() -> PpongMove.parse("discard 5P"), PpongMove.parse("discard 5P bagaji"));
    }

    @Test
    void roundsViewsAndEventsAreValues() {
        assertValue(() -> play(START, "draw"), START, play(deal(FOUR.withStopLimit(1), TABLE), "draw"));
        assertThat(deal(FOUR, "2P 1P / / / / /").dealtDeck())
                .isEqualTo(deal(FOUR, "1P 2P / / / / /").dealtDeck());
        assertThat(START.eventsFor(1).get(0))
                .extracting(PpongEvent::cards, PpongEvent::count)
                .containsExactly(List.of(), 5);
        assertValue(() -> START.viewFor(0), START.viewFor(1), START.spectatorView());
        assertValue(
                () -> START.events().get(0),
                START.events().get(1),
                START.events().get(0).forSpectator());
        assertThat(START.viewFor(0).unseen()).hasSize(90).containsOnlyOnce(card("3G"), card("3Q"));
        assertRefused(() -> PpongRound.deal(FOUR, Deck.withoutJokers()), "48 cards are missing");
        assertRefused(
                () -> PpongRound.deal(FOUR, FOUR.deck(), PpongStart.standard().withLeader(4)), "the leader");
    }
}
