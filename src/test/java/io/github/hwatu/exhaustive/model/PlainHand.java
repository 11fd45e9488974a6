package io.github.hwatu.exhaustive.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** A hand of 뽕, as its months from the lowest. */
public record PlainHand(List<Integer> months) {
    public PlainHand with(int month) {
        return new PlainHand(
                Stream.concat(months.stream(), Stream.of(month)).sorted().toList());
    }

    public PlainHand without(int month) {
        List<Integer> rest = new ArrayList<>(months);
        rest.remove(Integer.valueOf(month));
        return new PlainHand(rest);
    }

    public int count(int month) {
        return Collections.frequency(months, month);
    }

    public int sum() {
        for (int month : months) {
            if (count(month) >= 3) {
                return without(month).without(month).without(month).sum();
            }
        }
        return months.stream().mapToInt(month -> month).sum();
    }

    /** The month of a pair that leaves nothing, or only a triple, when it is laid down. */
    public OptionalInt awaited() {
        for (int month : months) {
            List<Integer> rest = without(month).without(month).months;
            if (count(month) >= 2
                    && (rest.isEmpty() || (rest.size() == 3 && Set.copyOf(rest).size() == 1))) {
                return OptionalInt.of(month);
            }
        }
        return OptionalInt.empty();
    }

    /** What showing it scores, if it is a combination. */
    public OptionalInt combination() {
        List<Integer> alike =
                months.stream().distinct().map(this::count).sorted().toList();
        if (alike.equals(List.of(3)) || alike.equals(List.of(3, 3)) || alike.equals(List.of(2, 2, 2))) {
            return OptionalInt.of(0);
        }
        if (alike.equals(List.of(2, 4)) || alike.equals(List.of(6))) {
            return OptionalInt.of(-100);
        }
        boolean isAStraight = alike.size() == 6 && months.get(5) == months.get(0) + 5;
        return isAStraight ? OptionalInt.of(-sum()) : OptionalInt.empty();
    }

    public boolean isLowEnoughToStop() {
        return sum() <= 5;
    }

    /** What a 스톱 with it scores, where the lowest of the other hands is this one. */
    public int stopAgainst(PlainHand other) {
        return other.sum() <= sum() ? sum() + 30 : sum();
    }
}
