package io.github.hwatu.gostop.score;

import static java.lang.Long.bitCount;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.Checks;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;

/** Finds cards that have the counts. That proves a deck could give them, and lets one set of rules bill both. */
final class CountedPiles {
    private static final long[] SETS = {Masks.GODORI, Masks.HONGDAN, Masks.CHEONGDAN, Masks.CHODAN};

    private final List<PileCounts> counts;
    private final long[] piles;

    private CountedPiles(List<PileCounts> counts) {
        this.counts = counts;
        this.piles = new long[counts.size()];
    }

    /** Piles for the counts, the winner's first. */
    static List<CardSet> cardsFor(List<PileCounts> counts, GoStopRules rules) {
        CountedPiles found = new CountedPiles(counts);
        found.giveNamedCards();
        found.fill("광", Masks.GWANG, PileCounts::gwang);
        found.fill("열끗", Masks.YEOLKKEUT & ~Masks.GUKJIN, PileCounts::yeolkkeut);
        found.fill("띠", Masks.TTI, PileCounts::tti);
        found.fillPi(Masks.of(rules.deck().toSet()) & Masks.PI);
        return Rounds.bySeat(counts.size(), pile -> Masks.toSet(found.piles[pile]));
    }

    private void giveNamedCards() {
        for (int i = 0; i < piles.length; i++) {
            long named = Masks.of(counts.get(i).namedCards());
            long twice = named & given();
            Checks.require(twice == 0, () -> "two piles both have " + Masks.toSet(twice));
            piles[i] = named;
        }
    }

    private void fill(String name, long family, ToIntFunction<PileCounts> count) {
        int total = counts.stream().mapToInt(count).sum();
        Checks.require(
                total <= bitCount(family),
                () -> "the piles have " + total + " " + name + ", and the deck only " + bitCount(family));
        for (int i = 0; i < piles.length; i++) {
            long named = piles[i] & family;
            int said = count.applyAsInt(counts.get(i));
            Checks.require(
                    bitCount(named) <= said,
                    () -> "a pile with " + Masks.toSet(named) + " has more than " + said + " " + name);
        }
        // The losers can take whatever is left, so only the winner's cards need a search.
        long free = family & ~given();
        piles[0] |= winnersCards(name, free, count.applyAsInt(counts.get(0)) - bitCount(piles[0] & family));
        for (int i = 1; i < piles.length; i++) {
            piles[i] |= Masks.firstOf(family & ~given(), count.applyAsInt(counts.get(i)) - bitCount(piles[i] & family));
        }
    }

    /** The first cards in card order that make no set. 비광 is the last 광, so three 광 never include it unasked. */
    private static long winnersCards(String name, long free, int wanted) {
        long choice = 0;
        do {
            if (bitCount(choice) == wanted && !hasASet(choice)) {
                return choice;
            }
            choice = (choice - free) & free;
        } while (choice != 0);
        throw new IllegalArgumentException(
                "the winner can't have so many " + name + " without a set that is not named");
    }

    private static boolean hasASet(long cards) {
        return Arrays.stream(SETS).anyMatch(set -> (cards & set) == set);
    }

    /** The large cards go out first, wherever they fit; the plain ones then make up every rest. */
    private void fillPi(long deckPi) {
        int total = counts.stream().mapToInt(PileCounts::pi).sum();
        Checks.require(
                total <= Masks.piWorth(deckPi),
                () -> "the piles have " + total + " 피, and the deck only " + Masks.piWorth(deckPi));
        for (long worth : new long[] {Masks.WORTH_THREE, Masks.WORTH_TWO, Masks.WORTH_ONE}) {
            for (int i = 0; i < piles.length; i++) {
                int lacking = counts.get(i).pi() - Masks.piWorth(piles[i]);
                piles[i] |= Masks.firstOf(
                        deckPi & worth & ~given(), lacking / Masks.first(worth).piWorth());
            }
        }
    }

    private long given() {
        return Arrays.stream(piles).reduce(0, (a, b) -> a | b);
    }
}
