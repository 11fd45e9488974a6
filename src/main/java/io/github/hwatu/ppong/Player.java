package io.github.hwatu.ppong;

import io.github.hwatu.card.Card;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * One seat of 뽕.
 *
 * @param hand in card order
 * @param pile the three cards of each claim
 * @param bagaji the month that a standing 바가지 awaits, {@link #NO_BAGAJI}, or in a view {@link #HIDDEN_BAGAJI}
 */
record Player(List<Card> hand, List<Card> pile, int bagaji) {
    static final int NO_BAGAJI = 0;
    static final int HIDDEN_BAGAJI = -1;
    static final Player EMPTY = new Player(List.of(), List.of(), NO_BAGAJI);

    Player withHand(List<Card> cards) {
        return new Player(sorted(cards), pile, bagaji);
    }

    Player withPile(List<Card> cards) {
        return new Player(hand, sorted(cards), bagaji);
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
        return withHand(cards);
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

    private static List<Card> sorted(List<Card> cards) {
        List<Card> sorted = new ArrayList<>(cards);
        Collections.sort(sorted);
        return List.copyOf(sorted);
    }
}
