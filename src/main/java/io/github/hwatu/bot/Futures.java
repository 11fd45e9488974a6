package io.github.hwatu.bot;

import io.github.hwatu.game.Move;
import java.util.List;

/** Makes up what a view hides, and plays on from there, to see what a move might come to. It belongs to one caller. */
interface Futures<M extends Move> {
    /**
     * The points that each move wins for the viewer, on the cards that a seed deals. Every move meets the same cards, so
     * luck cancels out between them.
     */
    double[] of(List<M> moves, long seed);

    /** A difference of so many points may be the error of these futures, however many are seen. */
    double doubt();

    /** The number of deals that a review can afford for one choice. */
    default int dealsForAReview() {
        return 1_000;
    }
}
