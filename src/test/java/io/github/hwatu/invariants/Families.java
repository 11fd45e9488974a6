package io.github.hwatu.invariants;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardKind;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;

/** The cards of the standard deck by what they count as. 국진 is a 열끗 here. */
final class Families {
    static final CardSet DECK = Deck.withJokers().toSet();
    static final CardSet MONTH_CARDS = Deck.withoutJokers().toSet();
    static final CardSet GWANG = CardSet.ofKind(CardKind.GWANG);
    static final CardSet YEOLKKEUT = CardSet.ofKind(CardKind.YEOLKKEUT);
    static final CardSet TTI = CardSet.ofKind(CardKind.TTI);
    static final CardSet PI = DECK.filter(card -> card.piWorth() > 0);
    static final Card GUKJIN = Card.SEP_GUKJIN;

    private Families() {}

    static int count(CardSet cards, CardSet family) {
        return cards.intersection(family).size();
    }

    static CardSet ofMonth(CardSet cards, int month) {
        return cards.filter(card -> card.month() == month);
    }

    /** The worth of the 피, without 국진. */
    static int worth(CardSet cards) {
        return cards.stream().mapToInt(Card::piWorth).sum();
    }
}
