package io.github.hwatu.gostop.play;

import static java.lang.Long.bitCount;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.internal.Checks;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one player played and flipped, for {@link Capture#resolve}. Immutable. */
public final class Turn {
    final int seat;
    final GoStopMove move;
    final long flipped;
    final long flippedJokers;
    final int jokersPlayed;
    final boolean isFinal;

    private Turn(int seat, GoStopMove move, long flipped, long flippedJokers, int jokersPlayed, boolean isFinal) {
        this.seat = seat;
        this.move = move;
        this.flipped = flipped;
        this.flippedJokers = flippedJokers;
        this.jokersPlayed = jokersPlayed;
        this.isFinal = isFinal;
    }

    /**
     * Returns a turn that is not the player's final one.
     *
     * @param move a play, a shake, a bomb, or {@link GoStopMove#flip()} where nothing was played
     * @param flips the cards turned up from the stock, in order: any jokers, then one month card
     * @throws IllegalArgumentException if the move or the flips are not that
     */
    public static Turn of(int seat, GoStopMove move, Card... flips) {
        Checks.require(
                EnumSet.range(GoStopMoveKind.PLAY, GoStopMoveKind.FLIP).contains(move.kind()),
                () -> "a turn is a play, a shake, a bomb or a flip, not \"" + move + "\"");
        long all = Masks.of(CardSet.of(flips));
        long flipped = all & ~Masks.JOKERS;
        Checks.require(
                bitCount(all) == flips.length && bitCount(flipped) == 1 && !flips[flips.length - 1].isJoker(),
                () -> "the flips must be any jokers and then one month card, but are " + Arrays.toString(flips));
        return new Turn(seat, move, flipped, all & Masks.JOKERS, 0, false);
    }

    /** Returns this as the player's final turn: the one after which they have no cards and no flip-only turns. */
    public Turn asFinal() {
        return new Turn(seat, move, flipped, flippedJokers, jokersPlayed, true);
    }

    /**
     * Returns this turn after so many jokers played from the hand, which earn 피 under {@code joker-steals}.
     *
     * @throws IllegalArgumentException unless the number is from 0 to 3
     */
    public Turn withJokersPlayed(int jokers) {
        return new Turn(seat, move, flipped, flippedJokers, Checks.within("the jokers played", jokers, 0, 3), isFinal);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Turn that
                && seat == that.seat
                && move.equals(that.move)
                && flipped == that.flipped
                && flippedJokers == that.flippedJokers
                && jokersPlayed == that.jokersPlayed
                && isFinal == that.isFinal;
    }

    @Override
    public int hashCode() {
        return Objects.hash(seat, move, flipped, flippedJokers);
    }

    @Override
    public String toString() {
        return "Turn[" + seat + " " + move + ", flips " + Masks.toSet(flipped | flippedJokers)
                + (isFinal ? ", final]" : "]");
    }
}
