package io.github.hwatu.game;

import io.github.hwatu.card.HwatuFormatException;
import java.util.List;
import java.util.Optional;

/**
 * One round of a game, at one moment, with every hidden card. It is immutable: a move gives a new round, and undo is
 * keeping the old one. It is for the host; players get {@link #viewFor} and {@link #eventsFor}.
 *
 * <p>Two rounds are equal when their rules, start and moves are. {@code toString} names no hidden card.
 *
 * @param <M> the game's move
 */
public interface Round<M extends Move> {
    /**
     * Stands for no seat, as in the {@link #seatToMove()} of a round that is over. In a room it stands for the
     * spectators.
     */
    int NO_SEAT = -1;

    /** The count to give {@link #eventsSince} for a client that has seen nothing, so that it gets the deal too. */
    int BEFORE_DEAL = -1;

    /** Returns the rules of the table. */
    Rules rules();

    /** Returns the seat that takes the first turn. */
    int leader();

    /** Returns whether the round has ended. */
    boolean isOver();

    /** Returns the seat that play waits for, or {@link #NO_SEAT} once the round is over. In 뽕 others may move too. */
    int seatToMove();

    /**
     * Returns the number that a client sends back with its move, so that a late or repeated message can be refused.
     * Every move but a 뽕 {@code withdraw} advances it, and in a match it never resets.
     */
    int step();

    /** Returns the number of moves made in this round. It indexes the history. */
    int moveCount();

    /** Returns the seat's legal moves, in a fixed order; none if it has nothing to do, or is no seat of the table. */
    List<M> legalMoves(int seat);

    /**
     * Reads a move of this game, as its own {@code parse} does.
     *
     * @throws HwatuFormatException if the text is no move
     */
    M parseMove(String text);

    /** Returns why the seat may not make the move; empty if it may. The refusal is safe to send to that seat. */
    Optional<Violation> check(int seat, M move);

    /** As {@link #check(int, Move)}, but first refuses the move if the step that the client saw is not the round's. */
    default Optional<Violation> check(int seat, M move, int step) {
        return step == step() ? check(seat, move) : Optional.of(Violation.of(ViolationCode.STALE_STEP, seat, move));
    }

    /**
     * Returns the round after the move.
     *
     * @throws IllegalMoveException if {@link #check(int, Move)} refuses it
     */
    Round<M> apply(int seat, M move);

    /**
     * Returns the round after the move.
     *
     * @throws IllegalMoveException if {@link #check(int, Move, int)} refuses it
     */
    Round<M> apply(int seat, M move, int step);

    /**
     * As {@link #check(int, Move)}, from the move's text. It needs no knowledge of the game, so it suits a
     * {@code Round<?>}.
     *
     * @throws HwatuFormatException if the text is no move
     */
    default Optional<Violation> check(int seat, String move) {
        return check(seat, parseMove(move));
    }

    /** As {@link #check(int, Move, int)}, from the move's text. */
    default Optional<Violation> check(int seat, String move, int step) {
        return check(seat, parseMove(move), step);
    }

    /**
     * As {@link #apply(int, Move)}, from the move's text.
     *
     * @throws HwatuFormatException if the text is no move
     */
    default Round<M> apply(int seat, String move) {
        return apply(seat, parseMove(move));
    }

    /** As {@link #apply(int, Move, int)}, from the move's text. */
    default Round<M> apply(int seat, String move, int step) {
        return apply(seat, parseMove(move), step);
    }

    /** Returns the move to make for the seat to move when its time runs out; empty once the round is over. */
    Optional<M> defaultMove();

    /**
     * Returns the round after the seat to move has made the {@link #defaultMove()}.
     *
     * @throws IllegalStateException if the round is over
     */
    Round<M> applyDefault();

    /**
     * Returns what the seat may know.
     *
     * @throws IllegalArgumentException if the table has no such seat
     */
    View<M> viewFor(int seat);

    /** Returns what anybody may know. */
    View<M> spectatorView();

    /**
     * Returns the events of the last move, or of the deal before any move. They are for the host: one that names hidden
     * cards is refused when it is written as JSON, so send {@link #eventsFor} or {@link #spectatorEvents}.
     */
    List<? extends Event> events();

    /**
     * Returns the events of the last move, or of the deal, as the seat may see them.
     *
     * @throws IllegalArgumentException if the table has no such seat
     */
    List<? extends Event> eventsFor(int seat);

    /** Returns the events of the last move, or of the deal, as anybody may see them. */
    List<? extends Event> spectatorEvents();

    /**
     * Returns the events that came after the round had this {@link #moveCount()}. They are for the host, as
     * {@link #events()} are.
     *
     * @throws IllegalArgumentException unless the count is from {@link #BEFORE_DEAL} to the round's own
     */
    List<? extends Event> eventsSince(int moveCount);

    /** Returns {@link #eventsSince} as the seat may see them, for a client that reconnects. */
    List<? extends Event> eventsForSince(int seat, int moveCount);

    /** Returns {@link #eventsSince} as anybody may see them. */
    List<? extends Event> spectatorEventsSince(int moveCount);

    /** Returns the moves made so far, oldest first. Everybody may see them. */
    List<SeatMove<M>> history();

    /**
     * Returns the round as it was at a {@link #moveCount()}; 0 is the start.
     *
     * @throws IllegalArgumentException unless the count is from 0 to the round's own
     */
    Round<M> at(int moveCount);

    /** Returns the result, once the round is over. */
    Optional<? extends Result> result();
}
