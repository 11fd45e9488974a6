package io.github.hwatu.gostop.play;

import io.github.hwatu.gostop.score.GukjinPlacement;
import java.util.List;

/** Hears what the deal and each move do. This one ignores it all; {@link EventLog} makes events of it. */
class Observer {
    static final Observer NOBODY = new Observer();

    /** Cards were moved, shown or buried, or with no cards, a call was made. */
    void cards(GoStopEventKind kind, int seat, long cards) {}

    /** Cards came down on the floor, where the player may have named a card for them. */
    void landed(GoStopEventKind kind, int seat, long cards, long floor, long named) {}

    void captured(int seat, long taken, long flippedJokers, List<Moment> moments) {}

    void paid(int payer, int payee, long cards) {}

    void points(GoStopEventKind kind, int seat, int points) {}

    void placed(int seat, GukjinPlacement gukjin) {}
}
