package io.github.hwatu.exhaustive;

import static io.github.hwatu.exhaustive.Cases.subsets;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.exhaustive.model.PlainCard;
import io.github.hwatu.exhaustive.model.PlainDebt;
import io.github.hwatu.exhaustive.model.PlainPile;
import io.github.hwatu.internal.Lists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One pile of real cards for each kind that the rules can tell apart. */
final class KindsOfPile {
    /** The same pile for the model and for the library. */
    record Pile(List<PlainCard> list, PlainPile kind, CardSet cards) {
        Pile(List<PlainCard> list) {
            this(list, PlainPile.of(list), Cases.cards(list));
        }

        Pile plus(Pile other) {
            return new Pile(Lists.concat(list, other.list));
        }
    }

    /** The cards for which a winner and the losers compete: a bill asks no loser for any other. */
    private static final List<PlainCard> CONTESTED =
            Lists.filter(PlainCard.DECK, card -> card.is("G") || card.worth() > 0 || card.equals(PlainCard.GUKJIN));

    static final List<PlainCard> UNCONTESTED = Lists.filter(PlainCard.DECK, card -> !CONTESTED.contains(card));

    private KindsOfPile() {}

    /** Each kind of winner's 광, 국진 and 피. */
    static List<Pile> contestedParts() {
        return product(product(kindsOf(CONTESTED, "G"), kindsOf(CONTESTED, "Y")), eachWorth(CONTESTED));
    }

    /** Each kind of winner's other 열끗 and 띠. */
    static List<Pile> uncontestedParts() {
        return product(kindsOf(UNCONTESTED, "Y"), kindsOf(UNCONTESTED, "T"));
    }

    /**
     * Each kind of loser's pile that the other cards can make: with a 광 or none, with 국진 or not, and with each worth of
     * 피.
     */
    static List<Pile> losersBeside(Pile taken) {
        List<PlainCard> left = leftBeside(taken).list;
        List<PlainCard> oneGwang =
                left.stream().filter(card -> card.is("G")).limit(1).toList();
        return product(product(kindsOf(oneGwang, "G"), kindsOf(left, "Y")), eachWorth(left));
    }

    static Pile leftBeside(Pile taken) {
        return new Pile(Lists.filter(CONTESTED, card -> !taken.list.contains(card)));
    }

    /** Every subset of a family is looked at, so no kind can be missed. */
    private static List<Pile> kindsOf(List<PlainCard> cards, String letter) {
        Map<PlainPile, Pile> kinds = new LinkedHashMap<>();
        for (List<PlainCard> subset : subsets(Lists.filter(cards, card -> card.is(letter)))) {
            kinds.putIfAbsent(PlainPile.of(subset), new Pile(subset));
        }
        return List.copyOf(kinds.values());
    }

    /** The cards worth two are taken first, which leaves the plain ones that the next pile needs for an odd worth. */
    private static List<Pile> eachWorth(List<PlainCard> cards) {
        List<PlainCard> ones = PlainDebt.ofWorth(1, cards);
        List<PlainCard> twos = PlainDebt.ofWorth(2, cards);
        return Lists.tabulate(ones.size() + 2 * twos.size() + 1, worth -> {
            int doubles = Math.min(twos.size(), worth / 2);
            return new Pile(Lists.concat(twos.subList(0, doubles), ones.subList(0, worth - 2 * doubles)));
        });
    }

    private static List<Pile> product(List<Pile> some, List<Pile> others) {
        return some.stream().flatMap(one -> others.stream().map(one::plus)).toList();
    }
}
