package io.github.hwatu.bot;

import io.github.hwatu.game.View;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A chance to claim a discard out of turn, in a {@link Review}. Immutable. */
public final class ReviewedClaim {
    private final View<?> view;
    private final boolean claimed;
    private final Estimate cost;
    private final boolean isMistake;

    ReviewedClaim(View<?> view, boolean claimed, Estimate cost, boolean isMistake) {
        this.view = view;
        this.claimed = claimed;
        this.cost = cost;
        this.isMistake = isMistake;
    }

    /** Returns the number of moves before the chance, by any seat. */
    public int moveCount() {
        return view.moveCount();
    }

    /** Returns what the seat could see, which is all that the choice was judged from. */
    public View<?> view() {
        return view;
    }

    /** Returns whether the seat claimed the card, or else let it go. */
    public boolean claimed() {
        return claimed;
    }

    /**
     * Returns how many points better the other answer could expect to do than the one that was given. The mean is 0
     * where the given answer did as well.
     */
    public Estimate cost() {
        return cost;
    }

    /** Returns whether the cost is beyond the noise of the review, as for a {@link ReviewedChoice}. */
    public boolean isMistake() {
        return isMistake;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ReviewedClaim that
                && view.equals(that.view)
                && claimed == that.claimed
                && cost.equals(that.cost)
                && isMistake == that.isMistake;
    }

    @Override
    public int hashCode() {
        return Objects.hash(view, claimed, cost, isMistake);
    }

    @Override
    public String toString() {
        return "ReviewedClaim[after " + moveCount() + " moves, cost " + cost + (isMistake ? ", a mistake]" : "]");
    }
}
