package io.github.hwatu.gostop.play;

import static io.github.hwatu.testing.Cards.card;
import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Expect.assertRefused;
import static io.github.hwatu.testing.Expect.assertValue;
import static io.github.hwatu.testing.Tables.GO_STOP;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.JokerChongtong;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.testing.Tables;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TurnMovesTest {
    private static final List<GoStopMove> EVERY_MOVE = Tables.goStopMoves();

    private static TurnMoves turn(GoStopRules rules, String hand, String floor) {
        return TurnMoves.of(rules, cards(hand), cards(floor), CardSet.empty(), 0);
    }

    @Property(seed = "27", tries = 150)
    void aHostWithItsOwnCardsAgreesWithTheRefereeOnEveryTurn(@ForAll long seed) {
        Random random = new Random(seed);
        GoStopRound over = (GoStopRound) Tables.playOut(Tables.anyGoStop(random), random);
        int jokers = 0;
        for (int count = 0; count < over.moveCount(); count++) {
            GoStopRound round = over.at(count);
            GoStopMove made = over.history().get(count).move();
            if (round.question().equals(Optional.of(GoStopQuestion.TURN))) {
                assertSameMoves(round);
                if (EnumSet.range(GoStopMoveKind.PLAY, GoStopMoveKind.FLIP).contains(made.kind())) {
                    assertSameTurn(round, made, jokers);
                    jokers = 0;
                }
                jokers += made.kind() == GoStopMoveKind.JOKER ? 1 : 0;
            }
        }
    }

    private static List<Integer> opponents(GoStopRound round) {
        return IntStream.range(0, round.rules().players())
                .filter(seat -> seat != round.seatToMove())
                .boxed()
                .toList();
    }

    private static void assertSameMoves(GoStopRound round) {
        int seat = round.seatToMove();
        TurnMoves known = TurnMoves.of(
                        round.rules(), round.hand(seat), round.floor(), round.shown(seat), round.flipsLeft(seat))
                .withSeat(seat)
                .withShodang(
                        opponents(round).stream().map(round::pile).toList(),
                        round.goes(seat) > 0,
                        round.shodang().isPresent());
        TurnMoves moves = round.turnsLeft(seat) == round.rules().handSize() ? known.asFirstTurn() : known;

        assertThat(moves.legalMoves()).isEqualTo(round.legalMoves(seat));
        assertThat(EVERY_MOVE).allMatch(move -> moves.check(move).equals(round.check(seat, move)));
    }

    private static void assertSameTurn(GoStopRound before, GoStopMove move, int jokersPlayed) {
        int seat = before.seatToMove();
        GoStopRound after = before.apply(seat, move);
        Card[] flips = after.events().stream()
                .filter(event -> event.kind() == GoStopEventKind.FLIPPED)
                .map(event -> event.cards().first())
                .toArray(Card[]::new);
        Turn turn = Turn.of(seat, move, flips).withJokersPlayed(jokersPlayed);
        Capture capture = Capture.resolve(
                before.rules(),
                Floor.of(before.floor(), before.stacks()),
                before.turnsLeft(seat) == 1 ? turn.asFinal() : turn);
        if (!capture.isFinished()) {
            capture = capture.take(capture.choices().first());
            after = after.apply(seat, GoStopMove.take(capture.chosen().orElseThrow()));
        }
        if (after.result()
                .filter(result -> result.kind() == GoStopResultKind.SAMPPEOK)
                .isPresent()) {
            return;
        }
        GukjinPlacement gukjin = before.gukjin().orElse(GukjinPlacement.YEOLKKEUT);
        CardSet pile = before.pile(seat).union(capture.taken());
        for (int other : opponents(before)) {
            pile = pile.union(capture.paidBy(before.pile(other), before.mission(), gukjin));
        }

        assertThat(pile).isEqualTo(after.pile(seat));
        assertThat(capture.floor().cards()).isEqualTo(after.floor());
        if (after.question().filter(asked -> asked != GoStopQuestion.GUKJIN).isPresent()) {
            assertThat(ScoreCalculator.of(before.rules()).asksGoOrStop(after.points(seat), before.pointsAtLastGo(seat)))
                    .isEqualTo(after.question().get() == GoStopQuestion.GO_OR_STOP);
        }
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
