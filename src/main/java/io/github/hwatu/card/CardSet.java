package io.github.hwatu.card;

import static java.lang.Long.bitCount;
import static java.util.Objects.requireNonNull;

import io.github.hwatu.internal.Insider;
import io.github.hwatu.internal.MaskAccess;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of cards. It iterates and prints in card order: by month, within a month by kind, and jokers last.
 */
public final class CardSet extends Insider<MaskAccess<CardSet>> implements Iterable<Card> {
    private static final MaskAccess<CardSet> ACCESS = new MaskAccess<>() {
        @Override
        public long mask(CardSet set) {
            return set.bits;
        }

        @Override
        public CardSet set(long mask) {
            return new CardSet(mask);
        }
    };

    private static final CardSet EMPTY = new CardSet(0);

    /** A card's bit is its ordinal, so each month has four bits. */
    private final long bits;

    private CardSet(long bits) {
        super(ACCESS);
        this.bits = bits;
    }

    /** Returns the set with no cards. */
    public static CardSet empty() {
        return EMPTY;
    }

    /** Returns the set of these cards. One given twice is there once. */
    public static CardSet of(Card... cards) {
        return copyOf(Arrays.asList(cards));
    }

    /** Returns the set of these cards. One given twice is there once. */
    public static CardSet copyOf(Iterable<Card> cards) {
        long bits = 0;
        for (Card card : cards) {
            bits |= bit(card);
        }
        return new CardSet(bits);
    }

    /**
     * Returns the four cards of a month.
     *
     * @throws IllegalArgumentException unless the month is from 1 to 12
     */
    public static CardSet ofMonth(int month) {
        return new CardSet(15L << (4 * (Suit.checked(month) - 1)));
    }

    /** Returns every card of a kind; for jokers that is all three. */
    public static CardSet ofKind(CardKind kind) {
        requireNonNull(kind);
        return matching(card -> card.kind() == kind);
    }

    /** Returns the cards of one month and kind: none, one, or the two plain 피. */
    public static CardSet ofMonthAndKind(int month, CardKind kind) {
        return ofMonth(month).intersection(ofKind(kind));
    }

    static CardSet matching(Predicate<Card> test) {
        return new CardSet((1L << Card.COUNT) - 1).filter(test);
    }

    /**
     * Reads cards parted by spaces or commas, as codes or as the names that {@link Card#parse} reads. Empty text is the
     * empty set. A loose name such as {@code 1피} is the first such card that the text does not name elsewhere; to read
     * several sets as one list, see {@link Deck#parseLists}.
     *
     * @throws HwatuFormatException if a word is no card, or a card is named twice
     */
    public static CardSet parse(String text) {
        return copyOf(new CardLists(Deck.EVERY_CARD).read(text));
    }

    /** Returns the number of cards. */
    public int size() {
        return bitCount(bits);
    }

    /** Returns whether there are no cards. */
    public boolean isEmpty() {
        return bits == 0;
    }

    /** Returns whether the card is in this set. */
    public boolean contains(Card card) {
        return (bits & bit(card)) != 0;
    }

    /** Returns whether every card of the other set is in this one. */
    public boolean containsAll(CardSet other) {
        return (other.bits & ~bits) == 0;
    }

    /** Returns whether the sets share a card. */
    public boolean intersects(CardSet other) {
        return (bits & other.bits) != 0;
    }

    /** Returns this set and the card. */
    public CardSet with(Card card) {
        return new CardSet(bits | bit(card));
    }

    /** Returns this set without the card. */
    public CardSet without(Card card) {
        return new CardSet(bits & ~bit(card));
    }

    /** Returns the cards in either set. */
    public CardSet union(CardSet other) {
        return new CardSet(bits | other.bits);
    }

    /** Returns the cards in both sets. */
    public CardSet intersection(CardSet other) {
        return new CardSet(bits & other.bits);
    }

    /** Returns the cards of this set that are not in the other. */
    public CardSet minus(CardSet other) {
        return new CardSet(bits & ~other.bits);
    }

    /** Returns the cards that pass the test. */
    public CardSet filter(Predicate<Card> test) {
        long kept = 0;
        for (Card card : this) {
            kept |= test.test(card) ? bit(card) : 0;
        }
        return new CardSet(kept);
    }

    /**
     * Returns the first card in card order.
     *
     * @throws NoSuchElementException if the set is empty
     */
    public Card first() {
        return iterator().next();
    }

    /** Returns the cards in card order, as an unmodifiable list. */
    public List<Card> toList() {
        List<Card> cards = new ArrayList<>(size());
        forEach(cards::add);
        return Collections.unmodifiableList(cards);
    }

    /** Returns the cards in card order. */
    public Stream<Card> stream() {
        return toList().stream();
    }

    @Override
    public Iterator<Card> iterator() {
        return new Iterator<>() {
            private long rest = bits;

            @Override
            public boolean hasNext() {
                return rest != 0;
            }

            @Override
            public Card next() {
                if (rest == 0) {
                    throw new NoSuchElementException("the set has no more cards");
                }
                Card card = Card.at(Long.numberOfTrailingZeros(rest));
                rest &= rest - 1;
                return card;
            }
        };
    }

    private static long bit(Card card) {
        return 1L << card.ordinal();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CardSet set && bits == set.bits;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(bits);
    }

    /** Returns the codes in card order with spaces between, which {@link #parse} reads back. */
    @Override
    public String toString() {
        return Text.spaced(this);
    }
}
