package io.github.hwatu.ppong;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A round of 뽕 at one moment, without its history: all that play from there depends on, hidden cards included. It is
 * always valid. Get one from {@link PpongRound#position()} or {@link PpongSetup#toPosition()}, and play it with
 * {@link PpongRound#from}. Immutable.
 */
public final class PpongPosition extends PpongTable {
    PpongPosition(PpongState state) {
        super(state);
    }

    /**
     * Returns the seat's hand in card order, which is a secret.
     *
     * @throws IllegalArgumentException if the table has no such seat
     */
    public List<Card> hand(int seat) {
        return player(seat).hand();
    }

    /**
     * Returns the month that the seat's standing 바가지 awaits, which is a secret.
     *
     * @throws IllegalArgumentException if the table has no such seat
     */
    public OptionalInt bagajiMonth(int seat) {
        return awaitedBy(seat);
    }

    /** Returns the stock, top first, which is a secret. */
    public Deck stock() {
        return state.stock();
    }

    /** Returns this position as a setup, to change. */
    public PpongSetup toSetup() {
        return new PpongSetup(state);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PpongPosition that && state.parts().equals(that.state.parts());
    }

    @Override
    public int hashCode() {
        return state.parts().hashCode();
    }

    /** Returns a description that names no hidden card. */
    @Override
    public String toString() {
        return state.describe("PpongPosition");
    }
}
