package io.github.hwatu.gostop.score;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.rules.GoStopRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Random piles from one deck. */
final class Piles {
    private Piles() {}

    /** A large one for the winner, then one for each loser. */
    static List<CardSet> any(GoStopRules rules, Random random) {
        List<Card> cards = rules.deck().shuffled(random.nextLong()).toList();
        List<CardSet> piles = new ArrayList<>();
        int from = 0;
        for (int pile = 0; pile < rules.players(); pile++) {
            int to = pile == 0 ? random.nextInt(12, 36) : random.nextInt(from, cards.size() + 1);
            piles.add(CardSet.copyOf(cards.subList(from, to)));
            from = to;
        }
        return piles;
    }
}
