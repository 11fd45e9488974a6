package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.Step.moments;
import static io.github.hwatu.invariants.Step.seats;
import static io.github.hwatu.invariants.Step.steps;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.gostop.play.GoStopQuestion;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.TurnMoves;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.PpongHandMoves;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.testing.Tables;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A server that keeps its own cards gets the referee's answers, under any house rules. */
class MovesWithoutARoundTest implements ArbitraryRounds {
    @Property(tries = 100)
    void aHandAndAFloorGiveTheMovesAndTheRefusalsOfGoStop(@ForAll("goStopRounds") GoStopRound over) {
        for (GoStopRound round :
                Lists.filter(moments(over), each -> each.question().equals(Optional.of(GoStopQuestion.TURN)))) {
            int seat = round.seatToMove();
            TurnMoves moves = movesOf(round, seat);

            assertThat(moves.legalMoves()).isEqualTo(round.legalMoves(seat));
            assertThat(Tables.everyMove(round))
                    .allMatch(move -> moves.check(move).equals(round.check(seat, move)));
        }
    }

    private static TurnMoves movesOf(GoStopRound round, int seat) {
        TurnMoves moves = TurnMoves.of(
                        round.rules(), round.hand(seat), round.floor(), round.shown(seat), round.flipsLeft(seat))
                .withSeat(seat)
                .withShodang(
                        Lists.map(Lists.filter(seats(round), other -> other != seat), round::pile),
                        round.goes(seat) > 0,
                        round.shodang().isPresent());
        return round.turnsLeft(seat) == round.rules().handSize() ? moves.asFirstTurn() : moves;
    }

    @Property(tries = 40)
    void aHandAndTheOpenDiscardGiveTheMovesAndTheRefusalsOfPpongForEverySeat(@ForAll("ppongRounds") PpongRound over) {
        for (PpongRound round : Lists.map(steps(over), Step::before)) {
            for (int seat : seats(round)) {
                PpongHandMoves moves = movesOf(round, seat).withSeat(seat).withBagaji(round.hasBagaji(seat));

                assertThat(moves.legalMoves()).isEqualTo(round.legalMoves(seat));
                assertThat(Tables.everyMove(round))
                        .allMatch(move -> moves.check(move).equals(round.check(seat, move)));
            }
        }
    }

    private static PpongHandMoves movesOf(PpongRound round, int seat) {
        PpongRules rules = round.rules();
        List<Card> hand = round.hand(seat);
        if (seat != round.seatToMove()) {
            boolean isOwnDiscard = (seat + 1) % rules.players() == round.seatToMove();
            return PpongHandMoves.outOfTurn(rules, hand, isOwnDiscard ? Optional.empty() : round.openDiscard());
        }
        int claimers =
                Lists.filter(seats(round), each -> !round.pile(each).isEmpty()).size();
        return switch (round.question().orElseThrow()) {
            case DRAW -> PpongHandMoves.beforeDraw(rules, hand, round.openDiscard(), claimers);
            case DISCARD -> PpongHandMoves.afterDraw(rules, hand);
            case DISCARD_AFTER_CLAIM -> PpongHandMoves.afterClaim(rules, hand);
        };
    }
}
