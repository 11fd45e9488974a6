package io.github.hwatu.card;

import io.github.hwatu.internal.FisherYates;
import io.github.hwatu.internal.NotInEquals;
import io.github.hwatu.internal.SplitMix;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An immutable sequence of cards, top first. It may repeat cards, as the two packs of 뽕 do.
 *
 * <p>A round deals it from the top in blocks: seat 0's hand, seat 1's and so on, then the floor or the turned-up card.
 * The rest is the stock.
 */
public final class Deck {
    static final Deck EVERY_CARD = of(Arrays.asList(Card.values()));
    private static final Deck WITHOUT_JOKERS = new Deck(Arrays.copyOf(EVERY_CARD.cards, 48));
    private static final Deck WITH_JOKERS = new Deck(Arrays.copyOf(EVERY_CARD.cards, 50));

    private final byte[] cards;

    /** Kept so that a deal can tell in one step whether it has the right cards. */
    @NotInEquals
    private final CardSet distinct;

    private Deck(byte[] cards) {
        this.cards = cards;
        this.distinct = CardSet.copyOf(toList());
    }

    private Deck(byte[] cards, CardSet distinct) {
        this.cards = cards;
        this.distinct = distinct;
    }

    /** Returns the 48 month cards, in card order. */
    public static Deck withoutJokers() {
        return WITHOUT_JOKERS;
    }

    /** Returns the 48 month cards, J1 and J2, in card order. For a table's own deck, ask its rules. */
    public static Deck withJokers() {
        return WITH_JOKERS;
    }

    /** Returns exactly these cards in this order, top first. */
    public static Deck of(List<Card> cards) {
        byte[] ordinals = new byte[cards.size()];
        int next = 0;
        for (Card card : cards) {
            ordinals[next++] = (byte) card.ordinal();
        }
        return new Deck(ordinals, CardSet.copyOf(cards));
    }

    /**
     * Reads exact cards, top first, parted by spaces or commas. Cards may repeat.
     *
     * @throws HwatuFormatException if a word is not one exact card
     */
    public static Deck parse(String text) {
        return of(CardText.words(text).stream().map(Card::parse).collect(Collectors.toList()));
    }

    /**
     * Reads several lists of this deck's cards as one, such as the piles of a bill or the hands of a deal. A loose name
     * ({@code 1피}, {@code 조커}) is the first such card that no list names elsewhere.
     *
     * @return a list of cards for each text, in the order written
     * @throws HwatuFormatException if a word is no card of this deck, or the lists name a card more often than the deck
     *     has it; its {@code line()} is the place of the text at fault, counted from 1
     */
    public List<List<Card>> parseLists(List<String> texts) {
        return new CardLists(this).read(texts);
    }

    /**
     * Returns the doubts about lists that {@link #parseLists} reads. There is one where a list has {@code 3피}, which is
     * a 피 of March to this library, while the deck has the joker worth three and no list names it. A warning's
     * {@code line()} is the place of its text, counted from 1.
     *
     * @throws HwatuFormatException as {@link #parseLists} does
     */
    public List<Warning> warningsFor(List<String> texts) {
        return new CardLists(this).warnings(texts);
    }

    /**
     * Returns this deck shuffled by a seed. A seed gives the same order on every runtime and in every release: the
     * shuffle is Fisher–Yates from the bottom card up, driven by SplitMix64.
     *
     * <p>A seed can be guessed from the cards that a player sees. Games for stakes use {@link #shuffled(SecureRandom)}.
     */
    public Deck shuffled(long seed) {
        return shuffled(new SplitMix(seed)::nextInt);
    }

    /** Returns this deck shuffled so that nobody can predict it. Every swap draws on the source anew. */
    public Deck shuffled(SecureRandom random) {
        return shuffled(random::nextInt);
    }

    private Deck shuffled(IntUnaryOperator below) {
        byte[] order = cards.clone();
        FisherYates.shuffle(order, below);
        return new Deck(order, distinct);
    }

    /** Returns the number of cards. */
    public int size() {
        return cards.length;
    }

    /**
     * Returns the card at an index; the top is 0.
     *
     * @throws IndexOutOfBoundsException if the deck has no such index
     */
    public Card get(int index) {
        return Card.at(cards[index]);
    }

    /** Returns the cards that occur in this deck, each once. */
    public CardSet toSet() {
        return distinct;
    }

    /** Returns the cards, top first, as an unmodifiable list. */
    public List<Card> toList() {
        Card[] list = new Card[cards.length];
        Arrays.setAll(list, this::get);
        return List.of(list);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Deck deck && Arrays.equals(cards, deck.cards);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cards);
    }

    /** Returns the size alone: the order is a secret, and this text ends up in logs. */
    @Override
    public String toString() {
        return "Deck[" + cards.length + " cards]";
    }
}
