package io.github.hwatu.bot;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.SeatMove;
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
 * A coach's review of one seat's choices in a finished round. Each is judged from what the seat could see then, so a good
 * move that met bad luck is no mistake. The same round always gets the same review. It takes a second or so to make, so
 * keep that off a thread that draws. Immutable.
 *
 * <p>A best move may name a card that the seat never played, so a review is for that seat, or for whoever has the record.
 *
 * @param <M> the game's move
 */
public final class Review<M extends Move> {
    private final int seat;
    private final List<ReviewedChoice<M>> choices;

    private Review(int seat, List<ReviewedChoice<M>> choices) {
        this.seat = seat;
        this.choices = List.copyOf(choices);
    }

    /**
     * Reviews a seat's choices in a round of 맞고 or 고스톱.
     *
     * @throws IllegalArgumentException if the round is not over, or has no such seat
     */
    public static Review<GoStopMove> of(GoStopRound round, int seat) {
        return review(round, seat);
    }

    /**
     * Reviews a seat's choices in a round of 광팔기, with whether to join.
     *
     * @throws IllegalArgumentException if the round is not over, or has no such seat
     */
    public static Review<GoStopMove> of(GwangpalgiRound round, int seat) {
        return review(round, seat);
    }

    /**
     * Reviews a seat's choices in a round of 뽕, on its own turns.
     *
     * @throws IllegalArgumentException if the round is not over, or has no such seat
     */
    public static Review<PpongMove> of(PpongRound round, int seat) {
        return review(round, seat);
    }

    /**
     * Reviews a seat's choices in a round of any of the library's games, as a record gives it.
     *
     * @throws IllegalArgumentException if the round is not over, or has no such seat
     */
    public static Review<?> of(Round<?> round, int seat) {
        return review(round, seat);
    }

    private static <M extends Move> Review<M> review(Round<M> round, int seat) {
        BotPart<M> game = BotPart.of(round);
        Checks.seat(seat, round.rules().players());
        Checks.require(round.isOver(), () -> BotFaults.REVIEW_BEFORE_THE_END.of());
        List<ReviewedChoice<M>> choices = new ArrayList<>();
        List<SeatMove<M>> history = round.history();
        for (int count = 0; count < history.size(); count++) {
            if (history.get(count).seat() == seat && wasAChoice(round.at(count), history.get(count))) {
                choices.add(Coach.judge(
                        game, round.at(count).viewFor(seat), history.get(count).move()));
            }
        }
        choices.sort(Comparator.comparing((ReviewedChoice<M> choice) -> !choice.isMistake())
                .thenComparingDouble(choice -> -choice.cost().mean()));
        return new Review<>(seat, choices);
    }

    /** A forfeit is not among the legal moves, and so is not reviewed. */
    private static <M extends Move> boolean wasAChoice(Round<M> before, SeatMove<M> made) {
        List<M> moves = before.legalMoves(made.seat());
        return before.seatToMove() == made.seat() && moves.size() > 1 && moves.contains(made.move());
    }

    /** Returns the seat that was reviewed. */
    public int seat() {
        return seat;
    }

    /** Returns every choice that the seat had between two moves or more: the mistakes and then the rest, costliest first. */
    public List<ReviewedChoice<M>> choices() {
        return choices;
    }

    /** Returns the choices that are {@linkplain ReviewedChoice#isMistake() mistakes}, the largest first. */
    public List<ReviewedChoice<M>> mistakes() {
        return Lists.filter(choices, ReviewedChoice::isMistake);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Review<?> that && seat == that.seat && choices.equals(that.choices);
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
