package io.github.hwatu.room;

import io.github.hwatu.game.Event;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.GoStopQuestion;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.Optional;

/** The pause after a deal of 맞고 or 고스톱, which hides who is asked about 총통. */
final class Opening {
    private Opening() {}

    /** Whether the cards have just been dealt, or in 광팔기 three have just come in. */
    static boolean isAt(Round<?> round) {
        return play(round)
                .filter(play -> play.moveCount() == 0 && !play.isOver())
                .isPresent();
    }

    static boolean isAsking(Round<?> round) {
        return question(round).orElse(null) == GoStopQuestion.CHONGTONG;
    }

    static Optional<GoStopQuestion> question(Round<?> round) {
        return play(round).flatMap(GoStopRound::question);
    }

    private static Optional<GoStopRound> play(Round<?> round) {
        if (round instanceof GwangpalgiRound table) {
            return table.play();
        }
        return round instanceof GoStopRound play ? Optional.of(play) : Optional.empty();
    }

    static View<?> masked(View<?> view) {
        return view instanceof GwangpalgiView table ? table.duringOpening() : ((GoStopView) view).duringOpening();
    }

    /** The last event of a deal says who is asked, so it waits for the end of the opening. A sublist would still hold it. */
    static <E extends Event> List<E> shownAtOnce(List<E> events) {
        return List.copyOf(events.subList(0, events.size() - 1));
    }

    static <E extends Event> List<E> heldBack(List<E> events) {
        return Lists.drop(events, events.size() - 1);
    }
}
