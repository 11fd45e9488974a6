package io.github.hwatu.gostop.play;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.mask.Masks;
import org.jspecify.annotations.Nullable;

/**
 * A round of 맞고 or 고스톱 at one moment, without its history: all that play from there depends on, hidden cards included.
 * It is always valid. Get one from {@link GoStopRound#position()} or {@link GoStopSetup#toPosition()}, and play it with
 * {@link GoStopRound#from}. Immutable.
 */
public final class GoStopPosition extends GoStopTable {
    GoStopPosition(State state) {
        super(state);
    }

    /**
     * Returns the seat's hand, which is a secret.
     *
     * @throws IllegalArgumentException if the table has no such seat
     */
    public CardSet hand(int seat) {
        return Masks.toSet(state.hand(seat(seat)));
    }

    /** Returns the stock, top first, which is a secret. */
    public Deck stock() {
        return state.stock();
    }

    /** Returns this position as a setup, to change. */
    public GoStopSetup toSetup() {
        return new GoStopSetup(state);
    }

    @Override
    public int step() {
        return state.start().step();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoStopPosition that && state.parts().equals(that.state.parts());
    }

    @Override
    public int hashCode() {
        return state.parts().hashCode();
    }

    /** Returns a description that names no hidden card. */
    @Override
    public String toString() {
        return state.describe("GoStopPosition");
    }
}
