package io.github.hwatu.card.mask;

import static java.lang.Long.bitCount;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardKind;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.ScoringSet;
import io.github.hwatu.internal.Inside;
import io.github.hwatu.internal.MaskAccess;

/**
 * A set of cards as a {@code long}: a card's bit is its ordinal, so each month is a group of four bits. The rules call
 * these methods by name and touch no bit themselves. Those that ask about every month at once spare a move the twelve
 * branches, none of them predictable, that a loop over the months would take.
 */
public final class Masks {
    private static final MaskAccess<CardSet> ACCESS = Inside.of(CardSet.empty());
    private static final Card[] CARDS = Card.values();

    /** The lowest bit of each month. */
    private static final long MONTH_STARTS = 0x1111_1111_1111L;

    public static final long NONE = 0;
    public static final long GWANG = of(CardSet.ofKind(CardKind.GWANG));
    public static final long YEOLKKEUT = of(CardSet.ofKind(CardKind.YEOLKKEUT));
    public static final long TTI = of(CardSet.ofKind(CardKind.TTI));
    public static final long JOKERS = of(CardSet.ofKind(CardKind.JOKER));
    public static final long BI_GWANG = of(Card.DEC_GWANG);
    public static final long GUKJIN = of(Card.SEP_GUKJIN);
    public static final long GODORI = of(ScoringSet.GODORI.cards());
    public static final long HONGDAN = of(ScoringSet.HONGDAN.cards());
    public static final long CHEONGDAN = of(ScoringSet.CHEONGDAN.cards());
    public static final long CHODAN = of(ScoringSet.CHODAN.cards());
    public static final long WORTH_ONE = worth(1);
    public static final long WORTH_TWO = worth(2);
    public static final long WORTH_THREE = worth(3);

    /** Every card that is worth 피 by itself, so not 국진. */
    public static final long PI = WORTH_ONE | WORTH_TWO | WORTH_THREE;

    private Masks() {}

    public static long of(CardSet set) {
        return ACCESS.mask(set);
    }

    public static long of(Card card) {
        return 1L << card.ordinal();
    }

    public static CardSet toSet(long cards) {
        return ACCESS.set(cards);
    }

    public static int count(long cards) {
        return bitCount(cards);
    }

    /** How many of the cards are of a family, such as {@link #GWANG}. */
    public static int count(long cards, long family) {
        return bitCount(cards & family);
    }

    public static long union(long set, long more) {
        return set | more;
    }

    /** The cards that are in both sets. */
    public static long common(long set, long others) {
        return set & others;
    }

    public static long minus(long set, long others) {
        return set & ~others;
    }

    /** Whether the set has at least one of the wanted cards. */
    public static boolean hasAny(long set, long wanted) {
        return (set & wanted) != 0;
    }

    public static boolean hasAll(long set, long wanted) {
        return (set & wanted) == wanted;
    }

    /** The first card in card order, as a set of its own; none of none. */
    public static long onlyFirst(long cards) {
        return cards & -cards;
    }

    public static long withoutFirst(long cards) {
        return cards & (cards - 1);
    }

    /** The card at an index in card order, of more cards than that. */
    public static Card nth(long cards, int index) {
        return CARDS[ordinalOfNth(cards, index)];
    }

    /** The ordinal of that card, for a caller that only looks something up by it. */
    public static int ordinalOfNth(long cards, int index) {
        return Places.of(cards, index);
    }

    /** Every card that comes before the first of these. */
    public static long beforeFirst(long cards) {
        return onlyFirst(cards) - 1;
    }

    /** The subset after this one, counting up from none; none again after the last. */
    public static long nextSubset(long subset, long cards) {
        return (subset - cards) & cards;
    }

    /** The first card in card order, of at least one. */
    public static Card first(long cards) {
        return CARDS[Long.numberOfTrailingZeros(cards)];
    }

    /** The four cards of a month from 1 to 12. */
    public static long ofMonth(int month) {
        return 15L << (4 * (month - 1));
    }

    /** The month of the first card, of at least one. */
    public static int month(long cards) {
        return first(cards).month();
    }

    /** The four cards of the first card's month; none of none. The jokers count as one more month. */
    public static long sameMonth(long cards) {
        return cards == NONE ? NONE : 15L << (Long.numberOfTrailingZeros(cards) & ~3);
    }

    /** All four cards of each month of which the set has a card. */
    public static long monthsOf(long cards) {
        long pairs = cards | (cards >>> 2);
        return ((pairs | (pairs >>> 1)) & MONTH_STARTS) * 15;
    }

    /** The number of months of which the set has a card. */
    public static int countMonths(long cards) {
        return bitCount(monthsOf(cards)) / 4;
    }

    /** Those of the cards that are of the same month as one card. If that card is {@link #NONE}, so is the result. */
    public static long matching(long cards, long card) {
        return cards & sameMonth(card);
    }

    /** All four cards of each month of which the set has at least so many, from 1 to 4. */
    public static long monthsWithAtLeast(long cards, int count) {
        // A month's count, plus 8 less the count wanted, reaches its top bit just when it is enough.
        return (((counts(cards) + (8 - count) * MONTH_STARTS) >>> 3) & MONTH_STARTS) * 15;
    }

    /** The number of cards of each month, in that month's four bits. */
    private static long counts(long cards) {
        long pairs = cards - ((cards >>> 1) & (5 * MONTH_STARTS));
        return (pairs & (3 * MONTH_STARTS)) + ((pairs >>> 2) & (3 * MONTH_STARTS));
    }

    /** All four cards of each month of which the set has exactly two. */
    public static long monthsWithTwo(long cards) {
        long counts = counts(cards);
        return ((counts >>> 1) & ~counts & MONTH_STARTS) * 15;
    }

    /** The worth of the 피 among the cards, without 국진. */
    public static int piWorth(long cards) {
        return bitCount(cards & WORTH_ONE) + 2 * bitCount(cards & WORTH_TWO) + 3 * bitCount(cards & WORTH_THREE);
    }

    /** The first so many cards in card order. */
    public static long firstOf(long cards, int count) {
        long rest = cards;
        for (int i = 0; i < count; i++) {
            rest &= rest - 1;
        }
        return cards ^ rest;
    }

    private static long worth(int pi) {
        return of(CardSet.of(CARDS).filter(card -> card.piWorth() == pi));
    }
}
