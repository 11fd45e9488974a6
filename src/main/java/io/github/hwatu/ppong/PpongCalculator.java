package io.github.hwatu.ppong;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.internal.Checks;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Scores hands and rounds of 뽕 under one table's rules, with no round needed. Immutable. */
public final class PpongCalculator {
    private final PpongRules rules;

    private PpongCalculator(PpongRules rules) {
        this.rules = requireNonNull(rules);
    }

    /** Returns the calculator for these rules. */
    public static PpongCalculator of(PpongRules rules) {
        return new PpongCalculator(rules);
    }

    /** Returns each seat's place, from 1 for the lowest total. Ties share a place, and the next is left out. */
    public static List<Integer> places(List<Long> totals) {
        return Rounds.map(
                totals,
                total ->
                        1 + (int) totals.stream().filter(other -> other < total).count());
    }

    /** Returns the rules that it counts by. */
    public PpongRules rules() {
        return rules;
    }

    /** Returns the combination that the hand is; of several, the one that scores lowest. */
    public Optional<Combination> combination(PpongHand hand) {
        List<Integer> months = hand.months();
        return Arrays.stream(Combination.values())
                .filter(combination -> combination.isMadeBy(months, rules))
                .min(Comparator.comparingInt((Combination combination) -> combination.score(months, rules))
                        .thenComparing(Comparator.naturalOrder()));
    }

    /** Returns what showing the hand would score; empty if it is no combination. */
    public OptionalInt combinationScore(PpongHand hand) {
        return combination(hand)
                .map(combination -> OptionalInt.of(combination.score(hand.months(), rules)))
                .orElse(OptionalInt.empty());
    }

    /**
     * Returns each seat's score for a round.
     *
     * @param hands each seat's hand at the end. That of a seat that went out by a claim may be given from before the
     *     claim, or after it
     * @throws IllegalArgumentException with the cause: the wrong number of hands, more cards of a month than the decks
     *     have, a seat that the table does not have, or a hand that could not end the round in that way
     */
    public List<PpongScore> scores(PpongEnding ending, List<PpongHand> hands) {
        requireDealable(hands);
        if (ending.kind != PpongResultKind.EXHAUSTED) {
            requireCouldEnd(ending, hands.get(Checks.seat(ending.seat, rules.players())));
        }
        return Rounds.bySeat(hands.size(), seat -> {
            int sum = hands.get(seat).sum();
            if (seat == ending.discarder) {
                return new PpongScore(PpongReason.BAGAJI, sum, rules.bagajiPenalty(), null);
            }
            return seat == ending.seat
                    ? scoreOfTheEnder(ending, hands)
                    : new PpongScore(PpongReason.HAND_SUM, sum, 0, null);
        });
    }

    /** Whether a hand sum is low enough for 스톱. */
    boolean mayStop(PpongHand hand) {
        return hand.sum() <= rules.stopLimit();
    }

    private PpongScore scoreOfTheEnder(PpongEnding ending, List<PpongHand> hands) {
        PpongHand hand = hands.get(ending.seat);
        if (ending.kind == PpongResultKind.COMBINATION) {
            return new PpongScore(
                    PpongReason.COMBINATION,
                    combinationScore(hand).getAsInt(),
                    0,
                    combination(hand).get());
        }
        if (ending.kind != PpongResultKind.STOP) {
            return new PpongScore(PpongReason.OUT, 0, 0, null);
        }
        boolean failed = hands.stream().filter(each -> each.sum() <= hand.sum()).count() > 1;
        return failed
                ? new PpongScore(PpongReason.FAILED_STOP, hand.sum(), rules.failedStopPenalty(), null)
                : new PpongScore(PpongReason.STOP, rules.stopScores() == StopScores.ZERO ? 0 : hand.sum(), 0, null);
    }

    private void requireDealable(List<PpongHand> hands) {
        Checks.require(
                hands.size() == rules.players(),
                () -> "the table has " + rules.players() + " players, but there are " + hands.size() + " hands");
        IntStream.rangeClosed(1, 12).forEach(month -> {
            int held = hands.stream().mapToInt(hand -> hand.count(month)).sum();
            Checks.require(
                    held <= 4 * rules.decks(),
                    () -> "the hands have " + held + " cards of month " + month + ", and the table only "
                            + 4 * rules.decks());
        });
    }

    private void requireCouldEnd(PpongEnding ending, PpongHand hand) {
        String whose = "seat " + ending.seat + "'s hand, " + hand + ",";
        switch (ending.kind) {
            case COMBINATION -> Checks.require(combination(hand).isPresent(), () -> whose + " is no combination");
            case STOP ->
                Checks.require(
                        mayStop(hand), () -> whose + " has a sum above the limit of " + rules.stopLimit() + " for 스톱");
            default ->
                Checks.require(
                        hand.isOutAfterClaim() || hand.awaitedMonth().isPresent(),
                        () -> whose + " can't go out by one claim");
        }
        if (ending.kind == PpongResultKind.BAGAJI) {
            Checks.require(
                    Checks.seat(ending.discarder, rules.players()) != ending.seat,
                    () -> "a seat can't claim its own discard");
        }
        Checks.require(
                ending.kind != PpongResultKind.PPONG || rules.bagaji() == BagajiRule.DECLARED,
                () -> "at this table every claim that goes out is a 바가지, so name the discarder");
    }
}
