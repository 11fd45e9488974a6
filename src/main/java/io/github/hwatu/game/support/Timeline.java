package io.github.hwatu.game.support;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The history and the events of a game's rounds, each of which knows only the round before it and its last move. */
public final class Timeline<R extends Round<?>, E extends Event> {
    private final UnaryOperator<R> previous;
    private final Function<R, List<E>> events;
    private final BiFunction<E, Integer, E> forSeat;
    private final UnaryOperator<E> forSpectator;

    public Timeline(
            UnaryOperator<R> previous,
            Function<R, List<E>> events,
            BiFunction<E, Integer, E> forSeat,
            UnaryOperator<E> forSpectator) {
        this.previous = previous;
        this.events = events;
        this.forSeat = forSeat;
        this.forSpectator = forSpectator;
    }

    public R at(R round, int moveCount) {
        Checks.within(GameFaults.THE_MOVE_COUNT, moveCount, 0, round.moveCount());
        R earlier = round;
        while (earlier.moveCount() > moveCount) {
            earlier = previous.apply(earlier);
        }
        return earlier;
    }

    public <M extends Move> List<SeatMove<M>> history(R round, Function<R, SeatMove<M>> lastMove) {
        return Lists.map(since(round, 0), lastMove);
    }

    public List<E> eventsFor(R round, int seat) {
        return eventsForSince(round, seat, round.moveCount() - 1);
    }

    public List<E> spectatorEvents(R round) {
        return spectatorEventsSince(round, round.moveCount() - 1);
    }

    public List<E> eventsSince(R round, int moveCount) {
        List<E> all = new ArrayList<>();
        since(round, moveCount).forEach(each -> all.addAll(events.apply(each)));
        return Collections.unmodifiableList(all);
    }

    public List<E> eventsForSince(R round, int seat, int moveCount) {
        Checks.seat(seat, round.rules().players());
        return Lists.map(eventsSince(round, moveCount), event -> forSeat.apply(event, seat));
    }

    public List<E> spectatorEventsSince(R round, int moveCount) {
        return Lists.map(eventsSince(round, moveCount), forSpectator);
    }

    /** The round after each move that came after a count, oldest first. */
    private List<R> since(R round, int moveCount) {
        Checks.within(GameFaults.THE_MOVE_COUNT, moveCount, Round.BEFORE_DEAL, round.moveCount());
        List<R> later = new ArrayList<>();
        for (int count = round.moveCount(); count > moveCount; count--) {
            later.add(later.isEmpty() ? round : previous.apply(later.get(later.size() - 1)));
        }
        Collections.reverse(later);
        return later;
    }
}
