package io.github.hwatu.gostop.play;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a screen shows beside the cards, worked out from a view: each seat's score and its pile by kind, and the factor
 * that stands on the round. Its seats are the table's own, in 광팔기 too. Immutable.
 */
public final class Board {
    private final long factor;
    private final List<BoardSeat> seats;

    private Board(long factor, List<BoardSeat> seats) {
        this.factor = factor;
        this.seats = seats;
    }

    /** Returns the board of a view, a round or a position of 맞고 or 고스톱. */
    public static Board of(GoStopTable table) {
        return new Board(
                table.state.constants.calculator.standingFactor(table.nagari(), table.pushes()),
                Lists.tabulate(table.rules().players(), seat -> new BoardSeat(table.pile(seat), table.score(seat))));
    }

    /** Returns the board of a table of four to six. A seat that doesn't play has an empty pile. */
    public static Board of(GwangpalgiView view) {
        ScoreCalculator calculator = ScoreCalculator.of(view.rules().goStop());
        return new Board(
                calculator.standingFactor(view.nagari(), view.pushes()),
                Lists.tabulate(view.rules().players(), seat -> {
                    int place = view.playing().indexOf(seat);
                    return view.play()
                            .filter(play -> place >= 0)
                            .map(play -> new BoardSeat(play.pile(place), play.score(place)))
                            .orElseGet(() -> new BoardSeat(CardSet.empty(), calculator.score(CardSet.empty())));
                }));
    }

    /** Returns what the 나가리 before and the pushes multiply this round's bill by, whoever wins it. */
    public long factor() {
        return factor;
    }

    /** Returns each seat's part of the board. */
    public List<BoardSeat> seats() {
        return seats;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board that && factor == that.factor && seats.equals(that.seats);
    }

    @Override
    public int hashCode() {
        return Objects.hash(factor, seats);
    }

    @Override
    public String toString() {
        return "Board[×" + factor + ", " + seats + "]";
    }
}
