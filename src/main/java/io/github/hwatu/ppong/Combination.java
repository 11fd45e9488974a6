package io.github.hwatu.ppong;

import io.github.hwatu.game.Kind;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;

/** A hand that may be shown just after a draw. More may come: keep a default branch. */
public enum Combination implements Kind {
    /** A triple, in a hand of three. It scores 0. */
    TRIPLE,
    /** Four and a pair, or six alike. It scores −100 as standard. */
    FOUR_AND_PAIR,
    /** 또이또이: two triples. It scores 0. */
    TWO_TRIPLES,
    /** 또이또이또이: three pairs. It scores 0. */
    THREE_PAIRS,
    /** Six months in a row, not round from 12 to 1. It scores minus their sum. */
    STRAIGHT,
    /** Six cards that add up to the rule {@code low-hand} or less. It scores −100. */
    LOW_HAND,
    /** Six cards that add up to the rule {@code high-hand} or more. It scores −100. */
    HIGH_HAND,
    /** Four or more of a month, under the rule {@code four-alike}. It scores 0. */
    FOUR_ALIKE;

    boolean isMadeBy(List<Integer> months, PpongRules rules) {
        if (this != FOUR_ALIKE && months.size() != (this == TRIPLE ? 3 : 6)) {
            return false;
        }
        return switch (this) {
            case TRIPLE -> alike(months, 0, 2);
            case FOUR_AND_PAIR ->
                (alike(months, 0, 3) && alike(months, 4, 5)) || (alike(months, 0, 1) && alike(months, 2, 5));
            case TWO_TRIPLES -> alike(months, 0, 2) && alike(months, 3, 5);
            case THREE_PAIRS -> alike(months, 0, 1) && alike(months, 2, 3) && alike(months, 4, 5);
            case STRAIGHT -> months.get(5) - months.get(0) == 5 && new HashSet<>(months).size() == 6;
            case LOW_HAND -> total(months) <= rules.lowHand().orElse(Integer.MIN_VALUE);
            case HIGH_HAND -> total(months) >= rules.highHand().orElse(Integer.MAX_VALUE);
            case FOUR_ALIKE ->
                rules.fourAlike() && months.stream().anyMatch(month -> Collections.frequency(months, month) >= 4);
        };
    }

    int score(List<Integer> months, PpongRules rules) {
        return switch (this) {
            case TRIPLE, TWO_TRIPLES, THREE_PAIRS, FOUR_ALIKE -> 0;
            case FOUR_AND_PAIR -> -rules.fourAndPairBonus();
            case STRAIGHT -> -total(months);
            case LOW_HAND, HIGH_HAND -> -100;
        };
    }

    /** The months are sorted, so a run is alike when its ends are. */
    private static boolean alike(List<Integer> months, int first, int last) {
        return months.get(first).equals(months.get(last));
    }

    private static int total(List<Integer> months) {
        return months.stream().mapToInt(month -> month).sum();
    }
}
