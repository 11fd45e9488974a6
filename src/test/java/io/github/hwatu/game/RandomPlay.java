package io.github.hwatu.game;

import static io.github.hwatu.testing.Expect.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;

/** Plays a round of any game at random, and holds each step to the contract of {@link Round}. */
final class RandomPlay<M extends Move> {
    private static final int MOST_MOVES = 400;

    private final List<M> everyMove;
    private final BiPredicate<Round<M>, SeatMove<M>> acceptedThoughNotListed;

    RandomPlay(List<M> everyMove, BiPredicate<Round<M>, SeatMove<M>> acceptedThoughNotListed) {
        this.everyMove = everyMove;
        this.acceptedThoughNotListed = acceptedThoughNotListed;
    }

    /** Returns the round at each step. */
    List<Round<M>> play(Round<M> start, Random random) {
        List<Round<M>> rounds = new ArrayList<>(List.of(start));
        List<SeatMove<M>> history = new ArrayList<>();
        Round<M> round = start;
        while (!round.isOver()) {
            assertThat(rounds).as("every round ends").hasSizeLessThan(MOST_MOVES);
            checkAcceptsJustTheLegalMoves(round);
            viewsAgree(round);
            SeatMove<M> next = Tables.anyMove(round, random);
            history.add(next);
            round = applyChangesNothingElse(round, next);
            rounds.add(round);
        }
        checkAcceptsJustTheLegalMoves(round);
        viewsAgree(round);
        nothingFollowsTheEnd(round);
        assertThat(round.history()).isEqualTo(history);
        historyIsWhole(
                rounds,
                random.nextInt(rounds.size()),
                random.nextInt(round.rules().players()));
        return rounds;
    }

    private void checkAcceptsJustTheLegalMoves(Round<M> round) {
        for (int each = -1; each <= round.rules().players(); each++) {
            int seat = each;
            List<M> accepted = everyMove.stream()
                    .filter(move -> round.check(seat, move).isEmpty()
                            != acceptedThoughNotListed.test(round, SeatMove.of(seat, move)))
                    .toList();
            assertThat(round.legalMoves(seat)).containsExactlyInAnyOrderElementsOf(accepted);
        }
    }

    private void viewsAgree(Round<M> round) {
        for (int seat = -1; seat < round.rules().players(); seat++) {
            View<M> view = seat < 0 ? round.spectatorView() : round.viewFor(seat);
            assertThat(view.viewer().orElse(-1)).isEqualTo(seat);
            assertThat(List.of(
                            view.rules(),
                            view.step(),
                            view.moveCount(),
                            view.seatToMove(),
                            view.isOver(),
                            view.result()))
                    .isEqualTo(List.of(
                            round.rules(),
                            round.step(),
                            round.moveCount(),
                            round.seatToMove(),
                            round.isOver(),
                            round.result()));
            assertThat(view.legalMoves()).isEqualTo(round.legalMoves(seat));
        }
    }

    private Round<M> applyChangesNothingElse(Round<M> round, SeatMove<M> next) {
        String before = Innards.of(round.viewFor(next.seat()));
        assertThat(round.legalMoves(round.seatToMove()))
                .contains(round.defaultMove().orElseThrow());
        assertThatThrownBy(() -> round.apply(next.seat(), next.move(), round.step() - 1))
                .isInstanceOf(IllegalMoveException.class)
                .hasMessageContaining("moved on");
        assertThatThrownBy(() -> round.apply(round.rules().players(), next.move()))
                .isInstanceOf(IllegalMoveException.class);

        Round<M> after = round.apply(next.seat(), next.move(), round.step());

        assertThat(Innards.of(round.viewFor(next.seat()))).isEqualTo(before);
        assertThat(after.moveCount()).isEqualTo(round.moveCount() + 1);
        assertThat(after.step()).isEqualTo(round.step() + (next.move().equals(PpongMove.withdraw()) ? 0 : 1));
        assertThat(after.events()).isNotEmpty().allMatch(event -> event.moveCount() == after.moveCount());
        return after;
    }

    private void nothingFollowsTheEnd(Round<M> round) {
        assertThat(round.seatToMove()).isEqualTo(Round.NO_SEAT);
        assertThat(round.defaultMove()).isEmpty();
        assertThat(round.check(0, everyMove.get(0)).map(Violation::code)).contains(ViolationCode.ROUND_OVER);
        assertThatIllegalStateException().isThrownBy(round::applyDefault);
        assertRefused(() -> round.at(round.moveCount() + 1), "the move count");
        assertRefused(() -> round.eventsSince(-2), "the move count");
        assertRefused(() -> round.viewFor(-1), "the seat");
        assertRefused(() -> round.eventsFor(round.rules().players()), "the seat");
    }

    private void historyIsWhole(List<Round<M>> rounds, int count, int seat) {
        Round<M> last = rounds.get(rounds.size() - 1);
        List<Round<M>> later = rounds.subList(count + 1, rounds.size());

        assertThat(last.at(count)).isEqualTo(rounds.get(count));
        assertThat(last.eventsSince(count))
                .isEqualTo(
                        later.stream().flatMap(round -> round.events().stream()).toList());
        assertThat(last.eventsForSince(seat, count))
                .isEqualTo(later.stream()
                        .flatMap(round -> round.eventsFor(seat).stream())
                        .toList());
        assertThat(last.spectatorEventsSince(count))
                .isEqualTo(later.stream()
                        .flatMap(round -> round.spectatorEvents().stream())
                        .toList());
        assertThat(last.spectatorEvents())
                .isEqualTo(last.events().stream().map(Event::forSpectator).toList());
        assertThat(last.eventsFor(seat))
                .isEqualTo(
                        last.events().stream().map(event -> event.forSeat(seat)).toList());
        for (Round<M> round : List.of(rounds.get(count), last)) {
            RoundRecord read = Records.read(Records.write(round));
            assertThat(read.round()).isEqualTo(round).hasSameHashCodeAs(round);
            assertThat(read.wrongResult()).isEmpty();
        }
    }
}
