package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.NONE;

import io.github.hwatu.game.Round;
import io.github.hwatu.game.ViolationCode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A view just after the deal in which nobody is to move, so that it does not tell who holds a 총통. */
final class OpeningMask {
    private static final List<GoStopMove> ANSWERS = List.of(GoStopMove.chongtong(), GoStopMove.playOn());

    private OpeningMask() {}

    static boolean isOn(State seen) {
        return seen.question == null && seen.ending == null;
    }

    /** Whether the table is as it was dealt. */
    static boolean fits(GoStopView view) {
        State seen = view.state;
        boolean fits = view.moveCount() == 0
                && (isOn(seen)
                        || seen.question == GoStopQuestion.CHONGTONG
                        || (seen.question == GoStopQuestion.TURN && seen.mover == seen.leader()));
        for (int seat = 0; seat < seen.players(); seat++) {
            fits &= view.handSize(seat) == seen.rules().handSize() && seen.shownBy(seat) == NONE;
        }
        return fits;
    }

    static State putOn(State seen) {
        State masked = new State(seen);
        masked.mover = Round.NO_SEAT;
        masked.question = null;
        return masked;
    }

    /** The table as it would be if no other seat held a 총통. */
    static State takeOff(State masked, int viewer) {
        return holds(masked, viewer)
                ? new State(masked).ask(viewer, GoStopQuestion.CHONGTONG)
                : new State(masked).ask(masked.leader(), GoStopQuestion.TURN);
    }

    static List<GoStopMove> moves(State masked, int viewer) {
        return holds(masked, viewer) ? ANSWERS : List.of();
    }

    static @Nullable ViolationCode refusal(State masked, int viewer, GoStopMove move) {
        return moves(masked, viewer).contains(move) ? null : ViolationCode.MUST_WAIT;
    }

    private static boolean holds(State seen, int viewer) {
        return viewer != Round.NO_SEAT && Legal.chongtong(seen, viewer) != NONE;
    }
}
