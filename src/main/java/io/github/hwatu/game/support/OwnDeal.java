package io.github.hwatu.game.support;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Rules;
import io.github.hwatu.internal.Phrase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A deal that a host has made itself, checked place by place, and stacked into the deck that deals the same. */
public final class OwnDeal {
    public static final Phrase FLOOR = new Phrase("the floor", "바닥");
    public static final Phrase UPTURNED = new Phrase("the turned-up card", "처음 뒤집은 패");

    private static final Phrase HAND = new Phrase("the hand of seat {0}", "{0}번의 손패");
    private static final Phrase STOCK = new Phrase("the stock", "더미");

    private final Deck whole;
    private final List<Card> cards = new ArrayList<>();

    /** For each of those cards, where it was dealt. */
    private final List<Phrase> places = new ArrayList<>();

    /** Starts with the hands, by seat. */
    public OwnDeal(Rules rules, List<List<Card>> hands, int handSize) {
        this.whole = rules.deck();
        Checks.require(
                hands.size() == rules.players(), () -> DealFaults.DEAL_WRONG_HANDS.of(rules.players(), hands.size()));
        for (int seat = 0; seat < hands.size(); seat++) {
            then(HAND.with(seat), hands.get(seat), handSize);
        }
    }

    /** Adds the cards that are dealt next, of which there must be so many. */
    public OwnDeal then(Phrase place, List<Card> dealt, int size) {
        Checks.require(dealt.size() == size, () -> DealFaults.DEAL_WRONG_SIZE.of(place, size, dealt.size()));
        add(place, dealt);
        return this;
    }

    /** Returns the whole deck, with the stock at its bottom. */
    public Deck over(Deck stock) {
        add(STOCK, stock.toList());
        CardSet jokers = whole.toSet().filter(Card::isJoker);
        CardSet lacking = jokers.minus(CardSet.copyOf(cards));
        Checks.require(lacking.isEmpty(), () -> DealFaults.DEAL_LACKS_JOKERS.of(jokers, lacking));
        Rounds.requireWholeDeck(cards, whole);
        return Deck.of(cards);
    }

    private void add(Phrase place, List<Card> dealt) {
        int packs = whole.size() / whole.toSet().size();
        for (Card card : dealt) {
            Checks.require(whole.toSet().contains(card), () -> DealFaults.DEAL_FOREIGN_JOKER.of(place, card));
            Checks.require(
                    Collections.frequency(cards, card) < packs,
                    () -> DealFaults.DEAL_CARD_TWICE.of(card, places.get(cards.lastIndexOf(card)), place));
            cards.add(card);
            places.add(place);
        }
    }
}
