package io.github.hwatu.room;

import io.github.hwatu.game.Move;
import io.github.hwatu.game.View;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What a message says of the play: what its viewer sees, what they may do, and how long there is. */
final class MessagePlay {
    final @Nullable View<?> view;
    final List<Move> allowedMoves;
    final @Nullable Pause pause;

    /** In milliseconds; empty unless a round is in play. */
    final OptionalLong timeLeft;

    final boolean isClockHeld;

    MessagePlay(
            @Nullable View<?> view,
            List<Move> allowedMoves,
            @Nullable Pause pause,
            OptionalLong timeLeft,
            boolean isClockHeld) {
        this.view = view;
        this.allowedMoves = allowedMoves;
        this.pause = pause;
        this.timeLeft = timeLeft;
        this.isClockHeld = isClockHeld;
    }

    static MessagePlay withoutARound(boolean isClockHeld) {
        return new MessagePlay(null, List.of(), null, OptionalLong.empty(), isClockHeld);
    }

    static MessagePlay of(Table table, int viewer) {
        if (table.deal.round == null) {
            return withoutARound(table.clock.isHeld);
        }
        View<?> view = table.viewFor(viewer);
        return new MessagePlay(
                view,
                Playing.allowedMoves(table, viewer, view),
                table.wait.pause,
                table.deal.isPlaying() ? OptionalLong.of(Deadlines.timeLeft(table)) : OptionalLong.empty(),
                table.clock.isHeld);
    }

    List<?> contents() {
        return Arrays.asList(view, allowedMoves, pause, timeLeft, isClockHeld);
    }
}
