package io.github.hwatu.game.support;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import java.util.function.UnaryOperator;

/** How the cards of a mission (미션) are drawn, whoever does the shuffling. Stored deals depend on it. */
public final class MissionCards {
    private static final int DRAWN = 3;

    private MissionCards() {}

    /** The top three of the 48 month cards, after this shuffle. */
    public static CardSet draw(UnaryOperator<Deck> shuffle) {
        return CardSet.copyOf(shuffle.apply(Deck.withoutJokers()).toList().subList(0, DRAWN));
    }
}
