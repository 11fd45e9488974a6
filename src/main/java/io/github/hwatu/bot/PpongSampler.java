package io.github.hwatu.bot;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.SplitMix;
import io.github.hwatu.ppong.PpongHand;
import io.github.hwatu.ppong.PpongQuestion;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongSetup;
import io.github.hwatu.ppong.PpongView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Deals the unseen cards of a view of 뽕. */
final class PpongSampler {
    private final PpongView view;
    private final SplitMix chance;

    PpongSampler(PpongView view, SplitMix chance) {
        this.view = view;
        this.chance = chance;
    }

    /** The real hands agree with the view, so some try does. Nearly always it is the first. */
    PpongRound sample() {
        while (true) {
            Optional<PpongSetup> setup = tryToDeal();
            if (setup.isPresent()) {
                return PpongRound.from(setup.get().toPosition());
            }
        }
    }

    private Optional<PpongSetup> tryToDeal() {
        List<Card> cards = new ArrayList<>(
                Deck.of(view.unseen()).shuffled(chance.nextLong()).toList());
        List<List<Card>> hands = Lists.tabulate(view.rules().players(), seat -> new ArrayList<>());
        view.viewer().ifPresent(viewer -> hands.get(viewer).addAll(view.hand()));
        PpongSetup setup = view.toSetup();
        for (int seat = 0; seat < hands.size(); seat++) {
            List<Card> hand = hands.get(seat);
            if (view.hasBagaji(seat) && hand.isEmpty()) {
                boolean needsTriple = view.pile(seat).isEmpty();
                if (!takeAlike(2, cards, hand) || (needsTriple && !takeAlike(3, cards, hand))) {
                    return Optional.empty();
                }
                setup = setup.withBagaji(seat, hand.get(0).month());
            }
        }
        // What is left is shuffled again, since taking the first of a month has left the rest of it further down.
        List<Card> rest = Deck.of(cards).shuffled(chance.nextLong()).toList();
        int dealt = 0;
        for (int seat = 0; seat < hands.size(); seat++) {
            List<Card> hand = hands.get(seat);
            while (hand.size() < view.handSize(seat)) {
                hand.add(rest.get(dealt++));
            }
            setup = setup.withHand(seat, hand);
        }
        boolean wouldBeOut = view.question().get() == PpongQuestion.DISCARD_AFTER_CLAIM
                && PpongHand.of(hands.get(view.seatToMove())).sum() == 0;
        return wouldBeOut ? Optional.empty() : Optional.of(setup.withStock(Deck.of(rest.subList(dealt, rest.size()))));
    }

    /** Moves to the hand the first so many cards of one month that turn up. Returns whether any month had enough. */
    private static boolean takeAlike(int count, List<Card> cards, List<Card> hand) {
        Map<Integer, List<Card>> byMonth = new HashMap<>();
        for (int i = 0; i < cards.size(); i++) {
            List<Card> alike = byMonth.computeIfAbsent(cards.get(i).month(), month -> new ArrayList<>());
            alike.add(cards.get(i));
            if (alike.size() == count) {
                alike.forEach(cards::remove);
                hand.addAll(alike);
                return true;
            }
        }
        return false;
    }
}
