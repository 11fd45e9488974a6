package io.github.hwatu.gostop.play;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a screen shows, worked out from a view: the floor heap by heap, each seat's score and its pile by kind, and the
 * factor that stands on the round. It has only what everybody can see. Its seats are the table's own, in 광팔기 too.
 * Immutable.
 */
public final class Board {
    private final long factor;
    private final List<BoardSeat> seats;
    private final Floor floor;

    /** The flipped card that waits, or none. */
    private final long waiting;

    private Board(long factor, List<BoardSeat> seats, Floor floor, long waiting) {
        this.factor = factor;
        this.seats = seats;
        this.floor = floor;
        this.waiting = waiting;
    }

    /** Returns the board of a view, a round or a position of 맞고 or 고스톱. */
    public static Board of(GoStopTable table) {
        NextPoint nextPoint = NextPoint.at(table.state);
        return new Board(
                table.state.constants.calculator.standingFactor(table.nagari(), table.pushes()),
                Lists.tabulate(
                        table.rules().players(), seat -> new BoardSeat(table.pile(seat), table.score(seat), nextPoint)),
                new Floor(table.floor(), table.stacks()),
                table.state.waiting());
    }

    /**
     * Returns the board of a table of four to six. A seat that doesn't play has an empty pile. The floor lies face down
     * until three are in, and so has no heaps until then.
     */
    public static Board of(GwangpalgiView view) {
        ScoreCalculator calculator = ScoreCalculator.of(view.rules().goStop());
        NextPoint never = NextPoint.never(calculator);
        if (!view.play().isPresent()) {
            return new Board(
                    calculator.standingFactor(view.nagari(), view.pushes()),
                    Lists.tabulate(
                            view.rules().players(),
                            seat -> emptySeat(
                                    calculator,
                                    view.folded().contains(seat) ? never : NextPoint.beforePlay(calculator))),
                    Floor.of(CardSet.empty()),
                    Masks.NONE);
        }
        Board play = of(view.play().get());
        List<BoardSeat> seats = Lists.tabulate(view.rules().players(), seat -> {
            int place = view.playing().indexOf(seat);
            return place >= 0 ? play.seats.get(place) : emptySeat(calculator, never);
        });
        return new Board(play.factor, seats, play.floor, play.waiting);
    }

    private static BoardSeat emptySeat(ScoreCalculator calculator, NextPoint nextPoint) {
        return new BoardSeat(CardSet.empty(), calculator.score(CardSet.empty()), nextPoint);
    }

    /** Returns what the 나가리 before and the pushes multiply this round's bill by, whoever wins it. */
    public long factor() {
        return factor;
    }

    /** Returns each seat's part of the board. */
    public List<BoardSeat> seats() {
        return seats;
    }

    /**
     * Returns the floor as a heap for each month that lies there, in the order of the months. A heap has the month's
     * cards, any jokers that are buried under its 뻑, and the flipped card while that waits for a {@code take}. Together
     * they are just the cards that the events have left on the floor. The first card of a heap is never a joker, so it
     * gives the heap's month.
     */
    public List<CardSet> heaps() {
        return Lists.filter(Lists.tabulate(12, index -> heap(index + 1)), heap -> !heap.isEmpty());
    }

    private CardSet heap(int month) {
        return floor.stacks().stream()
                .filter(stack -> stack.month() == month)
                .map(PpeokStack::buried)
                .reduce(floor.cards().union(Masks.toSet(waiting)).intersection(CardSet.ofMonth(month)), CardSet::union);
    }

    /**
     * Returns the floor cards that a card matches, which are those of its month. There are none for a joker. Where
     * there are two, a play of the card must name the one that it takes. Buried jokers and a flipped card that waits
     * are not among them.
     */
    public CardSet matches(Card card) {
        return card.isJoker() ? CardSet.empty() : floor.cards().intersection(CardSet.ofMonth(card.month()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board that
                && factor == that.factor
                && seats.equals(that.seats)
                && floor.equals(that.floor)
                && waiting == that.waiting;
    }

    @Override
    public int hashCode() {
        return Objects.hash(factor, seats, floor);
    }

    @Override
    public String toString() {
        return "Board[×" + factor + ", " + seats + ", heaps " + heaps() + "]";
    }
}
