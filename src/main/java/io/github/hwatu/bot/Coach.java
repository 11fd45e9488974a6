package io.github.hwatu.bot;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.catalog.Catalog;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.game.View;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Judges choices in any of the library's games. Each is judged from the view that it was made in, and so without
 * hindsight, and the same choice always gets the same verdict. Judging takes a search, so don't do it on the thread
 * that draws the screen. Immutable.
 */
public final class Coach {
    /** The seed of the experts that give hints and reviews. */
    static final long SEED = 0;

    static final int STANDARD_EFFORT = 2_000;

    private static final Coach STANDARD = new Coach(STANDARD_EFFORT, Caps.none());

    private final int effort;
    private final Caps caps;

    private Coach(int effort, Caps caps) {
        this.effort = effort;
        this.caps = requireNonNull(caps);
    }

    /** Returns the coach with an effort of 2,000, for a table without caps. */
    public static Coach standard() {
        return STANDARD;
    }

    /**
     * Returns this coach with the most playouts for finding the best move, and as many again for measuring its lead.
     *
     * @throws IllegalArgumentException if it is below 1
     */
    public Coach withEffort(int playouts) {
        return new Coach(Checks.within(BotFaults.THE_EFFORT, playouts, 1, Integer.MAX_VALUE), caps);
    }

    /**
     * Returns this coach for a table with caps. A choice then costs only what could really have been paid. Ppong (뽕) is
     * not played for coins, and ignores them.
     */
    public Coach withCaps(Caps table) {
        return new Coach(effort, table);
    }

    /**
     * Judges one choice, such as the one that a learner has just made.
     *
     * @throws IllegalArgumentException unless the view is that of the seat to move, and the move is one of its legal
     *     moves
     */
    public <M extends Move> ReviewedChoice<M> judge(View<M> view, M made) {
        Checks.require(
                Views.legalMoves(view).contains(requireNonNull(made)),
                () -> BotFaults.MOVE_NOT_IN_VIEW.of(Text.quote(made.toString())));
        Checks.require(
                view.seatToMove() == Round.NO_SEAT || view.viewer().equals(OptionalInt.of(view.seatToMove())),
                () -> BotFaults.VIEW_WITHOUT_MOVES.of());
        BotPart<M> game = BotPart.of(view);
        M advised = game.advice(view, effort, caps.forTableOf(view.rules().players()));
        Futures<M> futures = game.futures(view, caps);
        Verdict verdict = made.equals(advised)
                ? Verdict.NO_COST
                : Verdict.of(view, futures, effort, seed -> {
                    double[] points = futures.of(List.of(advised, made), seed);
                    return points[0] - points[1];
                });
        M best = verdict.hasACost() ? advised : made;
        return new ReviewedChoice<>(view, made, best, verdict.cost, verdict.isMistake, game.reasons(view, best, caps));
    }

    /**
     * Reviews a seat's choices in a finished round.
     *
     * @throws IllegalArgumentException if the round is not over, or has no such seat
     */
    public <M extends Move> Review<M> review(Round<M> round, int seat) {
        return review(round, seat, done -> {});
    }

    /**
     * Reviews as {@link #review(Round, int)} does, and after each choice tells the callback what share of the work is
     * done, up to 1. To cancel the review, throw an exception from the callback.
     */
    public <M extends Move> Review<M> review(Round<M> round, int seat, DoubleConsumer progress) {
        requireNonNull(progress);
        caps.forTableOf(round.rules().players());
        Checks.seat(seat, round.rules().players());
        Checks.require(round.isOver(), () -> BotFaults.REVIEW_BEFORE_THE_END.of());
        List<SeatMove<M>> history = round.history();
        List<Integer> counts = Lists.filter(
                Lists.tabulate(history.size(), count -> count),
                count -> hadAChoice(round.at(count), seat, history.get(count))
                        || couldClaim(round.at(count), seat, history.get(count)));
        List<ReviewedChoice<M>> choices = new ArrayList<>();
        List<ReviewedClaim> claims = new ArrayList<>();
        for (int count : counts) {
            View<M> view = round.at(count).viewFor(seat);
            if (view.seatToMove() == seat) {
                choices.add(judge(view, history.get(count).move()));
            } else {
                claims.add(judgeClaim(view, history.get(count).seat() == seat));
            }
            progress.accept((double) (choices.size() + claims.size()) / counts.size());
        }
        return new Review<>(seat, choices, claims);
    }

    /** A forfeit is not among the legal moves, and so is not reviewed. */
    private static <M extends Move> boolean hadAChoice(Round<M> before, int seat, SeatMove<M> next) {
        List<M> moves = before.legalMoves(seat);
        return before.seatToMove() == seat && next.seat() == seat && moves.size() > 1 && moves.contains(next.move());
    }

    /** Where another seat claimed the card first, the round does not tell what this one chose. */
    private static <M extends Move> boolean couldClaim(Round<M> before, int seat, SeatMove<M> next) {
        return before.seatToMove() != seat
                && Catalog.of(before.rules())
                        .claimRule()
                        .filter(rule -> before.legalMoves(seat).contains(rule.claim()))
                        .filter(rule ->
                                next.move().equals(rule.claim()) ? next.seat() == seat : rule.isClosedBy(next.move()))
                        .isPresent();
    }

    private <M extends Move> ReviewedClaim judgeClaim(View<M> view, boolean claimed) {
        Futures<M> futures = BotPart.of(view).futures(view, caps);
        Verdict verdict = Verdict.of(view, futures, effort, seed -> (claimed ? -1 : 1) * futures.gainOfClaiming(seed));
        return new ReviewedClaim(view, claimed, verdict.cost, verdict.isMistake);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Coach that && effort == that.effort && caps.equals(that.caps);
    }

    @Override
    public int hashCode() {
        return Objects.hash(effort, caps);
    }

    @Override
    public String toString() {
        return "Coach[effort " + effort + ", " + caps + "]";
    }
}
