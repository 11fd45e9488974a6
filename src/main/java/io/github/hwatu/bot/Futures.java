package io.github.hwatu.bot;

import io.github.hwatu.game.Move;
import java.util.List;

/** Makes up what a view hides, and plays on from there, to see what a move might come to. It belongs to one caller. */
interface Futures<M extends Move> {
    /**
     * The points that each move wins for the viewer, on the cards that a seed deals. Every move meets the same cards,
     * so luck cancels out between them.
     */
    double[] of(List<M> moves, long seed);

    /** A difference of so many points may be the error of these futures, however many are seen. */
    double doubt();

    /** The points that a claim out of turn wins over letting the card go, on the cards that a seed deals. */
    default double gainOfClaiming(long seed) {
        throw new IllegalStateException("the game has no claims");
    }

    /** How much of a coach's effort one deal takes. */
    default int effortOfADeal() {
        return 2;
    }
}
