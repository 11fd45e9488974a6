package io.github.hwatu.gostop.play;

import static io.github.hwatu.testing.Cards.card;
import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertUnreadable;
import static io.github.hwatu.testing.Expect.assertValue;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static io.github.hwatu.testing.Tables.deal;
import static io.github.hwatu.testing.Tables.deck;
import static io.github.hwatu.testing.Tables.endgame;
import static io.github.hwatu.testing.Tables.goStopMoves;
import static io.github.hwatu.testing.Tables.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.game.IllegalMoveException;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.game.Violation;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.gostop.rules.JokerInPpeok;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.text.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoStopRoundTest {
    private static List<String> legal(GoStopRound round) {
        return round.legalMoves(round.seatToMove()).stream()
                .map(GoStopMove::toString)
                .toList();
    }

    @Test
    void aDeckIsDealtInBlocks() {
        GoStopRound round = GoStopRound.deal(
                GO_STOP, Deck.withJokers(), GoStopStart.standard().withLeader(2).withNagari(1));

        assertThat(round.hand(1)).hasToString("2Q 3G 3T 3P 3Q 4Y 4T");
        assertThat(round.floor()).hasToString("6T 6P 6Q 7Y 7T 7P");
        assertThat(round.stock().get(0)).hasToString("7Q");
        assertThat(List.of(round.stockSize(), round.leader(), round.nagari(), round.step()))
                .containsExactly(23, 2, 1, 0);
    }

    @Test
    void aDealThatCannotBeIsRefused() {
        List<Card> twice = new ArrayList<>(Deck.withJokers().toList());
        twice.set(1, card("1G"));

        assertRefused(() -> GoStopRound.deal(MATGO, Deck.withoutJokers()), "2 cards are missing, among them J1 J2");
        assertRefused(() -> GoStopRound.deal(MATGO, Deck.of(twice)), "1G is there more often");
        assertRefused(
                () -> GoStopRound.deal(MATGO, Deck.parse(MATGO.deck().toSet() + " 1G")), "1G is there more often");
        assertRefused(
                () -> GoStopRound.deal(MATGO.withJokers(cards("J1")), Deck.withJokers()),
                "J2 is not in this table's deck");
        assertRefused(
                () -> GoStopRound.deal(
                        MATGO, Deck.withJokers(), GoStopStart.standard().withLeader(2)),
                "the leader");
        assertRefused(
                () -> GoStopRound.deal(
                        MATGO, Deck.withJokers(), GoStopStart.standard().withNagari(-1)),
                "nagari");
        assertRefused(
                () -> GoStopRound.deal(
                        MATGO, Deck.withJokers(), GoStopStart.standard().withStep(-1)),
                "the step");
    }

    @Test
    void jokersOnTheFloorGoToTheLeaderAndAreReplaced() {
        GoStopRound round = GoStopRound.deal(
                MATGO, deck(MATGO, "/ / J1 / J2 1G"), GoStopStart.standard().withLeader(1));

        assertThat(round.pile(1)).hasToString("J1 J2");
        assertThat(round.floor()).hasSize(8).contains(card("1G"));
        assertThat(round.stockSize()).isEqualTo(20);
    }

    @Test
    void fourOfAMonthOnTheFloorAreARedealBeforeAnyChongtong() {
        GoStopRound round = GoStopRound.deal(
                MATGO,
                deck(MATGO, "5Y 5T 5P 5Q / / 1G 1T 1P J1 / 1Q"),
                GoStopStart.standard().withLeader(1).withNagari(2));
        GoStopResult result = round.result().orElseThrow();

        assertThat(result).hasToString("redeal 0 0");
        assertThat(List.of(result.nextLeader(), result.nextNagari())).containsExactly(1, 2);
        assertThat(result.winner()).isEmpty();
        assertThat(result.bill()).isEmpty();
    }

    @Test
    void theLeaderMovesFirstAfterAnotherPlaysOnWithChongtong() {
        GoStopRound asked = GoStopRound.deal(
                MATGO,
                deck(MATGO, "5Y 5T 5P 5Q 6Y 6T 6P 6Q / / /"),
                GoStopStart.standard().withLeader(1).withNagari(1));
        GoStopRound playing = play(asked, "0 playon");

        assertThat(legal(asked)).containsExactly("chongtong", "playon");
        assertThat(playing.seatToMove()).isEqualTo(1);
        assertThat(playing.shakes(0)).isEqualTo(2);
        assertThat(playing.spectatorEvents().get(0)).hasToString("shown seat 0 5Y 5T 5P 5Q 6Y 6T 6P 6Q");
        assertThat(playing.viewFor(1).knownInHand(0)).hasToString("5Y 5T 5P 5Q 6Y 6T 6P 6Q");
        assertThat(asked.applyDefault().result().orElseThrow()).hasToString("chongtong 14 -14");
        assertThat(asked.applyDefault().shakes(0)).isZero();
    }

    @Test
    void holdersOfChongtongAreAskedInOrderFromTheLeader() {
        GoStopRound round = GoStopRound.deal(
                GO_STOP,
                deck(GO_STOP, "5Y 5T 5P 5Q / / 6Y 6T 6P 6Q / /"),
                GoStopStart.standard().withLeader(1));

        assertThat(play(round, "2 playon", "0 chongtong").result().orElseThrow())
                .hasToString("chongtong 6 -3 -3");
        assertThat(play(round, "2 chongtong").result().orElseThrow().losers()).containsExactly(0, 1);
    }

    @Test
    void fourCompletedByAJokersDrawAreNoChongtong() {
        GoStopRound round = play(deal(MATGO, "5Y 5T 5P J1 / / / 5Q"), "joker J1");

        assertThat(round.question()).contains(GoStopQuestion.TURN);
        assertThat(play(round, "shake 5Y").shown(0)).hasToString("5Y 5T 5P 5Q");
        assertThat(round.viewFor(1).piOwed()).isZero();
    }

    @Test
    void legalMovesComeInAFixedOrder() {
        GoStopRound round = deal(GO_STOP, "1G 1T 1P 2Y 3G 4Y J2 / / / 1Q 2P 2Q /");

        assertThat(legal(round))
                .containsExactly(
                        "play 1G",
                        "play 1T",
                        "play 1P",
                        "play 2Y 2P",
                        "play 2Y 2Q",
                        "play 3G",
                        "play 4Y",
                        "joker J2",
                        "shake 1G",
                        "shake 1T",
                        "shake 1P",
                        "bomb 1");
        assertThat(round.legalMoves(1)).isEmpty();
        assertThat(round.defaultMove()).contains(GoStopMove.play(card("1G")));
        assertThatThrownBy(() -> round.legalMoves(0).get(12)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> round.legalMoves(0).get(-1)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void twoMonthsCanBeShakenAndMakeFourTimes() {
        GoStopRound round = play(deal(MATGO, "1G 1T 1P 2Y 2T 2P / 3G / / 4Y 3T 4P"), "shake 1G", "play 3G", "shake 2Y");

        assertThat(ScoreCalculator.of(MATGO)
                        .bill(round.winIfStopped(0))
                        .payments()
                        .get(0)
                        .factors())
                .hasToString("[shake ×4]");
    }

    @Test
    void aShakeNotTakenShowsNothing() {
        GoStopRound round = play(deal(MATGO, "5Y 5T 5P / / / 1G"), "play 5Y");

        assertThat(round.eventsFor(1)).hasToString("[played seat 0 5Y, flipped seat 0 1G, asked seat 1 turn]");
        assertThat(Json.of(round.viewFor(1))).contains("5Y").doesNotContain("5T", "5P");
    }

    @Test
    void flipOnlyTurnsOutlastTheHand() {
        GoStopRound round = play(deal(MATGO.withLine(20), "1G 1T 1P / / 1Q /"), "bomb 1");
        while (round.handSize(0) > 0
                || round.seatToMove() != 0
                || round.question().orElseThrow() != GoStopQuestion.TURN) {
            round = round.apply(
                    round.seatToMove(), round.legalMoves(round.seatToMove()).get(0));
        }

        assertThat(round.flipsLeft(0)).isEqualTo(2);
        assertThat(round.bombs(0)).isEqualTo(1);
        assertThat(legal(round)).containsExactly("flip");
    }

    @ParameterizedTest
    @CsvSource({"2, 0, samppeok 7 -7", "2, 1, samppeok 14 -14", "3, 0, samppeok 6 -3 -3", "3, 1, samppeok 12 -6 -6"})
    void theThirdPpeokWinsAFlatBillWhateverThePile(int players, int nagari, String result) {
        GoStopRound dealt = players == 2
                ? deal(MATGO, "2P 3P 4P / 5P 5Q / 2T 3T 4T 1P 1Q / 2Q 6P 3Q 6Q 4Q")
                : deal(GO_STOP, "2P 3P 4P / 5P 7P / 6P 8P / 2T 3T 4T 1P 1Q / 2Q 6Y 5Y 3Q 8Y 7Y 4Q");
        GoStopRound round = GoStopRound.from(dealt.position()
                .toSetup()
                .withNagari(nagari)
                .withFloor(Floor.of(dealt.floor().minus(cards("1P 1Q"))))
                .withPile(0, cards("1P 1Q"))
                .toPosition());

        round = players == 2
                ? play(round, "play 2P", "play 5P", "play 3P", "play 5Q", "play 4P")
                : play(round, "play 2P", "play 5P", "play 6P", "play 3P", "play 7P", "play 8P", "play 4P");

        assertThat(round.result().orElseThrow()).hasToString(result);
        assertThat(round.ppeoks(0)).isEqualTo(3);
    }

    @Test
    void jjokTakesASsangpiWhereThereIsNoPlainPi() {
        GoStopRound round = play(
                GoStopRound.from(endgame(MATGO, "5P 6P", "7P 8P", "12G", "5Q 1G 2Y 3G", "11S")
                        .toPosition()),
                "play 5P");

        assertThat(round.pile(1)).isEmpty();
        assertThat(round.pile(0)).contains(card("11S"));
        assertThat(round.events().get(4))
                .extracting(GoStopEvent::kind, GoStopEvent::seat, GoStopEvent::toSeat, GoStopEvent::cards)
                .containsExactly(GoStopEventKind.PI_PAID, 1, 0, cards("11S"));
    }

    @Test
    void aPlayerIsAskedAgainOnlyAboveThePointsOfTheirLastGo() {
        GoStopRound asked = play(
                GoStopRound.from(endgame(MATGO, "5P 6P", "7P 8P", "12G", "1G 2Y 3G 4Y", "")
                        .toPosition()),
                "play 5P");
        GoStopRound over = play(asked, "go", "play 7P", "play 6P", "play 8P");

        assertThat(asked.defaultMove()).contains(GoStopMove.stop());
        assertThat(over.pointsAtLastGo(0)).isEqualTo(asked.points(0));
        assertThat(over.goCalls()).containsExactly(0);
        assertThat(over.result().orElseThrow())
                .hasToString("nagari 0 0")
                .extracting(GoStopResult::nextNagari)
                .isEqualTo(1);
        assertThat(play(asked, "go").events().get(0).points()).isEqualTo(asked.points(0));
        assertThat(play(asked, "stop").events().get(0))
                .extracting(GoStopEvent::kind, GoStopEvent::points)
                .containsExactly(GoStopEventKind.STOP, asked.points(0));
    }

    @ParameterizedTest
    @CsvSource({
        "2, play 1G, NO_SUCH_SEAT",
        "-1, play 1G, NO_SUCH_SEAT",
        "1, play 1G, NOT_YOUR_TURN",
        "0, go, WRONG_QUESTION",
        "0, join, WRONG_QUESTION",
        "0, play 2P, CARD_NOT_IN_HAND",
        "0, shake 2P, CARD_NOT_IN_HAND",
        "0, joker J2, CARD_NOT_IN_HAND",
        "0, joker 1G, NOT_A_JOKER",
        "0, play J1, NOT_A_MONTH_CARD",
        "0, play 2Y, FLOOR_CARD_NEEDED",
        "0, play 2Y 1T, FLOOR_CARD_MISMATCH",
        "0, play 2Y 2T, FLOOR_CARD_MISMATCH",
        "0, shake 1G, CANNOT_SHAKE",
        "0, bomb 1, CANNOT_BOMB",
        "0, flip, NO_FLIP_LEFT"
    })
    void aRefusalHasItsCode(int seat, String text, ViolationCode code) {
        GoStopRound round = deal(MATGO, "1G 2Y J1 / / 1T 2P 2Q /");
        GoStopMove move = GoStopMove.parse(text);

        assertThat(round.check(seat, move))
                .contains(Violation.of(code, seat, move))
                .map(Violation::seat)
                .contains(seat);
        assertThatThrownBy(() -> round.apply(seat, move))
                .isInstanceOfSatisfying(
                        IllegalMoveException.class,
                        thrown -> assertThat(thrown.violation().code()).isEqualTo(code))
                .hasMessageStartingWith("Seat " + seat + " may not \"" + text + "\": ");
    }

    @Test
    void aNeedlessFloorCardIsAcceptedAndNotStored() {
        GoStopRound round = deal(MATGO, "1G 1P 1Q / / 1T /");

        assertThat(play(round, "play 1G 1T")).isEqualTo(play(round, "play 1G"));
        assertThat(play(round, "shake 1G 1T").history()).hasToString("[0 shake 1G]");
    }

    @Test
    void aRepeatedMessageIsStaleWhenTheSeatIsNextAsked() {
        GoStopRound first = play(deal(MATGO, "1G 1T 1P / 2P 2Q / 1Q / 3P 4P 3Q 4Q"), "bomb 1", "play 2P");
        GoStopRound again = play(first.apply(0, GoStopMove.flip(), first.step()), "play 2Q");

        assertThat(again.check(0, GoStopMove.flip(), again.step())).isEmpty();
        assertThat(again.check(0, GoStopMove.flip(), first.step()).map(Violation::code))
                .contains(ViolationCode.STALE_STEP);
        assertThat(first.apply(0, GoStopMove.flip()).events().get(0).kind()).isEqualTo(GoStopEventKind.FLIP_ONLY);
    }

    @Test
    void eventsSayWhatACardComesDownOnAndWhatIsAsked() {
        GoStopRound round = play(deal(MATGO, "2Y / / 2P 2Q 5P 5Q / J1 5Y"), "play 2Y 2Q");

        assertThat(round.events())
                .hasToString("[played seat 0 2Y, flipped seat 0 J1, flipped seat 0 5Y, captured seat 0 2Y 2Q, "
                        + "captured seat 0 J1, asked seat 0 take 5P 5Q]");
        assertThat(round.events())
                .extracting(event -> event.onto().toString())
                .containsExactly("2Q", "", "5P 5Q", "", "", "");
        assertThat(round.flipped()).contains(card("5Y"));
        assertThat(legal(round)).containsExactly("take 5P", "take 5Q");
        assertThat(play(deal(MATGO, "2Y / / / 2P"), "play 2Y").events().get(1).onto())
                .hasToString("2Y");
        assertThat(play(deal(MATGO.withJokerInPpeok(JokerInPpeok.BURIED), "2Y / / 2T / J1 2P"), "play 2Y")
                        .events()
                        .toString())
                .contains("moment seat 0 ppeok, buried seat 0 J1");
    }

    @Test
    void theOrderWithinAHandIsNoPartOfARound() {
        assertThat(deal(MATGO, "1G 2Y / / 3G 4Y /")).isEqualTo(deal(MATGO, "2Y 1G / / 4Y 3G /"));

        GoStopRound round = deal(MATGO, "1G 2Y / / / 3G 4Y");
        assertValue(
                () -> play(round, "play 1G"),
                round,
                play(round, "play 2Y"),
                play(deal(MATGO, "1G 2Y / / / 4Y 3G"), "play 1G"));
        assertValue(
                () -> round.viewFor(0),
                round.viewFor(1),
                round.spectatorView(),
                play(round, "play 1G").viewFor(0));
        assertValue(
                () -> round.events().get(0),
                round.events().get(1),
                round.events().get(0).forSpectator());
        assertValue(
                () -> round.check(1, GoStopMove.go()).orElseThrow(),
                round.check(0, GoStopMove.go()).orElseThrow(),
                round.check(1, GoStopMove.stop()).orElseThrow());
        assertValue(
                () -> SeatMove.of(0, GoStopMove.go()),
                SeatMove.of(1, GoStopMove.go()),
                SeatMove.of(0, GoStopMove.stop()));
        assertThat(round.viewFor(0).toString()).isEqualTo("GoStopView[seat 0, step 0, floor " + round.floor() + "]");
    }

    @Test
    void everyMoveIsReadBackFromItsText() {
        assertThat(goStopMoves())
                .doesNotHaveDuplicates()
                .allSatisfy(
                        move -> assertThat(GoStopMove.parse(move.toString())).isEqualTo(move));
        assertThat(List.of(GoStopMove.parse(" PLAY　일광,  1띠"), GoStopMove.parse("bomb 똥")))
                .hasToString("[play 1G 1T, bomb 11]");
        assertThat(Stream.of("bomb 11", "take 3P", "joker J1", "go")
                        .map(text -> GoStopMove.parse(text).month()))
                .containsExactly(11, 3, 0, 0);
        assertUnreadable(() -> GoStopMove.parse("paly 1G"), 0, "did you mean play?");
        assertUnreadable(() -> GoStopMove.parse(""), 0, "the move is missing; write one of chongtong");
        assertUnreadable(() -> GoStopMove.parse("play"), 0, "as in \"play 1G\"");
        assertUnreadable(() -> GoStopMove.parse("go 1"), 0, "as in \"go\"");
        assertUnreadable(() -> GoStopMove.parse("play 1피"), 0, "ambiguous");
        assertValue(
                () -> GoStopMove.parse("play 1G 1T"), GoStopMove.parse("play 1G 1P"), GoStopMove.parse("shake 1G 1T"));
    }
}
