package io.github.hwatu.ppong;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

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
        return Lists.map(totals, total -> place(total, totals));
    }

    private static int place(long total, List<Long> totals) {
        int place = 1;
        for (long other : totals) {
            place += other < total ? 1 : 0;
        }
        return place;
    }

    /** Returns the rules that it counts by. */
    public PpongRules rules() {
        return rules;
    }

    /**
     * Returns the hand sum at this table: the months added up, without each triple unless {@code triples-count} is on.
     */
    public int sum(PpongHand hand) {
        return rules.triplesCount()
                ? hand.months().stream().mapToInt(month -> month).sum()
                : hand.sum();
    }

    /** Returns the combination that the hand is; of several, the one that scores lowest. */
    public Optional<Combination> combination(PpongHand hand) {
        List<Integer> months = hand.months();
        Combination best = null;
        for (Combination each : Combination.values()) {
            if (each.isMadeBy(months, rules)
                    && (best == null || each.score(months, rules) < best.score(months, rules))) {
                best = each;
            }
        }
        return Optional.ofNullable(best);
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
        return Lists.tabulate(hands.size(), seat -> {
            int sum = sum(hands.get(seat));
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
        return sum(hand) <= rules.stopLimit();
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
        boolean failed = hands.stream().filter(each -> sum(each) <= sum(hand)).count() > 1;
        return failed
                ? new PpongScore(PpongReason.FAILED_STOP, sum(hand), rules.failedStopPenalty(), null)
                : new PpongScore(PpongReason.STOP, rules.stopScores() == StopScores.ZERO ? 0 : sum(hand), 0, null);
    }

    private void requireDealable(List<PpongHand> hands) {
        Checks.require(
                hands.size() == rules.players(),
                () -> PpongFaults.WRONG_NUMBER_OF_HANDS.of(rules.players(), hands.size()));
        IntStream.rangeClosed(1, 12).forEach(month -> {
            int held = hands.stream().mapToInt(hand -> hand.count(month)).sum();
            Checks.require(
                    held <= 4 * rules.decks(), () -> PpongFaults.HANDS_ABOVE_DECK.of(held, month, 4 * rules.decks()));
        });
    }

    private void requireCouldEnd(PpongEnding ending, PpongHand hand) {
        switch (ending.kind) {
            case COMBINATION ->
                Checks.require(
                        combination(hand).isPresent(), () -> PpongFaults.HAND_NO_COMBINATION.of(ending.seat, hand));
            case STOP, FAILED_STOP ->
                Checks.require(
                        mayStop(hand),
                        () -> PpongFaults.HAND_ABOVE_STOP_LIMIT.of(ending.seat, hand, rules.stopLimit()));
            case PPONG, BAGAJI ->
                Checks.require(
                        hand.isOutAfterClaim() || hand.awaitedMonth().isPresent(),
                        () -> PpongFaults.HAND_NOT_WAITING.of(ending.seat, hand));
            case EXHAUSTED -> {} // Nobody's hand ends it.
        }
        requireFitsTable(ending);
    }

    void requireFitsTable(PpongEnding ending) {
        if (ending.kind == PpongResultKind.BAGAJI) {
            Checks.require(
                    Checks.seat(ending.discarder, rules.players()) != ending.seat,
                    () -> PpongFaults.CLAIMS_OWN_DISCARD.of());
        }
        Checks.require(
                ending.kind != PpongResultKind.PPONG || rules.bagaji() == BagajiRule.DECLARED,
                () -> PpongFaults.DISCARDER_NEEDED.of());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PpongCalculator that && rules.equals(that.rules);
    }

    @Override
    public int hashCode() {
        return rules.hashCode();
    }

    @Override
    public String toString() {
        return "PpongCalculator[" + rules + "]";
    }
}
