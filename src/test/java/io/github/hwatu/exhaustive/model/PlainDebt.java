package io.github.hwatu.exhaustive.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The payment of 피. */
public final class PlainDebt {
    private record Way(int ones, int twos, int threes) {
        int worth() {
            return ones + 2 * twos + 3 * threes;
        }
    }

    private PlainDebt() {}

    /** Tries every number of cards of each worth. The pile is in card order. */
    public static List<PlainCard> payment(List<PlainCard> pile, int debt) {
        List<PlainCard> ones = ofWorth(1, pile);
        List<PlainCard> twos = ofWorth(2, pile);
        List<PlainCard> threes = ofWorth(3, pile);
        List<Way> covering = new ArrayList<>();
        for (int one = 0; one <= ones.size(); one++) {
            for (int two = 0; two <= twos.size(); two++) {
                for (int three = 0; three <= threes.size(); three++) {
                    covering.add(new Way(one, two, three));
                }
            }
        }
        covering.removeIf(way -> way.worth() < debt);
        Way best = covering.stream()
                .min(Comparator.comparingInt(Way::worth)
                        .thenComparingInt(way -> -way.ones)
                        .thenComparingInt(way -> -way.twos))
                .orElse(new Way(ones.size(), twos.size(), threes.size()));
        return Stream.of(ones.subList(0, best.ones), twos.subList(0, best.twos), threes.subList(0, best.threes))
                .flatMap(List::stream)
                .toList();
    }

    public static List<PlainCard> ofWorth(int worth, List<PlainCard> cards) {
        return cards.stream().filter(card -> card.worth() == worth).toList();
    }
}
