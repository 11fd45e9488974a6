package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.ArbitraryCards.between;
import static io.github.hwatu.invariants.Step.moments;
import static io.github.hwatu.invariants.Step.seats;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.Shodang;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongView;
import io.github.hwatu.testing.Viewpoint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.constraints.IntRange;

/** A view tells all that its seat may know, and nothing else. */
@PropertyDefaults(tries = 100)
class WhatASeatSeesTest implements ArbitraryRounds {
    @Provide
    Arbitrary<List<Viewpoint.Swap>> swaps() {
        return Combinators.combine(between(0, 99), between(0, 99))
                .as(Viewpoint.Swap::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(8)
                .withSizeDistribution(RandomDistribution.uniform());
    }

    /** The moment is in the first half of the round, while enough is still unseen. */
    @Property(tries = 400)
    void aViewItsEventsAndItsRefusalsDependOnNoUnseenCard(
            @ForAll("roundsOfAnyGame") Round<?> over,
            @ForAll @IntRange(max = 200) int moves,
            @ForAll @IntRange(max = 8) int viewer,
            @ForAll("swaps") List<Viewpoint.Swap> swaps) {
        Viewpoint<?> viewpoint = new Viewpoint<>(
                over.at(moves % (over.moveCount() / 2 + 1)),
                viewer % (over.rules().players() + 1) - 1);
        List<Viewpoint<?>> twins =
                swaps.stream().flatMap(swap -> viewpoint.twin(swap).stream()).toList();
        Assume.that(!twins.isEmpty());

        assertThat(twins).map(Viewpoint::known).containsOnly(viewpoint.known());
    }

    @Property
    void aViewHasTheRoundsQuestionItsResultAndItsSeatsMoves(@ForAll("roundsOfAnyGame") Round<?> over) {
        for (Round<?> round : moments(over)) {
            for (int seat = Round.NO_SEAT; seat < round.rules().players(); seat++) {
                View<?> view = seat < 0 ? round.spectatorView() : round.viewFor(seat);

                assertThat(view.viewer().orElse(Round.NO_SEAT)).isEqualTo(seat);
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
    }

    @Property
    void inGoStopTheUnseenCardsAreTheStockAndWhatTheOthersHaveNotShown(@ForAll("goStopRounds") GoStopRound over) {
        for (GoStopRound round : moments(over)) {
            CardSet hidden = round.stock().toSet();
            for (int seat = 1; seat < round.rules().players(); seat++) {
                CardSet byShodang = round.shodang().map(Shodang::cards).orElse(CardSet.empty());
                hidden = hidden.union(round.hand(seat).minus(round.shown(seat)).minus(byShodang));
            }

            assertThat(round.viewFor(0).unseen()).isEqualTo(hidden);
        }
    }

    @Property
    void inGoStopEvenASpectatorSeesTheCountsOfTheStockTheTurnsAndTheGoes(@ForAll("goStopRounds") GoStopRound over) {
        for (GoStopRound round : moments(over)) {
            GoStopView view = round.spectatorView();

            assertThat(view.stockSize()).isEqualTo(round.stock().size());
            assertThat(round.position().step()).isEqualTo(round.step());
            for (int seat : seats(round)) {
                assertThat(view.turnsLeft(seat)).isEqualTo(round.hand(seat).size() + round.flipsLeft(seat));
                assertThat(view.goes(seat))
                        .isEqualTo(Collections.frequency(round.history(), SeatMove.of(seat, GoStopMove.go())));
            }
        }
    }

    @Property(tries = 50)
    void inPpongASeatSeesOnlyTheSizesOfTheStockAndOfTheOtherHands(@ForAll("ppongRounds") PpongRound over) {
        for (PpongRound round : moments(over)) {
            PpongView view = round.viewFor(0);
            List<Card> hidden = new ArrayList<>(round.stock().toList());
            for (int seat = 1; seat < round.rules().players(); seat++) {
                assertThat(view.handSize(seat)).isEqualTo(round.hand(seat).size());
                hidden.addAll(round.hand(seat));
            }

            assertThat(view.unseen()).isEqualTo(hidden.stream().sorted().toList());
            assertThat(view.stockSize()).isEqualTo(round.stock().size());
        }
    }
}
