package io.github.hwatu.bot;

import io.github.hwatu.gostop.play.GoStopMove;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A legal move, and what the expert expects of it. Immutable. */
public final class RankedMove {
    private final GoStopMove move;
    private final Estimate net;

    private final double chanceOfWinning;
    private final List<MoveReason> reasons;

    RankedMove(GoStopMove move, Estimate net, double chanceOfWinning, List<MoveReason> reasons) {
        this.chanceOfWinning = chanceOfWinning;
        this.reasons = reasons;
        this.move = move;
        this.net = net;
    }

    /** Returns the move. */
    public GoStopMove move() {
        return move;
    }

    /**
     * Returns the points that the mover wins in this round, or loses if negative, where everybody plays on sensibly.
     */
    public Estimate net() {
        return net;
    }

    /** Returns the chance, from 0 to 1, that the mover then wins the round. The best move need not have the highest. */
    public double chanceOfWinning() {
        return chanceOfWinning;
    }

    /** Returns the facts that speak for the move and against it. */
    public List<MoveReason> reasons() {
        return reasons;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RankedMove that
                && move.equals(that.move)
                && net.equals(that.net)
                && Double.compare(chanceOfWinning, that.chanceOfWinning) == 0
                && reasons.equals(that.reasons);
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
