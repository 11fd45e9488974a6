package io.github.hwatu.ppong;

import io.github.hwatu.card.Card;
import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One seat of 뽕. */
final class Player {
    static final int NO_BAGAJI = 0;
    static final int HIDDEN_BAGAJI = -1;
    static final Player EMPTY = new Player(List.of(), List.of(), NO_BAGAJI);

    private final List<Card> hand;
    private final List<Card> pile;
    private final int bagaji;

    Player(List<Card> hand, List<Card> pile, int bagaji) {
        this.hand = hand;
        this.pile = pile;
        this.bagaji = bagaji;
    }

    /** The cards held, in card order. */
    List<Card> hand() {
        return hand;
    }

    /** The three cards of each claim. */
    List<Card> pile() {
        return pile;
    }

    /** The month that a standing 바가지 awaits, {@link #NO_BAGAJI}, or in a view {@link #HIDDEN_BAGAJI}. */
    int bagaji() {
        return bagaji;
    }

    Player withHand(List<Card> cards) {
        return new Player(Lists.sorted(cards), pile, bagaji);
    }

    Player withPile(List<Card> cards) {
        return new Player(hand, Lists.sorted(cards), bagaji);
    }

    Player withBagaji(int month) {
        return new Player(hand, pile, month);
    }

    Player holding(Card card) {
        List<Card> cards = new ArrayList<>(hand);
        cards.add(card);
        return withHand(cards);
    }

    Player without(Card card) {
        List<Card> cards = new ArrayList<>(hand);
        cards.remove(card);
        return new Player(Collections.unmodifiableList(cards), pile, bagaji);
    }

    PpongHand months() {
        return PpongHand.of(hand);
    }

    boolean hasBagaji() {
        return bagaji != NO_BAGAJI;
    }

    boolean hasClaimed() {
        return !pile.isEmpty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Player that
                && hand.equals(that.hand)
                && pile.equals(that.pile)
                && bagaji == that.bagaji;
    }

    @Override
    public int hashCode() {
        return Objects.hash(hand, pile, bagaji);
    }

    /** Whether it has nothing left to hide. */
    boolean isHidden() {
        return hand.isEmpty() && bagaji <= NO_BAGAJI;
    }
}
