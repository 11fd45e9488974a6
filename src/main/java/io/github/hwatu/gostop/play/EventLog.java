package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.GUKJIN;
import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.hasAll;
import static io.github.hwatu.card.mask.Masks.matching;
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.sameMonth;
import static io.github.hwatu.card.mask.Masks.toSet;

import io.github.hwatu.game.support.EventCore;
import io.github.hwatu.gostop.score.GukjinPlacement;
import java.util.ArrayList;
import java.util.List;

/** Makes the events of one move, or of the deal, as the referee runs it again. */
final class EventLog extends Observer {
    private final List<GoStopEvent> events = new ArrayList<>();
    private final int moveCount;

    EventLog(int moveCount) {
        this.moveCount = moveCount;
    }

    @Override
    void cards(GoStopEventKind kind, int seat, long cards) {
        add(kind, seat, cards, EventDetails.NONE);
    }

    @Override
    void landed(GoStopEventKind kind, int seat, long cards, long floor, long named) {
        if (cards != NONE) {
            add(kind, seat, cards, EventDetails.onto(toSet(named != NONE ? named : matching(floor, cards))));
        }
    }

    @Override
    void captured(int seat, long taken, long flippedJokers, List<Moment> moments) {
        for (long rest = taken; rest != NONE; rest = minus(rest, sameMonth(rest))) {
            cards(GoStopEventKind.CAPTURED, seat, matching(rest, rest));
        }
        moments.forEach(moment -> add(GoStopEventKind.MOMENT, seat, NONE, EventDetails.moment(moment)));
        if (!hasAll(taken, flippedJokers)) {
            cards(GoStopEventKind.BURIED, seat, flippedJokers);
        }
    }

    @Override
    void paid(int payer, int payee, long cards) {
        add(GoStopEventKind.PI_PAID, payer, cards, EventDetails.toSeat(payee));
    }

    @Override
    void points(GoStopEventKind kind, int seat, int points) {
        add(kind, seat, NONE, EventDetails.points(points));
    }

    @Override
    void placed(int seat, GukjinPlacement gukjin) {
        add(GoStopEventKind.GUKJIN_PLACED, seat, GUKJIN, EventDetails.gukjin(gukjin));
    }

    /** The events, closed by the question or the result that they led to. */
    List<GoStopEvent> finish(State state) {
        if (state.question == null) {
            add(GoStopEventKind.ENDED, state.winner(), NONE, EventDetails.result(GoStopResult.of(state)));
        } else {
            int points = state.question == GoStopQuestion.GO_OR_STOP ? state.points(state.mover) : 0;
            add(
                    GoStopEventKind.ASKED,
                    state.mover,
                    Legal.choices(state),
                    EventDetails.question(state.question, points));
        }
        return List.copyOf(events);
    }

    private void add(GoStopEventKind kind, int seat, long cards, EventDetails details) {
        events.add(new GoStopEvent(new EventCore<>(kind, moveCount, seat, toSet(cards), count(cards)), details));
    }
}
