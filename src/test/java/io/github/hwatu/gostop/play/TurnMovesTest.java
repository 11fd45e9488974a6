package io.github.hwatu.gostop.play;

import static io.github.hwatu.testing.Cards.card;
import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertValue;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GukjinRule;
import io.github.hwatu.gostop.rules.JokerChongtong;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Mission;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class TurnMovesTest {
    private static TurnMoves turn(GoStopRules rules, String hand, String floor) {
        return TurnMoves.of(rules, cards(hand), cards(floor), CardSet.empty(), 0);
    }

    @Test
    void aHandAndAFloorAreEnough() {
        TurnMoves moves = turn(MATGO, "1G 1T 1P 5Y J1", "1Q 5P 5Q");

        assertThat(moves.legalMoves())
                .hasToString(
                        "[play 1G, play 1T, play 1P, play 5Y 5P, play 5Y 5Q, joker J1, shake 1G, shake 1T, shake 1P, bomb 1]");
        assertThat(moves.check(GoStopMove.parse("play 5Y")).orElseThrow().code())
                .isEqualTo(ViolationCode.FLOOR_CARD_NEEDED);
        assertThat(moves.toString()).doesNotContain("1G");
    }

    @Test
    void shodangAndAFirstTurnChongtongWaitForTheirFacts() {
        TurnMoves first =
                turn(MATGO.withJokerChongtong(JokerChongtong.FIRST_TURN), "1G 1T 1P 1Q 2P 3P 4P 5P 6P 7P", "8P");
        TurnMoves dangerous = turn(GO_STOP.withShodang(true), "8Y 3T", "9P");
        List<CardSet> piles = List.of(cards("2Y 4Y"), cards("1T 2T"));

        assertThat(first.chongtong()).isEqualTo(cards("1G 1T 1P 1Q"));
        assertThat(first.legalMoves()).doesNotContain(GoStopMove.chongtong());
        assertThat(first.asFirstTurn().legalMoves()).endsWith(GoStopMove.chongtong());
        assertThat(dangerous.legalMoves()).doesNotContain(GoStopMove.shodang());
        assertThat(dangerous.withShodang(piles, false, false).legalMoves()).endsWith(GoStopMove.shodang());
        assertThat(dangerous.withShodang(piles, true, false).legalMoves()).doesNotContain(GoStopMove.shodang());
    }

    @Test
    void factsThatCannotBeAreRefused() {
        assertRefused(() -> turn(MATGO, "1G", "1G"), "1G is in two places");
        assertRefused(() -> turn(MATGO, "J3", "1G"), "J3");
        assertRefused(() -> turn(MATGO, "2P", "1G 1T 1P 1Q"), "four");
        assertRefused(() -> turn(GO_STOP, "1P 2P 3P 4P 5P 6P 7P 8P", ""), "from 0 to 7");
        assertRefused(() -> TurnMoves.of(MATGO, cards("1G"), cards(""), cards(""), -1), "flip-only");
        assertRefused(() -> TurnMoves.of(MATGO, cards("1G 1T 1P"), cards(""), cards("1T"), 0), "only 1T");
        assertRefused(() -> turn(MATGO, "1G", "").asFirstTurn(), "cards in the hand");
        assertRefused(
                () -> turn(GO_STOP, "1G", "").withShodang(List.of(cards("2P")), false, false), "opponents' piles");
        assertRefused(
                () -> turn(GO_STOP, "1G", "").withShodang(List.of(cards("2P"), cards("3P"), cards("4P")), false, false),
                "opponents' piles");
    }

    @Test
    void aPaymentThatNeedsMoreFactsIsNeverGuessed() {
        Turn jjok = Turn.of(0, GoStopMove.parse("play 1G"), card("1T"));
        Capture inARoom = Capture.resolve(GoStopRules.matgoRoom(), Floor.of(cards("9P")), jjok);

        assertThat(Capture.resolve(MATGO, Floor.of(cards("9P")), jjok).paidBy(cards("2P 3P")))
                .isEqualTo(cards("2P"));
        assertThatThrownBy(() -> inARoom.paidBy(cards("2P 3P"))).isInstanceOf(IllegalStateException.class);
        assertThat(inARoom.paidBy(cards("2P 3P"), Optional.of(Mission.parse("each 2P")), GukjinPlacement.YEOLKKEUT))
                .isEqualTo(cards("3P"));
    }

    @Test
    void gukjinNeedsItsPlaceToldOnlyWhereItsHolderPlacesItAndItCanBePaid() {
        Turn jjok = Turn.of(0, GoStopMove.parse("play 1G"), card("1T"));
        Function<GoStopRules, CardSet> paid =
                rules -> Capture.resolve(rules, Floor.of(cards("9P")), jjok).paidBy(cards("9Y"));
        GoStopRules payable = MATGO.withGukjinPaid(true);

        assertThat(paid.apply(payable.withGukjin(GukjinRule.SSANGPI))).isEqualTo(cards("9Y"));
        assertThat(paid.apply(MATGO.withGukjin(GukjinRule.ASKED))).isEmpty();
        assertThatThrownBy(() -> paid.apply(payable.withGukjin(GukjinRule.ASKED)))
                .isInstanceOf(IllegalStateException.class);
    }

    @Test
    void itIsAValueThatGivesBackWhatItWasGiven() {
        List<CardSet> piles = List.of(cards("2Y 4Y"), cards("1T 2T"));
        TurnMoves plain = TurnMoves.of(GO_STOP.withShodang(true), cards("8Y 3T"), cards("9P"), cards(""), 5);
        TurnMoves moves = plain.withSeat(2).withShodang(piles, false, false);

        assertValue(() -> plain.withSeat(2), plain, moves);
        assertThat(List.of(moves.flipsLeft(), moves.seat())).containsExactly(5, 2);
        assertThat(moves.shodangAgainst()).isEqualTo(piles);
        assertThat(moves.isFirstTurn()).isFalse();
        assertThat(turn(GO_STOP, "1P 2P 3P 4P 5P 6P 7P", "").asFirstTurn().isFirstTurn())
                .isTrue();
        assertRefused(() -> TurnMoves.of(GO_STOP, cards("8Y 3T"), cards(""), cards(""), 6), "from 0 to 5");
        assertRefused(() -> plain.withShodang(List.of(cards("8Y"), cards("")), false, false), "8Y is in two places");
    }
}
