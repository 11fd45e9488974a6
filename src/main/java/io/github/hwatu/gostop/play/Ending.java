package io.github.hwatu.gostop.play;

import io.github.hwatu.game.Round;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a round ended. */
final class Ending {
    final GoStopResultKind kind;

    /** The seat that ended it, or {@link Round#NO_SEAT} where the cards did. */
    final int by;

    Ending(GoStopResultKind kind, int by) {
        this.kind = kind;
        this.by = kind.isByASeat() ? by : Round.NO_SEAT;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ending that && kind == that.kind && by == that.by;
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind.ordinal(), by);
    }

    @Override
    public String toString() {
        return kind.id() + (by == Round.NO_SEAT ? "" : " by seat " + by);
    }
}
