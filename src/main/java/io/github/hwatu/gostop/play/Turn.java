package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.JOKERS;
import static io.github.hwatu.card.mask.Masks.common;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.minus;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.check.Checks;
import io.github.hwatu.internal.Description;
import io.github.hwatu.internal.Text;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one player played and flipped, for {@link Capture#resolve}. Immutable. */
public final class Turn {
    private final int seat;
    private final GoStopMove move;
    private final List<Card> flips;
    private final int jokersPlayed;
    private final boolean isFinal;

    private Turn(int seat, GoStopMove move, List<Card> flips, int jokersPlayed, boolean isFinal) {
        this.seat = seat;
        this.move = move;
        this.flips = flips;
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
                () -> PlayFaults.TURN_WRONG_MOVE.of(move));
        long all = Masks.of(CardSet.of(flips));
        Checks.require(
                count(all) == flips.length && count(minus(all, JOKERS)) == 1 && !flips[flips.length - 1].isJoker(),
                () -> PlayFaults.TURN_WRONG_FLIPS.of(Arrays.toString(flips)));
        return new Turn(seat, move, List.of(flips), 0, false);
    }

    /** Returns this as the player's final turn: the one after which they have no cards and no flip-only turns. */
    public Turn asFinal() {
        return new Turn(seat, move, flips, jokersPlayed, true);
    }

    /**
     * Returns this turn after so many jokers played from the hand, which earn 피 under {@code joker-steals}.
     *
     * @throws IllegalArgumentException unless the number is from 0 to 3
     */
    public Turn withJokersPlayed(int jokers) {
        return new Turn(seat, move, flips, Checks.within(PlayFaults.THE_JOKERS_PLAYED, jokers, 0, 3), isFinal);
    }

    /** Returns the seat whose turn it is. */
    public int seat() {
        return seat;
    }

    /** Returns what the player did before the flip. */
    public GoStopMove move() {
        return move;
    }

    /** Returns the cards turned up from the stock, in order: any jokers, then one month card. */
    public List<Card> flips() {
        return flips;
    }

    /** Returns the number of jokers played from the hand before the move. */
    public int jokersPlayed() {
        return jokersPlayed;
    }

    /** Returns whether it is the player's final turn. */
    public boolean isFinal() {
        return isFinal;
    }

    long flipped() {
        return Masks.of(flips.get(flips.size() - 1));
    }

    long flippedJokers() {
        return common(Masks.of(CardSet.copyOf(flips)), JOKERS);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Turn that
                && seat == that.seat
                && move.equals(that.move)
                && flips.equals(that.flips)
                && jokersPlayed == that.jokersPlayed
                && isFinal == that.isFinal;
    }

    @Override
    public int hashCode() {
        return Objects.hash(seat, move, flips);
    }

    @Override
    public String toString() {
        return new Description("Turn")
                .add(seat + " " + move)
                .add("flips " + Text.spaced(flips))
                .count(jokersPlayed, "joker played")
                .addIf(isFinal, "final")
                .toString();
    }
}
