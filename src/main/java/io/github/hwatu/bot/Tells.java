package io.github.hwatu.bot;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.play.GoStopView;

/**
 * What the table tells of another seat's hand. With each turn that a seat has taken, it is less likely to hold what it
 * could have played well, and more likely to hold what has had no match. The odds are rounded from self-play.
 */
final class Tells {
    private static final float OF_A_JOKER = 0.6f;

    /** By how many of the card's month lie on the floor. */
    private static final float[] WITH_A_MATCH = {1, 0.92f, 0.8f, 0.7f};

    private static final float OF_A_MONTH_THAT_THE_VIEWER_HOLDS = 1.09f;
    private static final float OF_AN_UNTOUCHED_MONTH = 1.05f;

    private Tells() {}

    /** For each of the unseen cards, by ordinal, how much likelier than any other it is to be in the seat's hand. */
    static float[] odds(GoStopView view, int seat) {
        float[] odds = new float[Long.SIZE];
        int turns = view.rules().handSize() - view.turnsLeft(seat);
        for (Card card : view.unseen()) {
            float byTurn = byTurn(view, card);
            odds[card.ordinal()] = 1;
            for (int turn = 0; turn < turns; turn++) {
                odds[card.ordinal()] *= byTurn;
            }
        }
        return odds;
    }

    private static float byTurn(GoStopView view, Card card) {
        if (card.isJoker()) {
            return OF_A_JOKER;
        }
        CardSet month = CardSet.ofMonth(card.month());
        if (view.unseen().containsAll(month)) {
            return OF_AN_UNTOUCHED_MONTH;
        }
        return WITH_A_MATCH[view.floor().intersection(month).size()]
                * (view.hand().intersects(month) ? OF_A_MONTH_THAT_THE_VIEWER_HOLDS : 1);
    }
}
