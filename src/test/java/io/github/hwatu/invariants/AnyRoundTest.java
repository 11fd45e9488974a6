package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.Step.moments;
import static io.github.hwatu.invariants.Step.seats;
import static io.github.hwatu.invariants.Step.steps;
import static io.github.hwatu.testing.Expect.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hwatu.card.Card;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.IllegalMoveException;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.game.Violation;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopQuestion;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.PpongMoveKind;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.testing.Innards;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;

/** What holds of a round of 맞고, 고스톱, 광팔기 or 뽕, under any house rules. */
@PropertyDefaults(tries = 100)
class AnyRoundTest implements ArbitraryRounds {
    @Property(tries = 150)
    void checkAcceptsJustTheListedMovesAndAForfeitOrANeedlessFloorCard(@ForAll("roundsOfAnyGame") Round<?> over) {
        moments(over).forEach(AnyRoundTest::assertCheckAgreesWithTheList);
    }

    private static <M extends Move> void assertCheckAgreesWithTheList(Round<M> round) {
        for (int each = Round.NO_SEAT; each <= round.rules().players(); each++) {
            int seat = each;
            List<M> accepted = Tables.everyMove(round).stream()
                    .filter(move -> round.check(seat, move).isEmpty() != isAcceptedUnlisted(round, seat, move))
                    .toList();
            assertThat(round.legalMoves(seat))
                    .as("seat %d after move %d", seat, round.moveCount())
                    .containsExactlyInAnyOrderElementsOf(accepted);
        }
    }

    private static boolean isAcceptedUnlisted(Round<?> round, int seat, Move any) {
        if (!(any instanceof GoStopMove move) || round.isOver()) {
            return false;
        }
        Optional<GoStopRound> play =
                round instanceof GwangpalgiRound table ? table.play() : Optional.of((GoStopRound) round);
        int player = round instanceof GwangpalgiRound table ? table.playing().indexOf(seat) : seat;
        return play.isPresent()
                && (namesItsFloorCardNeedlessly(play.get(), player, move) || forfeitsInTime(play.get(), player, move));
    }

    private static boolean namesItsFloorCardNeedlessly(GoStopRound round, int seat, GoStopMove move) {
        return move.floorCard()
                        .filter(named ->
                                named.month() == move.month() && round.floor().contains(named))
                        .isPresent()
                && round.legalMoves(seat)
                        .contains(GoStopMove.parse(
                                move.kind().id() + " " + move.card().orElseThrow()));
    }

    /** Not while an opponent is being asked something that may win the round. */
    private static boolean forfeitsInTime(GoStopRound round, int seat, GoStopMove move) {
        return move.equals(GoStopMove.forfeit())
                && round.rules().forfeits()
                && seats(round).contains(seat)
                && (seat == round.seatToMove()
                        || !Set.of(GoStopQuestion.CHONGTONG, GoStopQuestion.GUKJIN, GoStopQuestion.GO_OR_STOP)
                                .contains(round.question().orElseThrow()));
    }

    @Property
    void theSeatToMoveAlwaysHasALegalDefault(@ForAll("roundsOfAnyGame") Round<?> over) {
        assertThat(steps(over))
                .allMatch(step -> step.before()
                        .legalMoves(step.before().seatToMove())
                        .contains(step.before().defaultMove().orElseThrow()));
    }

    @Property
    void aMoveForAnEarlierStepOrFromNoSeatIsRefused(@ForAll("roundsOfAnyGame") Round<?> over) {
        assertThat(steps(over)).allSatisfy(step -> {
            Round<?> round = step.before();
            String move = step.move().toString();

            assertThatThrownBy(() -> round.apply(step.seat(), move, round.step() - 1))
                    .isInstanceOf(IllegalMoveException.class)
                    .hasMessageContaining("moved on");
            assertThatThrownBy(() -> round.apply(round.rules().players(), move))
                    .isInstanceOf(IllegalMoveException.class);
        });
    }

    @Property
    void aMoveLeavesTheRoundBeforeItAsItWas(@ForAll("roundsOfAnyGame") Round<?> over) {
        Round<?> round = over.at(0);
        for (SeatMove<?> made : over.history()) {
            String before = Innards.of(round.viewFor(made.seat()));
            Round<?> after = round.apply(made.seat(), made.move().toString(), round.step());

            assertThat(Innards.of(round.viewFor(made.seat()))).isEqualTo(before);
            assertThat(after).isEqualTo(over.at(round.moveCount() + 1));
            assertThat(after.history()).isEqualTo(Lists.<SeatMove<?>>plus(List.copyOf(round.history()), made));
            round = after;
        }
    }

    @Property
    void everyMoveHasEventsAndAllButAWithdrawalTakeAStep(@ForAll("roundsOfAnyGame") Round<?> over) {
        assertThat(steps(over)).allSatisfy(step -> {
            assertThat(step.after().step()).isEqualTo(step.before().step() + (step.is(PpongMoveKind.WITHDRAW) ? 0 : 1));
            assertThat(step.after().events())
                    .isNotEmpty()
                    .allMatch(event -> event.moveCount() == step.before().moveCount() + 1);
        });
    }

    @Property
    void nothingFollowsTheEnd(@ForAll("roundsOfAnyGame") Round<?> over) {
        assertThat(over.seatToMove()).isEqualTo(Round.NO_SEAT);
        assertThat(over.defaultMove()).isEmpty();
        assertThat(over.check(0, "stop").map(Violation::code)).contains(ViolationCode.ROUND_OVER);
        assertThatIllegalStateException().isThrownBy(over::applyDefault);
        assertRefused(() -> over.at(over.moveCount() + 1), "the move count");
    }

    @Property
    void aRoundHasNoMomentBeforeItsDealAndNoSeatOutsideItsTable(@ForAll("roundsOfAnyGame") Round<?> over) {
        assertRefused(() -> over.eventsSince(Round.BEFORE_DEAL - 1), "the move count");
        assertRefused(() -> over.viewFor(-1), "the seat");
        assertRefused(() -> over.eventsFor(over.rules().players()), "the seat");
    }

    @Property
    void theEventsSinceAMomentAreThoseOfEachLaterMove(
            @ForAll("roundsOfAnyGame") Round<?> over,
            @ForAll @IntRange(max = 400) int moves,
            @ForAll @IntRange(max = 7) int any) {
        int count = moves % (over.moveCount() + 1);
        int seat = any % over.rules().players();
        List<? extends Round<?>> later = moments(over).subList(count + 1, over.moveCount() + 1);

        assertThat(over.eventsSince(count))
                .isEqualTo(
                        later.stream().flatMap(round -> round.events().stream()).toList());
        assertThat(over.eventsForSince(seat, count))
                .isEqualTo(later.stream()
                        .flatMap(round -> round.eventsFor(seat).stream())
                        .toList());
        assertThat(over.spectatorEventsSince(count))
                .isEqualTo(later.stream()
                        .flatMap(round -> round.spectatorEvents().stream())
                        .toList());
        assertThat(over.spectatorEvents())
                .isEqualTo(over.events().stream().map(Event::forSpectator).toList());
        assertThat(over.eventsFor(seat))
                .isEqualTo(
                        over.events().stream().map(event -> event.forSeat(seat)).toList());
    }

    @Property
    void aRecordReadsBackAsItsRoundAtAnyMoment(
            @ForAll("roundsOfAnyGame") Round<?> over, @ForAll @IntRange(max = 400) int moves) {
        for (Round<?> round : List.of(over.at(moves % (over.moveCount() + 1)), over)) {
            RoundRecord read = Records.read(Records.write(round));

            assertThat(read.round()).isEqualTo(round).hasSameHashCodeAs(round);
            assertThat(read.wrongResult()).isEmpty();
        }
    }

    @Property(tries = 200)
    void everyCardOfGoStopIsInOnePlaceWhichItsEventsTell(@ForAll("goStopRounds") GoStopRound over) {
        Screen screen = new Screen(over.rules());
        for (GoStopRound round : moments(over)) {
            round.events()
                    .forEach(event -> screen.move(
                            event.from(),
                            event.seat(),
                            event.to(),
                            event.toSeat(),
                            event.cards().toList()));
            List<Card> middle = new ArrayList<>(round.floor().toList());
            round.flipped().ifPresent(middle::add);
            round.stacks().forEach(stack -> stack.buried().forEach(middle::add));

            screen.assertShows(
                    round.stock(),
                    middle,
                    seat -> round.hand(seat).toList(),
                    seat -> round.pile(seat).toList());
        }
    }

    @Property
    void everyCardOfPpongIsInOnePlaceWhichItsEventsTell(@ForAll("ppongRounds") PpongRound over) {
        Screen screen = new Screen(over.rules());
        for (PpongRound round : moments(over)) {
            round.events()
                    .forEach(event -> screen.move(event.from(), event.seat(), event.to(), event.seat(), event.cards()));

            screen.assertShows(round.stock(), round.discards(), round::hand, round::pile);
        }
    }
}
