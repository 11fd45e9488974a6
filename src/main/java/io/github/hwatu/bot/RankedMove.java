package io.github.hwatu.bot;

import io.github.hwatu.gostop.play.GoStopMove;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A legal move, and what the expert expects of it. Immutable. */
public final class RankedMove {
    private final GoStopMove move;
    private final Estimate net;

    RankedMove(GoStopMove move, Estimate net) {
        this.move = move;
        this.net = net;
    }

    /** Returns the move. */
    public GoStopMove move() {
        return move;
    }

    /** Returns the points that the mover wins in this round, or loses if negative, where everybody plays on sensibly. */
    public Estimate net() {
        return net;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RankedMove that && move.equals(that.move) && net.equals(that.net);
    }

    @Override
    public int hashCode() {
        return Objects.hash(move, net);
    }

    @Override
    public String toString() {
        return move + ": " + net;
    }
}
