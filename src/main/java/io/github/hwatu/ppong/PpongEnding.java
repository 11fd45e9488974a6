package io.github.hwatu.ppong;

import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.Rounds;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What ended a round of 뽕, for {@link PpongCalculator#scores}. Immutable. */
public final class PpongEnding {
    /** Never {@code FAILED_STOP}: the hands decide that. */
    final PpongResultKind kind;

    final int seat;
    final int discarder;

    private PpongEnding(PpongResultKind kind, int seat, int discarder) {
        this.kind = kind;
        this.seat = seat;
        this.discarder = discarder;
    }

    /** Returns the ending in which a seat went out by a claim, at no cost to the discarder. */
    public static PpongEnding ppong(int seat) {
        return new PpongEnding(PpongResultKind.PPONG, seat, Round.NO_SEAT);
    }

    /** Returns the ending in which a seat went out by a claim, with a 바가지 on the discarder. */
    public static PpongEnding bagaji(int seat, int discarder) {
        return new PpongEnding(PpongResultKind.BAGAJI, seat, discarder);
    }

    /** Returns the ending in which a seat showed a combination. */
    public static PpongEnding combination(int seat) {
        return new PpongEnding(PpongResultKind.COMBINATION, seat, Round.NO_SEAT);
    }

    /** Returns the ending in which a seat called 스톱. The hands decide whether it failed. */
    public static PpongEnding stop(int seat) {
        return new PpongEnding(PpongResultKind.STOP, seat, Round.NO_SEAT);
    }

    /** Returns the ending in which the stock ran out. */
    public static PpongEnding exhausted() {
        return new PpongEnding(PpongResultKind.EXHAUSTED, Round.NO_SEAT, Round.NO_SEAT);
    }

    /** Returns the way in which the round ended. A 스톱 is {@code STOP} here even if the hands make it fail. */
    public PpongResultKind kind() {
        return kind;
    }

    /** Returns the seat that went out or called 스톱; empty where the stock ran out. */
    public OptionalInt seat() {
        return Rounds.optionalSeat(seat);
    }

    /** Returns the seat on which a 바가지 falls, if one does. */
    public OptionalInt discarder() {
        return Rounds.optionalSeat(discarder);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PpongEnding that
                && kind == that.kind
                && seat == that.seat
                && discarder == that.discarder;
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, seat, discarder);
    }

    @Override
    public String toString() {
        return kind.id()
                + (seat == Round.NO_SEAT ? "" : " by seat " + seat)
                + (discarder == Round.NO_SEAT ? "" : " on seat " + discarder);
    }
}
