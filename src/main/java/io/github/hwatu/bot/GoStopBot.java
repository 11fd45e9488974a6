package io.github.hwatu.bot;

import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiView;

/** A player of 맞고 and 고스톱. Implement it to enter your own in a {@link Tournament}. */
@FunctionalInterface
public interface GoStopBot {
    /**
     * Returns one of the view's legal moves.
     *
     * @throws IllegalArgumentException if the view has none
     */
    GoStopMove choose(GoStopView view);

    /**
     * Returns one of the legal moves at a table of four to six. It joins where it must, or with a 광 or a joker in hand,
     * and plays the round as {@link #choose(GoStopView)} does.
     *
     * @throws IllegalArgumentException if the view has none
     */
    default GoStopMove choose(GwangpalgiView view) {
        if (view.play().isPresent()) {
            return choose(view.play().get());
        }
        boolean mayFold = Views.legalMoves(view).contains(GoStopMove.fold());
        boolean promising = (Masks.of(view.hand()) & (Masks.GWANG | Masks.JOKERS)) != 0;
        return mayFold && !promising ? GoStopMove.fold() : GoStopMove.join();
    }
}
