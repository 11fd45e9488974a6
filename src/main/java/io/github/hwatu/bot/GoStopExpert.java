package io.github.hwatu.bot;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.check.Checks;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiView;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A player that searches on top of the {@linkplain GoStopBots#quick() quick} one. It deals the cards that it can't see,
 * tries each promising move on them, and takes the one that wins most on average. Immutable.
 */
public final class GoStopExpert implements GoStopBot {

    private static final int EFFORT_TO_A_DEAL_FOR_EACH = 20;

    private final long seed;
    private final int effort;

    private final Caps caps;

    GoStopExpert(long seed, int effort, Caps caps) {
        this.seed = seed;
        this.effort = effort;
        this.caps = requireNonNull(caps);
    }

    /**
     * Returns this player with a limit on the playouts that it makes for one choice, which is 2,000 as standard. A
     * playout tries one move on one guess at the hidden cards. The search stops early once one move is clearly best,
     * and with a higher limit it asks for a clearer lead.
     *
     * @throws IllegalArgumentException if it is below 1
     */
    public GoStopExpert withEffort(int playouts) {
        return new GoStopExpert(seed, Checks.within(BotFaults.THE_EFFORT, playouts, 1, Integer.MAX_VALUE), caps);
    }

    /**
     * Returns this player for a table with caps. It plays for what can really be paid there, and its estimates are
     * capped too.
     */
    public GoStopExpert withCaps(Caps table) {
        return new GoStopExpert(seed, effort, table);
    }

    /** Returns the caps that it plays under; {@link Caps#none()} as standard. */
    public Caps caps() {
        return caps;
    }

    /** Returns the seed of its chance. */
    public long seed() {
        return seed;
    }

    /** Returns the most playouts that it makes for one choice. */
    public int effort() {
        return effort;
    }

    @Override
    public GoStopMove choose(GoStopView view) {
        List<GoStopMove> moves = Views.legalMoves(view);
        return moves.size() == 1 ? moves.get(0) : search(view).best();
    }

    /** Returns one of the legal moves at a table of four to six. It joins and folds as the quick player does. */
    @Override
    public GoStopMove choose(GwangpalgiView view) {
        return view.play().isPresent()
                ? withCaps(GoStopBotPart.inPlay(caps, view)).choose(view.play().get())
                : GoStopBots.quick(caps).choose(view);
    }

    /**
     * Returns every legal move with its estimate and its reasons, the expert's choice first. The search drops a move
     * once it is clearly behind, so those far down have rougher estimates. Each is tried at least twice, however low
     * the effort is.
     *
     * @throws IllegalArgumentException if the view has no legal move
     */
    public List<RankedMove> rank(GoStopView view) {
        return search(view).ranking(Math.max(2, effort / EFFORT_TO_A_DEAL_FOR_EACH));
    }

    private Search search(GoStopView view) {
        return new Search(
                GoStopBotPart.asMover(view), GoStopBotPart.chance(seed, view).nextLong(), effort, caps);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoStopExpert that
                && seed == that.seed
                && effort == that.effort
                && caps.equals(that.caps);
    }

    @Override
    public int hashCode() {
        return Objects.hash(seed, effort, caps);
    }

    @Override
    public String toString() {
        return "GoStopExpert[seed " + seed + ", effort " + effort + ", " + caps + "]";
    }
}
