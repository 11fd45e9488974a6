package io.github.hwatu.bot;

import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongTable;
import io.github.hwatu.ppong.PpongView;

/** A player of 뽕. Implement it to enter your own in a {@link Tournament}. */
@FunctionalInterface
public interface PpongBot {
    /**
     * Returns one of the view's legal moves, for the seat to move.
     *
     * @throws IllegalArgumentException if the view has none
     */
    PpongMove choose(PpongView view);

    /**
     * Returns whether to claim the open discard. Ask every seat of {@link PpongTable#claimOrder()} before the seat to
     * move is asked to {@link #choose}. As standard, a player claims whenever it may.
     */
    default boolean claims(PpongView view) {
        return view.legalMoves().contains(PpongMove.ppong());
    }
}
