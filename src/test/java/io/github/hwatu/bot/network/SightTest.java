package io.github.hwatu.bot.network;

import static io.github.hwatu.testing.Cards.card;
import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Tables.MATGO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.gostop.play.Capture;
import io.github.hwatu.gostop.play.Floor;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.PpeokStack;
import io.github.hwatu.gostop.play.Turn;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.testing.Tables;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SightTest {
    private static final Headroom ANY = new Headroom(new float[3], new float[3]);

    /** Seat 0 takes a ppeok of May. With one card in its hand, that is its final turn. */
    @ParameterizedTest
    @CsvSource({
        "true,  5Q,    7P,    0, 2",
        "true,  5Q,    7P,    1, 1",
        "false, 5Q,    7P,    0, 0",
        "false, 5Q,    7P,    1, 0",
        "false, 5Q 6Q, 7P 8P, 0, 2",
        "false, 5Q 6Q, 7P 8P, 1, 1"
    })
    void aPpeokEarnsWhatTheRefereePays(boolean finalTurnSteals, String hand, String otherHand, int owner, int pi) {
        GoStopRules rules = MATGO.withFinalTurnStackSteals(finalTurnSteals);
        boolean isFinal = cards(hand).size() == 1;
        Floor floor = Floor.of(cards("5Y 5T 5P"), List.of(PpeokStack.of(5, owner)));
        GoStopRound round = GoStopRound.from(
                Tables.endgame(rules, hand, otherHand, "5Y 5T 5P", isFinal ? "1P 2P" : "1P 2P 3P 4P", "")
                        .withFloor(floor)
                        .withPpeoks(owner, 1)
                        .toPosition());
        GoStopMove move = GoStopMove.parse("play 5Q");
        Turn turn = Turn.of(0, move, card("1P"));

        assertThat(Sight.ofTable(rules, round, round.hand(0), ANY).after(move, round).piOwed)
                .isEqualTo(Capture.resolve(rules, floor, isFinal ? turn.asFinal() : turn)
                        .piOwed())
                .isEqualTo(pi);
    }
}
