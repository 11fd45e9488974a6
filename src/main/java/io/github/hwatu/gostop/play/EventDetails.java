package io.github.hwatu.gostop.play;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.score.GukjinPlacement;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What only some kinds of {@link GoStopEvent} have. */
final class EventDetails {
    static final EventDetails NONE = points(0);

    final CardSet onto;
    final int toSeat;
    final int points;
    final @Nullable Moment moment;
    final @Nullable GoStopQuestion question;
    final @Nullable GoStopResult result;
    final @Nullable GukjinPlacement gukjin;

    private EventDetails(
            CardSet onto,
            int toSeat,
            int points,
            @Nullable Moment moment,
            @Nullable GoStopQuestion question,
            @Nullable GoStopResult result,
            @Nullable GukjinPlacement gukjin) {
        this.gukjin = gukjin;
        this.onto = onto;
        this.toSeat = toSeat;
        this.points = points;
        this.moment = moment;
        this.question = question;
        this.result = result;
    }

    static EventDetails onto(CardSet floorCards) {
        return new EventDetails(floorCards, Round.NO_SEAT, 0, null, null, null, null);
    }

    static EventDetails toSeat(int seat) {
        return new EventDetails(CardSet.empty(), seat, 0, null, null, null, null);
    }

    static EventDetails points(int points) {
        return new EventDetails(CardSet.empty(), Round.NO_SEAT, points, null, null, null, null);
    }

    static EventDetails moment(Moment moment) {
        return new EventDetails(CardSet.empty(), Round.NO_SEAT, 0, moment, null, null, null);
    }

    static EventDetails question(GoStopQuestion question, int points) {
        return new EventDetails(CardSet.empty(), Round.NO_SEAT, points, null, question, null, null);
    }

    static EventDetails result(GoStopResult result) {
        return new EventDetails(CardSet.empty(), Round.NO_SEAT, 0, null, null, result, null);
    }

    static EventDetails gukjin(GukjinPlacement placement) {
        return new EventDetails(CardSet.empty(), Round.NO_SEAT, 0, null, null, null, placement);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EventDetails that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    private List<?> parts() {
        return Arrays.asList(onto, toSeat, points, moment, question, result, gukjin);
    }
}
