package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.union;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.View;
import io.github.hwatu.game.Violation;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What one player of 맞고 or 고스톱, or a spectator, may know: all that a client draws. It holds no other hand, no stock and
 * no reference to the round. Immutable.
 *
 * <p>While a chongtong (총통) is asked about, everybody can see who is asked. No other seat can move until that one has
 * answered and shown its cards.
 */
public final class GoStopView extends GoStopTable implements View<GoStopMove> {
    private final int viewer;
    private final int moveCount;
    private final int stockSize;
    private final List<Integer> handSizes;

    GoStopView(GoStopTable round, int viewer, int moveCount) {
        super(withoutSecrets(round, viewer));
        this.viewer = viewer;
        this.moveCount = moveCount;
        this.stockSize = round.stockSize();
        this.handSizes = Lists.tabulate(state.players(), round::handSize);
    }

    private GoStopView(GoStopView view, State seen) {
        super(seen);
        this.viewer = view.viewer;
        this.moveCount = view.moveCount;
        this.stockSize = view.stockSize;
        this.handSizes = view.handSizes;
    }

    /**
     * Returns this view of a fresh deal with nobody to move and no question, so that it does not tell who holds a
     * chongtong (총통). A viewer who holds one has its two answers as legal moves, and any other viewer has no legal
     * move. A setup or a sample that is made from the returned view assumes that no other seat holds one.
     *
     * @throws IllegalStateException if a move has been made, or the round is over
     */
    public GoStopView duringOpening() {
        if (!OpeningMask.fits(this)) {
            throw new IllegalStateException("a round has its opening only before its first move");
        }
        return new GoStopView(this, OpeningMask.putOn(state));
    }

    private static State withoutSecrets(GoStopTable round, int viewer) {
        State seen = round.state.restarted(round.step(), RoundConstants.NO_CARDS);
        for (int seat = 0; seat < seen.players(); seat++) {
            seen.setHand(seat, seat == viewer ? seen.hand(seat) : NONE);
        }
        return seen;
    }

    @Override
    public OptionalInt viewer() {
        return Rounds.optionalSeat(viewer);
    }

    /** Returns the viewer's own hand; no cards for a spectator. */
    public CardSet hand() {
        return viewer == Round.NO_SEAT ? CardSet.empty() : Masks.toSet(state.hand(viewer));
    }

    /** Returns the cards that the viewer knows a seat to hold: its own hand, or those that another showed and kept. */
    public CardSet knownInHand(int seat) {
        return seat(seat) == viewer ? hand() : Masks.toSet(minus(state.shownBy(seat), faceUp()));
    }

    /** Returns the cards whose place the viewer does not know: the stock, and other hands but for their shown cards. */
    public CardSet unseen() {
        long seen = faceUp();
        for (int seat = 0; seat < state.players(); seat++) {
            seen = union(seen, Masks.of(knownInHand(seat)));
        }
        return rules().deck().toSet().minus(Masks.toSet(seen));
    }

    private long faceUp() {
        long buried = new Floor(floor(), stacks()).buried();
        return union(union(state.floor, buried), union(state.waiting(), state.piles()));
    }

    /** Returns a setup with all that this view knows. Add the other hands and the stock to make a position of it. */
    public GoStopSetup toSetup() {
        return new GoStopSetup(OpeningMask.isOn(state) ? OpeningMask.takeOff(state, viewer) : state);
    }

    /**
     * Returns why the viewer may not make the move; empty if it may. It answers as the round's own {@code check} does,
     * so a client can ask before it sends.
     */
    public Optional<Violation> check(GoStopMove move) {
        ViolationCode cause =
                OpeningMask.isOn(state) ? OpeningMask.refusal(state, viewer, move) : Legal.refusal(state, viewer, move);
        return Rounds.refusal(cause, viewer, move);
    }

    @Override
    public List<GoStopMove> legalMoves() {
        return OpeningMask.isOn(state) ? OpeningMask.moves(state, viewer) : Legal.moves(state, viewer);
    }

    @Override
    public int step() {
        return state.start().step();
    }

    @Override
    public int moveCount() {
        return moveCount;
    }

    @Override
    public int stockSize() {
        return stockSize;
    }

    @Override
    public int handSize(int seat) {
        return handSizes.get(seat(seat));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoStopView that
                && viewer == that.viewer
                && moveCount == that.moveCount
                && stockSize == that.stockSize
                && handSizes.equals(that.handSizes)
                && state.parts().equals(that.state.parts());
    }

    @Override
    public int hashCode() {
        return 31 * state.parts().hashCode() + viewer;
    }

    /** Returns a description that names only what a spectator may see. */
    @Override
    public String toString() {
        return "GoStopView[" + Rounds.describeViewer(viewer) + ", step " + step() + ", floor " + floor() + "]";
    }
}
