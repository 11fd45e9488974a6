package io.github.hwatu.bench;

import io.github.hwatu.bot.PpongBot;
import io.github.hwatu.card.Card;
import io.github.hwatu.ppong.PpongHand;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongView;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Plays 뽕 as a sensible beginner does. It shows any combination, claims unless that breaks up a triple, throws its highest
 * month that is not one of a pair, declares 바가지 when it can, and calls 스톱 with a very low hand.
 */
final class PlainPpongPlayer implements PpongBot {
    private static final int LOW_ENOUGH_TO_STOP = 5;

    @Override
    public boolean claims(PpongView view) {
        return PpongBot.super.claims(view)
                && PpongHand.of(view.hand())
                                .count(view.openDiscard().orElseThrow().month())
                        != 3;
    }

    @Override
    public PpongMove choose(PpongView view) {
        List<PpongMove> legal = view.legalMoves();
        PpongHand hand = PpongHand.of(view.hand());
        if (legal.contains(PpongMove.show())) {
            return PpongMove.show();
        }
        if (legal.contains(PpongMove.draw())) {
            return legal.contains(PpongMove.stop()) && hand.sum() <= LOW_ENOUGH_TO_STOP
                    ? PpongMove.stop()
                    : PpongMove.draw();
        }
        Card discard = Collections.max(
                view.hand(),
                Comparator.comparingInt((Card card) -> -((hand.count(card.month()) - 1) % 3))
                        .thenComparingInt(Card::month));
        return legal.contains(PpongMove.discardWithBagaji(discard))
                ? PpongMove.discardWithBagaji(discard)
                : PpongMove.discard(discard);
    }
}
