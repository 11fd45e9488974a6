package io.github.hwatu.bot;

import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongRound;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A coach's review of one seat's choices in a finished round. Each is judged from what the seat could see then, so a
 * good move that met bad luck is no mistake. Each {@code of} asks the {@linkplain Coach#standard() standard coach}.
 * Immutable.
 *
 * <p>A best move may name a card that the seat never played, so a review is for that seat, or for whoever has the
 * record.
 *
 * @param <M> the game's move
 */
public final class Review<M extends Move> {
    private final int seat;
    private final List<ReviewedChoice<M>> choices;

    private final List<ReviewedClaim> claims;

    Review(int seat, List<ReviewedChoice<M>> inOrder, List<ReviewedClaim> claims) {
        List<ReviewedChoice<M>> sorted = new ArrayList<>(inOrder);
        sorted.sort(Comparator.comparing((ReviewedChoice<M> choice) -> !choice.isMistake())
                .thenComparingDouble(choice -> -choice.cost().mean()));
        this.seat = seat;
        this.choices = List.copyOf(sorted);
        this.claims = List.copyOf(claims);
    }

    /**
     * Reviews a seat's choices in a round of 맞고 or 고스톱.
     *
     * @throws IllegalArgumentException if the round is not over, or has no such seat
     */
    public static Review<GoStopMove> of(GoStopRound round, int seat) {
        return Coach.standard().review(round, seat);
    }

    /**
     * Reviews a seat's choices in a round of 광팔기, with whether to join.
     *
     * @throws IllegalArgumentException if the round is not over, or has no such seat
     */
    public static Review<GoStopMove> of(GwangpalgiRound round, int seat) {
        return Coach.standard().review(round, seat);
    }

    /**
     * Reviews a seat's choices in a round of 뽕, with its claims.
     *
     * @throws IllegalArgumentException if the round is not over, or has no such seat
     */
    public static Review<PpongMove> of(PpongRound round, int seat) {
        return Coach.standard().review(round, seat);
    }

    /**
     * Reviews a seat's choices in a round of any of the library's games, as a record gives it.
     *
     * @throws IllegalArgumentException if the round is not over, or has no such seat
     */
    public static Review<?> of(Round<?> round, int seat) {
        return Coach.standard().review(round, seat);
    }

    /** Returns the seat that was reviewed. */
    public int seat() {
        return seat;
    }

    /**
     * Returns every choice that the seat had between two moves or more. The mistakes come first and then the rest, and
     * in each group the costliest comes first.
     */
    public List<ReviewedChoice<M>> choices() {
        return choices;
    }

    /** Returns the choices that are {@linkplain ReviewedChoice#isMistake() mistakes}, the largest first. */
    public List<ReviewedChoice<M>> mistakes() {
        return Lists.filter(choices, ReviewedChoice::isMistake);
    }

    /** Returns the seat's chances to claim a discard out of turn, in the order of play. Only 뽕 has any. */
    public List<ReviewedClaim> claims() {
        return claims;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Review<?> that
                && seat == that.seat
                && choices.equals(that.choices)
                && claims.equals(that.claims);
    }

    @Override
    public int hashCode() {
        return Objects.hash(seat, choices);
    }

    @Override
    public String toString() {
        return "Review[seat " + seat + ", " + choices.size() + " choices, "
                + mistakes().size() + " mistakes]";
    }
}
