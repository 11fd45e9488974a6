package io.github.hwatu.gostop.score;

import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.common;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.first;
import static io.github.hwatu.card.mask.Masks.firstOf;
import static io.github.hwatu.card.mask.Masks.hasAll;
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.nextSubset;
import static io.github.hwatu.card.mask.Masks.piWorth;
import static io.github.hwatu.card.mask.Masks.toSet;
import static io.github.hwatu.card.mask.Masks.union;

import io.github.hwatu.card.CardKind;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.check.Checks;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Phrase;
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
        found.fill(nameOf(CardKind.GWANG), Masks.GWANG, PileCounts::gwang);
        found.fill(nameOf(CardKind.YEOLKKEUT), minus(Masks.YEOLKKEUT, Masks.GUKJIN), PileCounts::yeolkkeut);
        found.fill(nameOf(CardKind.TTI), Masks.TTI, PileCounts::tti);
        found.fillPi(common(Masks.of(rules.deck().toSet()), Masks.PI));
        return Lists.tabulate(counts.size(), pile -> Masks.toSet(found.piles[pile]));
    }

    private void giveNamedCards() {
        for (int i = 0; i < piles.length; i++) {
            long named = Masks.of(counts.get(i).namedCards());
            long twice = common(named, given());
            Checks.require(twice == NONE, () -> BillFaults.COUNTS_SHARE_CARDS.of(toSet(twice)));
            piles[i] = named;
        }
    }

    private void fill(Phrase name, long family, ToIntFunction<PileCounts> counted) {
        int total = counts.stream().mapToInt(counted).sum();
        Checks.require(
                total <= Masks.count(family), () -> BillFaults.COUNTS_ABOVE_DECK.of(total, name, Masks.count(family)));
        for (int i = 0; i < piles.length; i++) {
            long named = common(piles[i], family);
            int said = counted.applyAsInt(counts.get(i));
            Checks.require(
                    Masks.count(named) <= said, () -> BillFaults.COUNTS_BELOW_NAMED.of(toSet(named), said, name));
        }
        // The losers can take whatever is left, so only the winner's cards need a search.
        long free = minus(family, given());
        give(0, winnersCards(name, free, counted.applyAsInt(counts.get(0)) - count(piles[0], family)));
        for (int i = 1; i < piles.length; i++) {
            give(i, firstOf(minus(family, given()), counted.applyAsInt(counts.get(i)) - count(piles[i], family)));
        }
    }

    /** The first cards in card order that make no set. 비광 is the last 광, so three 광 never include it unasked. */
    private static long winnersCards(Phrase name, long free, int wanted) {
        long choice = NONE;
        do {
            if (Masks.count(choice) == wanted && !hasASet(choice)) {
                return choice;
            }
            choice = nextSubset(choice, free);
        } while (choice != NONE);
        throw Checks.refused(BillFaults.COUNTS_NEED_SET.of(name));
    }

    private static boolean hasASet(long cards) {
        return Arrays.stream(SETS).anyMatch(set -> hasAll(cards, set));
    }

    /** The large cards go out first, wherever they fit; the plain ones then make up every rest. */
    private void fillPi(long deckPi) {
        int total = counts.stream().mapToInt(PileCounts::pi).sum();
        Checks.require(
                total <= Masks.piWorth(deckPi),
                () -> BillFaults.COUNTS_ABOVE_DECK.of(total, nameOf(CardKind.PI), piWorth(deckPi)));
        for (long worth : new long[] {Masks.WORTH_THREE, Masks.WORTH_TWO, Masks.WORTH_ONE}) {
            for (int i = 0; i < piles.length; i++) {
                int lacking = counts.get(i).pi() - Masks.piWorth(piles[i]);
                give(
                        i,
                        firstOf(
                                minus(common(deckPi, worth), given()),
                                lacking / first(worth).piWorth()));
            }
        }
    }

    private long given() {
        return Arrays.stream(piles).reduce(NONE, Masks::union);
    }

    private void give(int pile, long cards) {
        piles[pile] = union(piles[pile], cards);
    }

    private static Phrase nameOf(CardKind kind) {
        return new Phrase(kind.romanizedName(), kind.koreanName());
    }
}
