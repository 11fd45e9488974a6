package io.github.hwatu.bot;

import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.View;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One choice of a {@link Review}. Immutable.
 *
 * @param <M> the game's move
 */
public final class ReviewedChoice<M extends Move> {
    private final View<M> view;
    private final M made;
    private final M best;
    private final Estimate cost;
    private final boolean isMistake;

    private final List<MoveReason> reasons;

    ReviewedChoice(View<M> view, M made, M best, Estimate cost, boolean isMistake, List<MoveReason> reasons) {
        this.reasons = reasons;
        this.view = view;
        this.made = made;
        this.best = best;
        this.cost = cost;
        this.isMistake = isMistake;
    }

    /** Returns the number of moves before this one, by any seat. The round's {@link Round#at at} goes back to it. */
    public int moveCount() {
        return view.moveCount();
    }

    /** Returns what the seat could see, which is all that the choice was judged from. */
    public View<M> view() {
        return view;
    }

    /** Returns the move that the seat made. */
    public M made() {
        return made;
    }

    /** Returns the expert's move, or the one that was made if that did as well. */
    public M best() {
        return best;
    }

    /** Returns the facts that speak for the best move and against it, as the hints give them. A move of 뽕 has none. */
    public List<MoveReason> reasons() {
        return reasons;
    }

    /** Returns the points that the best move could expect above the one that was made. The mean is never negative. */
    public Estimate cost() {
        return cost;
    }

    /**
     * Returns whether the cost is too large to be an error of the review. It must exceed three standard errors, and a
     * margin for what the coach may misjudge.
     */
    public boolean isMistake() {
        return isMistake;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ReviewedChoice<?> that
                && view.equals(that.view)
                && made.equals(that.made)
                && best.equals(that.best)
                && cost.equals(that.cost)
                && isMistake == that.isMistake
                && reasons.equals(that.reasons);
    }

    @Override
    public int hashCode() {
        return Objects.hash(view, made, best, cost, isMistake);
    }

    /** Names no card, since the best move may be one that the seat never showed. */
    @Override
    public String toString() {
        return "ReviewedChoice[after " + moveCount() + " moves, cost " + cost + (isMistake ? ", a mistake]" : "]");
    }
}
