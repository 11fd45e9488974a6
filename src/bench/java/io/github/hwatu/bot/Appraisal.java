package io.github.hwatu.bot;

import static java.lang.Long.bitCount;

import io.github.hwatu.card.mask.Masks;

/** A rough worth of cards to one player, where a plain 피 is 10. It is a matter of judgement, and no rule. */
final class Appraisal {

    private static final long[] SETS = {Masks.GODORI, Masks.HONGDAN, Masks.CHEONGDAN, Masks.CHODAN};

    /** For a card of a set, by how many of the set a pile has already. */
    private static final int[] TO_BUILD = {5, 12, 40, 20, 60};

    private static final int[] TO_SPOIL = {0, 6, 30, 15, 40};

    final long mine;
    final long theirs;

    Appraisal(long mine, long theirs) {
        this.mine = mine;
        this.theirs = theirs;
    }

    /** The face value, and more for the sets that the cards build or spoil. */
    int of(long cards) {
        int worth = GreedyBot.faceValue(cards);
        for (long set : SETS) {
            if ((cards & set) != 0) {
                worth += ((theirs & set) == 0 ? TO_BUILD[bitCount(mine & set)] : 0)
                        + ((mine & set) == 0 ? TO_SPOIL[bitCount(theirs & set)] : 0);
            }
        }
        if ((cards & Masks.GWANG) != 0) {
            int own = bitCount(mine & Masks.GWANG);
            int others = bitCount(theirs & Masks.GWANG);
            worth += (others < 3 ? TO_BUILD[own] : 0) + (own < 3 ? TO_SPOIL[others] : 0);
        }
        return worth;
    }

    /** The sets, 삼광 among them, that their pile lacks by one card that mine does not have. */
    int threats() {
        int threats = bitCount(theirs & Masks.GWANG) == 2 && bitCount(mine & Masks.GWANG) < 3 ? 1 : 0;
        for (long set : SETS) {
            threats += bitCount(theirs & set) == 2 && (mine & set) == 0 ? 1 : 0;
        }
        return threats;
    }
}
