package io.github.hwatu.invariants;

import static io.github.hwatu.invariants.Step.seats;
import static io.github.hwatu.invariants.Step.steps;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.BagajiRule;
import io.github.hwatu.ppong.PpongCalculator;
import io.github.hwatu.ppong.PpongEnding;
import io.github.hwatu.ppong.PpongEvent;
import io.github.hwatu.ppong.PpongEventKind;
import io.github.hwatu.ppong.PpongHand;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongMoveKind;
import io.github.hwatu.ppong.PpongQuestion;
import io.github.hwatu.ppong.PpongResult;
import io.github.hwatu.ppong.PpongResultKind;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;

/** Which moves a player of 뽕 has, and what each does, under any house rules. */
@PropertyDefaults(tries = 150)
class RoundsOfPpongTest implements ArbitraryRounds {
    private static List<Step<PpongRound, PpongMove>> stepsOf(PpongRound over, PpongMoveKind kind) {
        return Lists.filter(steps(over), step -> step.is(kind));
    }

    private static boolean isAsked(PpongRound round, int seat, PpongQuestion... questions) {
        return seat == round.seatToMove()
                && List.of(questions).contains(round.question().orElseThrow());
    }

    private static List<Card> without(List<Card> hand, List<Card> cards) {
        List<Card> rest = new ArrayList<>(hand);
        cards.forEach(rest::remove);
        return rest;
    }

    private static OptionalInt awaited(PpongRound round, int seat) {
        return PpongHand.of(round.hand(seat)).awaitedMonth();
    }

    private static PpongResult result(PpongRound over) {
        return over.result().orElseThrow();
    }

    /** At every step, the move is legal for just those seats of which this holds. */
    private static void assertLegalJustWhen(PpongRound over, PpongMove move, BiPredicate<PpongRound, Integer> holds) {
        assertThat(steps(over)).allSatisfy(step -> {
            PpongRound round = step.before();
            assertThat(Lists.filter(seats(round), seat -> round.legalMoves(seat).contains(move)))
                    .isEqualTo(Lists.filter(seats(round), seat -> holds.test(round, seat)));
        });
    }

    @Property
    void eachPlayerIsDealtFiveAndOneCardIsTurnedUpThatNobodyCanClaim(@ForAll("ppongRounds") PpongRound over) {
        PpongRound dealt = over.at(0);

        assertThat(seats(dealt)).map(dealt::hand).allMatch(hand -> hand.size() == 5);
        assertThat(dealt.discards()).hasSize(1);
        assertThat(dealt.openDiscard()).isEmpty();
        assertThat(dealt.seatToMove()).isEqualTo(dealt.leader());
    }

    @Property
    void onlyThePlayerWhoseTurnBeginsMayDraw(@ForAll("ppongRounds") PpongRound over) {
        assertLegalJustWhen(over, PpongMove.draw(), (round, seat) -> isAsked(round, seat, PpongQuestion.DRAW));
    }

    @Property
    void aDrawTakesTheTopCardOrEndsTheRoundIfThereIsNone(@ForAll("ppongRounds") PpongRound over) {
        assertThat(stepsOf(over, PpongMoveKind.DRAW)).allSatisfy(step -> {
            List<Card> top = step.before().stock().toList().stream().limit(1).toList();

            assertThat(step.after().hand(step.seat()))
                    .containsExactlyInAnyOrderElementsOf(
                            Lists.concat(step.before().hand(step.seat()), top));
            assertThat(step.after().result().map(PpongResult::kind))
                    .isEqualTo(Optional.of(PpongResultKind.EXHAUSTED).filter(kind -> top.isEmpty()));
        });
    }

    @Property
    void afterADrawOrAClaimAnyCardMayBeDiscardedAndWithABagajiIfThatLeavesTheHandWaiting(
            @ForAll("ppongRounds") PpongRound over) {
        assertThat(steps(over)).allSatisfy(step -> {
            PpongRound round = step.before();
            int seat = round.seatToMove();
            List<PpongMove> discards = new ArrayList<>();
            for (Card card :
                    isAsked(round, seat, PpongQuestion.DRAW) ? CardSet.empty() : CardSet.copyOf(round.hand(seat))) {
                discards.add(PpongMove.discard(card));
                if (over.rules().bagaji() == BagajiRule.DECLARED
                        && PpongHand.of(without(round.hand(seat), List.of(card)))
                                .awaitedMonth()
                                .isPresent()) {
                    discards.add(PpongMove.discardWithBagaji(card));
                }
            }

            assertThat(Lists.filter(round.legalMoves(seat), move -> move.kind() == PpongMoveKind.DISCARD))
                    .isEqualTo(discards);
        });
    }

    @Property
    void aDiscardLiesOpenAndTheNextSeatIsToDraw(@ForAll("ppongRounds") PpongRound over) {
        assertThat(stepsOf(over, PpongMoveKind.DISCARD)).allSatisfy(step -> {
            assertThat(step.after().openDiscard()).isEqualTo(step.move().card());
            assertThat(isAsked(step.after(), (step.seat() + 1) % over.rules().players(), PpongQuestion.DRAW))
                    .isTrue();
        });
    }

    @Property
    void aDrawOrAClaimClosesTheDiscard(@ForAll("ppongRounds") PpongRound over) {
        assertThat(steps(over))
                .filteredOn(step -> step.is(PpongMoveKind.DRAW, PpongMoveKind.PPONG))
                .allMatch(step -> step.after().openDiscard().isEmpty());
    }

    @Property
    void anybodyButItsDiscarderWhoHoldsTwoOfItsMonthMayClaimAnOpenDiscard(@ForAll("ppongRounds") PpongRound over) {
        assertLegalJustWhen(
                over,
                PpongMove.ppong(),
                (round, seat) -> (seat + 1) % over.rules().players() != round.seatToMove()
                        && round.openDiscard()
                                .filter(open -> PpongHand.of(round.hand(seat)).count(open.month()) >= 2)
                                .isPresent());
    }

    @Property
    void aClaimLaysDownTheFirstTwoOfTheMonthAndGoesOutIfNothingOrATripleIsLeft(@ForAll("ppongRounds") PpongRound over) {
        assertThat(stepsOf(over, PpongMoveKind.PPONG)).allSatisfy(step -> {
            int month = step.before().openDiscard().orElseThrow().month();
            List<Card> hand = step.before().hand(step.seat());
            List<Card> rest = without(
                    hand,
                    hand.stream()
                            .filter(card -> card.month() == month)
                            .sorted()
                            .limit(2)
                            .toList());

            assertThat(step.after().hand(step.seat())).isEqualTo(rest);
            assertThat(step.after().isOver())
                    .isEqualTo(rest.stream().map(Card::month).distinct().count() <= 1);
            assertThat(step.after().isOver() || isAsked(step.after(), step.seat(), PpongQuestion.DISCARD_AFTER_CLAIM))
                    .isTrue();
        });
    }

    @Property(tries = 400)
    void goingOutByAClaimCostsTheDiscarderJustIfABagajiStandsOrTheTableNeedsNone(
            @ForAll("ppongRounds") PpongRound over) {
        assertThat(Lists.filter(
                        stepsOf(over, PpongMoveKind.PPONG),
                        claim -> claim.after().isOver()))
                .allSatisfy(step -> {
                    boolean costs =
                            step.before().hasBagaji(step.seat()) || over.rules().bagaji() == BagajiRule.AUTOMATIC;
                    int discarder = Math.floorMod(
                            step.before().seatToMove() - 1, over.rules().players());

                    assertThat(result(over).kind()).isEqualTo(costs ? PpongResultKind.BAGAJI : PpongResultKind.PPONG);
                    assertThat(result(over).discarder())
                            .isEqualTo(costs ? OptionalInt.of(discarder) : OptionalInt.empty());
                });
    }

    @Property(tries = 400)
    void aBagajiStandsUntilItIsWithdrawnOrItsHandNoLongerWaitsForThatMonth(@ForAll("ppongRounds") PpongRound over) {
        Map<Integer, OptionalInt> declared = new HashMap<>();
        assertThat(Lists.filter(steps(over), each -> !each.after().isOver())).allSatisfy(step -> {
            OptionalInt month = awaited(step.after(), step.seat());
            boolean stood = declared.containsKey(step.seat());
            if (step.move().declaresBagaji()) {
                declared.put(step.seat(), month);
            } else if (step.is(PpongMoveKind.WITHDRAW, PpongMoveKind.PPONG)
                    || (step.is(PpongMoveKind.DISCARD) && !month.equals(declared.get(step.seat())))) {
                declared.remove(step.seat());
            }
            List<PpongEventKind> told = Lists.map(step.after().spectatorEvents(), PpongEvent::kind);

            assertThat(Lists.filter(seats(over), step.after()::hasBagaji))
                    .containsExactlyInAnyOrderElementsOf(declared.keySet());
            assertThat(told.contains(PpongEventKind.BAGAJI_DECLARED))
                    .isEqualTo(step.move().declaresBagaji());
            assertThat(told.contains(PpongEventKind.BAGAJI_LAPSED) || told.contains(PpongEventKind.BAGAJI_WITHDRAWN))
                    .isEqualTo(stood && !declared.containsKey(step.seat()));
        });
    }

    @Property
    void aBagajiThatStandsMayBeWithdrawnInOrOutOfTurn(@ForAll("ppongRounds") PpongRound over) {
        assertLegalJustWhen(over, PpongMove.withdraw(), PpongRound::hasBagaji);
    }

    @Property
    void aCombinationMayBeShownOnlyJustAfterOnesOwnDraw(@ForAll("ppongRounds") PpongRound over) {
        assertLegalJustWhen(
                over,
                PpongMove.show(),
                (round, seat) -> isAsked(round, seat, PpongQuestion.DISCARD)
                        && PpongCalculator.of(over.rules())
                                .combination(PpongHand.of(round.hand(seat)))
                                .isPresent());
    }

    @Property(tries = 400)
    void stopMayBeCalledInPlaceOfADrawWithALowEnoughSumOnceEnoughPlayersHaveClaimed(
            @ForAll("ppongRounds") PpongRound over) {
        PpongRules rules = over.rules();

        assertLegalJustWhen(over, PpongMove.stop(), (round, seat) -> {
            long claimers = seats(round).stream()
                    .filter(each -> !round.pile(each).isEmpty())
                    .count();
            boolean areEnough = switch (rules.stopQuorum()) {
                case MAJORITY -> 2 * claimers > rules.players();
                case TWO -> claimers >= 2;
                case NONE -> true;
            };
            return isAsked(round, seat, PpongQuestion.DRAW)
                    && areEnough
                    && (!rules.stopNeedsClaim() || !round.pile(seat).isEmpty())
                    && PpongCalculator.of(rules).sum(PpongHand.of(round.hand(seat))) <= rules.stopLimit();
        });
    }

    @Property(tries = 400)
    void theRoundIsScoredFromItsHandsAndTheMoveThatEndedIt(@ForAll("ppongRounds") PpongRound over) {
        SeatMove<PpongMove> last = over.history().get(over.moveCount() - 1);
        OptionalInt discarder = result(over).discarder();
        PpongEnding ending = switch (last.move().kind()) {
            case PPONG ->
                discarder.isPresent()
                        ? PpongEnding.bagaji(last.seat(), discarder.getAsInt())
                        : PpongEnding.ppong(last.seat());
            case SHOW -> PpongEnding.combination(last.seat());
            case STOP -> PpongEnding.stop(last.seat());
            case DRAW -> PpongEnding.exhausted();
            case DISCARD, WITHDRAW -> throw new AssertionError(last + " ended the round");
        };

        assertThat(result(over).scores())
                .isEqualTo(PpongCalculator.of(over.rules())
                        .scores(ending, Lists.map(seats(over), seat -> PpongHand.of(over.hand(seat)))));
        assertThat(over.events().get(over.events().size() - 1).result()).contains(result(over));
    }

    @Property
    void theLowestScoreLeadsNextOrAsTheTableSaysAndOfEqualsTheFirstFromTheLeader(
            @ForAll("ppongRounds") PpongRound over) {
        List<Integer> inOrder = Lists.map(
                seats(over), place -> (over.leader() + place) % over.rules().players());
        Comparator<Integer> byScore = Comparator.comparing(result(over).figures()::get);

        assertThat(result(over).nextLeader())
                .isEqualTo(
                        switch (over.rules().nextLeader()) {
                            case LOWEST -> Collections.min(inOrder, byScore);
                            case HIGHEST -> Collections.max(inOrder, byScore);
                            case NEXT -> inOrder.get(1);
                        });
    }
}
