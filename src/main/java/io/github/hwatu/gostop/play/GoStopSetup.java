package io.github.hwatu.gostop.play;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.internal.Chain;
import io.github.hwatu.internal.Checks;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a position, not yet checked against each other. Immutable: each method returns a changed copy, and
 * throws {@link IllegalArgumentException} for a seat that the table does not have or a number that is negative.
 */
public final class GoStopSetup {
    private final State state;

    GoStopSetup(State state) {
        this.state = state;
    }

    /** Returns an empty table, where seat 0 leads and is to take a turn, and every count is 0. */
    public static GoStopSetup of(GoStopRules rules) {
        return new GoStopSetup(new State(new Terms(ScoreCalculator.of(rules), 0, 0, 0, Terms.NO_CARDS)));
    }

    /**
     * Returns the position. Every card of the deck must be in one place, the seats must have the turns left that the
     * order of play gives them, the stock must last exactly, and the counts and the question must fit the cards. It
     * does not judge whether play could have led to the piles.
     *
     * @throws IllegalArgumentException with what is wrong
     */
    public GoStopPosition toPosition() {
        new PositionCheck(state).run();
        return new GoStopPosition(state);
    }

    /** Returns this setup with the seat that took the round's first turn. */
    public GoStopSetup withLeader(int seat) {
        return withTerms(seat, state.terms.nagari());
    }

    /** Returns this setup with the number of rounds in a row just before it that were 나가리. */
    public GoStopSetup withNagari(int count) {
        return withTerms(state.terms.leader(), count);
    }

    /** Returns this setup with the {@link Round#step()} at which play goes on. */
    public GoStopSetup withStep(int step) {
        return new GoStopSetup(state.restarted(Rounds.firstStep(step), state.stock()));
    }

    /** Returns this setup with a seat's hand. */
    public GoStopSetup withHand(int seat, CardSet hand) {
        return with(next -> next.setHand(seat(seat), Masks.of(hand)));
    }

    /** Returns this setup with a seat's pile. */
    public GoStopSetup withPile(int seat, CardSet pile) {
        return with(next -> next.setPile(seat(seat), Masks.of(pile)));
    }

    /** Returns this setup with the floor and its 뻑. */
    public GoStopSetup withFloor(Floor floor) {
        return with(next -> {
            next.floor = Masks.of(floor.cards());
            next.stacks = floor.stacks();
        });
    }

    /** Returns this setup with the stock, top first. */
    public GoStopSetup withStock(Deck stock) {
        return new GoStopSetup(state.restarted(state.terms.firstStep(), requireNonNull(stock)));
    }

    /** Returns this setup with the seat to move, and what it is asked. */
    public GoStopSetup withQuestion(int seat, GoStopQuestion question) {
        return with(next -> {
            next.seat = seat(seat);
            next.question = requireNonNull(question);
            next.ending = null;
        });
    }

    /** Returns this setup as a round that is over. The seat is the winner, and does not matter where there is none. */
    public GoStopSetup withEnding(int seat, GoStopResultKind kind) {
        return with(next -> next.end(kind, seat(seat)));
    }

    /** Returns this setup with the flipped card that waits for a {@code take}. */
    public GoStopSetup withFlipped(Card card) {
        return with(next -> next.flipped = requireNonNull(card));
    }

    /** Returns this setup with the 피 that the turn in progress has earned so far. */
    public GoStopSetup withPiOwed(int pi) {
        return with(next -> next.piOwed = Checks.notNegative("the 피 owed", pi));
    }

    /** Returns this setup with the seat of each call of 고, oldest first. */
    public GoStopSetup withGoCalls(List<Integer> seats) {
        return with(next -> next.goCalls = Chain.of(Rounds.map(seats, this::seat)));
    }

    /** Returns this setup with the points at which a seat last called 고. */
    public GoStopSetup withPointsAtLastGo(int seat, int points) {
        return withMarks(seat, marks -> marks.withPointsAtGo(Checks.notNegative("the points at the last 고", points)));
    }

    /** Returns this setup with the flip-only turns that a seat has left. */
    public GoStopSetup withFlipsLeft(int seat, int flips) {
        return withMarks(
                seat,
                marks -> marks.withFlips(Checks.within(
                        "the flip-only turns", flips, 0, state.rules().handSize())));
    }

    /** Returns this setup with a seat's 폭탄, as {@link GoStopTable#bombs} counts them. */
    public GoStopSetup withBombs(int seat, int bombs) {
        return withMarks(seat, marks -> marks.withBombs(Checks.notNegative("the number of 폭탄", bombs)));
    }

    /** Returns this setup with the number of 뻑 that a seat has made, taken since or not. */
    public GoStopSetup withPpeoks(int seat, int ppeoks) {
        return withMarks(seat, marks -> marks.withPpeoks(Checks.notNegative("the number of 뻑", ppeoks)));
    }

    /** Returns this setup with the cards that a seat has shown: three or four of each month, which is a 흔들기 each. */
    public GoStopSetup withShown(int seat, CardSet cards) {
        return withMarks(seat, marks -> marks.withShown(Masks.of(cards)));
    }

    /** Returns this setup with the points of opening bonus that a seat has earned from each opponent. */
    public GoStopSetup withOpeningBonus(int seat, int points) {
        return withMarks(seat, marks -> marks.withBonus(Checks.notNegative("the opening bonus", points)));
    }

    private GoStopSetup withTerms(int leader, int nagari) {
        Terms terms = state.terms;
        return with(next -> {
            next.terms = new Terms(terms.calculator(), leader, nagari, terms.firstStep(), terms.deck());
            if (next.ending != null) {
                next.end(next.ending, next.seat);
            }
        });
    }

    private GoStopSetup withMarks(int seat, UnaryOperator<Marks> change) {
        return with(next -> next.setMarks(seat(seat), change.apply(next.marks(seat))));
    }

    private GoStopSetup with(Consumer<State> change) {
        State next = new State(state);
        change.accept(next);
        return new GoStopSetup(next);
    }

    private int seat(int seat) {
        return Checks.seat(seat, state.players());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoStopSetup that && state.parts().equals(that.state.parts());
    }

    @Override
    public int hashCode() {
        return state.parts().hashCode();
    }

    /** Returns a description that names no card. */
    @Override
    public String toString() {
        return "GoStopSetup[" + state.rules().game() + "]";
    }
}
