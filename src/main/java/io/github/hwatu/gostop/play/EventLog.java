package io.github.hwatu.gostop.play;

import static java.lang.Long.bitCount;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.game.Round;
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
        add(kind, seat, cards, GoStopEvent.Details.NONE);
    }

    @Override
    void landed(GoStopEventKind kind, int seat, long cards, long floor, long named) {
        if (cards != 0) {
            CardSet onto = Masks.toSet(named != 0 ? named : floor & Masks.sameMonth(cards));
            add(kind, seat, cards, new GoStopEvent.Details(onto, Round.NO_SEAT, 0, null, null, null));
        }
    }

    @Override
    void captured(int seat, long taken, long flippedJokers, int moments) {
        for (long rest = taken; rest != 0; rest &= ~Masks.sameMonth(rest)) {
            cards(GoStopEventKind.CAPTURED, seat, rest & Masks.sameMonth(rest));
        }
        for (Moment moment : Moments.toList(moments)) {
            add(
                    GoStopEventKind.MOMENT,
                    seat,
                    0,
                    new GoStopEvent.Details(CardSet.empty(), Round.NO_SEAT, 0, moment, null, null));
        }
        if ((flippedJokers & ~taken) != 0) {
            cards(GoStopEventKind.BURIED, seat, flippedJokers);
        }
    }

    @Override
    void paid(int payer, int payee, long cards) {
        add(
                GoStopEventKind.PI_PAID,
                payer,
                cards,
                new GoStopEvent.Details(CardSet.empty(), payee, 0, null, null, null));
    }

    @Override
    void points(GoStopEventKind kind, int seat, int points) {
        add(kind, seat, 0, new GoStopEvent.Details(CardSet.empty(), Round.NO_SEAT, points, null, null, null));
    }

    /** The events, closed by the question or the result that they led to. */
    List<GoStopEvent> finish(State state) {
        if (state.ending != null) {
            GoStopResult result = new GoStopResult(state, state.ending);
            add(
                    GoStopEventKind.ENDED,
                    result.winner().orElse(Round.NO_SEAT),
                    0,
                    new GoStopEvent.Details(CardSet.empty(), Round.NO_SEAT, 0, null, null, result));
        } else {
            int points = state.question == GoStopQuestion.GO_OR_STOP ? state.points(state.seat) : 0;
            add(
                    GoStopEventKind.ASKED,
                    state.seat,
                    Legal.choices(state),
                    new GoStopEvent.Details(CardSet.empty(), Round.NO_SEAT, points, null, state.question, null));
        }
        return List.copyOf(events);
    }

    private void add(GoStopEventKind kind, int seat, long cards, GoStopEvent.Details details) {
        events.add(new GoStopEvent(kind, moveCount, seat, Masks.toSet(cards), bitCount(cards), details));
    }
}
