package io.github.hwatu.room;

import io.github.hwatu.game.Move;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a table waits for: the end of a pause, or else the answer of the seat to move. The {@link Clock} times it. */
final class Wait {
    /** The table is in no pause, and has had no answer in private. */
    static final Wait PLAIN = new Wait(null, List.of());

    final @Nullable Pause pause;

    /** The private answers and the collected claims, which count only once the pause has ended. */
    private final List<SeatMove<Move>> answers;

    private Wait(@Nullable Pause pause, List<SeatMove<Move>> answers) {
        this.pause = pause;
        this.answers = answers;
    }

    /** The answers stay, for the questions that follow the pause. */
    Wait withPause(@Nullable Pause next) {
        return next == pause ? this : new Wait(next, answers);
    }

    Wait withAnswer(int seat, Move move) {
        return new Wait(pause, Lists.plus(answers, SeatMove.of(seat, move)));
    }

    Optional<Move> answerOf(int seat) {
        for (SeatMove<Move> answer : answers) {
            if (answer.seat() == seat) {
                return Optional.of(answer.move());
            }
        }
        return Optional.empty();
    }
}
