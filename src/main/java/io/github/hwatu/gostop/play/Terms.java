package io.github.hwatu.gostop.play;

import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.internal.Checks;
import java.util.List;

/**
 * What stays the same through a round.
 *
 * @param deck the cards from which the stock is drawn: the whole deal, or a position's stock
 */
record Terms(ScoreCalculator calculator, int leader, int nagari, int firstStep, Deck deck) {
    static final Deck NO_CARDS = Deck.of(List.of());

    Terms {
        Checks.within("the leader", leader, 0, calculator.rules().players() - 1);
        Checks.notNegative("the 나가리 count", nagari);
    }

    Terms restarted(int step, Deck stock) {
        return new Terms(calculator, leader, nagari, step, stock);
    }
}
