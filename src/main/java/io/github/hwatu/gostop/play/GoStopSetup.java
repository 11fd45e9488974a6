package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.toSet;
import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.Rounds;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.internal.Chain;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a position, not yet checked against each other. Immutable: each method returns a changed copy, and
 * throws {@link IllegalArgumentException} for a seat that the table does not have or a number that is negative.
 */
public final class GoStopSetup {
    private final State state;

    /** The threes on the floor of which nobody has said whether they are a 뻑. */
    private final CardSet unsaid;

    GoStopSetup(State state) {
        this(state, CardSet.empty());
    }

    private GoStopSetup(State state, CardSet unsaid) {
        this.state = state;
        this.unsaid = unsaid;
    }

    /** Returns an empty table, where seat 0 leads and is to take a turn, and every count is 0. */
    public static GoStopSetup of(GoStopRules rules) {
        return new GoStopSetup(new State(new RoundConstants(rules, GoStopStart.standard(), RoundConstants.NO_CARDS)));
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
        for (int seat = 0; seat < state.players(); seat++) {
            // Where nobody has made a 뻑, the three can only have been dealt.
            Checks.require(
                    unsaid.isEmpty() || state.counts(seat).ppeoks == 0, () -> PlayFaults.THREE_UNSAID.of(unsaid));
        }
        return new GoStopPosition(state);
    }

    /**
     * Returns this setup with all that the round started with, and the step at which play goes on. The start replaces
     * any leader, count of nagari or step that was set before.
     */
    public GoStopSetup withStart(GoStopStart start) {
        return with(next -> next.constants = state.constants.with(start.drawn(), state.constants.deck));
    }

    /** Returns this setup with the seat that took the round's first turn. */
    public GoStopSetup withLeader(int seat) {
        return withStart(state.start().withLeader(seat));
    }

    /** Returns this setup with the number of rounds in a row just before it that were 나가리. */
    public GoStopSetup withNagari(int count) {
        return withStart(state.start().withNagari(count));
    }

    /** Returns this setup with the {@link Round#step()} at which play goes on. */
    public GoStopSetup withStep(int step) {
        return new GoStopSetup(state.restarted(Rounds.firstStep(step), state.stock()), unsaid);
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
        State next = new State(state);
        next.floor = Masks.of(floor.cards());
        next.stacks = floor.stacks();
        return new GoStopSetup(next, floor.unsaid);
    }

    /** Returns this setup with the stock, top first. */
    public GoStopSetup withStock(Deck stock) {
        return new GoStopSetup(state.restarted(state.start().step(), requireNonNull(stock)), unsaid);
    }

    /** Returns this setup with the seat to move, and what it is asked. */
    public GoStopSetup withQuestion(int seat, GoStopQuestion question) {
        return with(next -> next.ask(seat(seat), requireNonNull(question)));
    }

    /**
     * Returns this setup as a round that is over. The seat is the one that won, pushed or forfeited. For any other
     * ending, any seat of the table will do.
     */
    public GoStopSetup withEnding(int seat, GoStopResultKind kind) {
        return with(next -> next.end(kind, seat(seat)).piOwed = state.piOwed);
    }

    /** Returns this setup with the flipped card that waits for a {@code take}. */
    public GoStopSetup withFlipped(Card card) {
        return with(next -> next.flipped = requireNonNull(card));
    }

    /** Returns this setup with the 피 that the turn in progress has earned so far. */
    public GoStopSetup withPiOwed(int pi) {
        return with(next -> next.piOwed = Checks.notNegative(PositionFaults.THE_PI_OWED, pi));
    }

    /** Returns this setup with the seat of each call of 고, oldest first. */
    public GoStopSetup withGoCalls(List<Integer> seats) {
        return with(next -> next.goCalls = Chain.of(Lists.map(seats, this::seat)));
    }

    /** Returns this setup with the points at which a seat last called 고. */
    public GoStopSetup withPointsAtLastGo(int seat, int points) {
        return withCounts(
                seat, counts -> counts.withPointsAtGo(Checks.notNegative(PositionFaults.THE_POINTS_AT_GO, points)));
    }

    /** Returns this setup with the flip-only turns that a seat has left. */
    public GoStopSetup withFlipsLeft(int seat, int flips) {
        return withCounts(
                seat,
                counts -> counts.withFlips(Checks.within(
                        PositionFaults.THE_FLIPS, flips, 0, state.rules().handSize())));
    }

    /** Returns this setup with a seat's 폭탄, as {@link GoStopTable#bombs} counts them. */
    public GoStopSetup withBombs(int seat, int bombs) {
        return withCounts(seat, counts -> counts.withBombs(Checks.notNegative(PositionFaults.THE_BOMBS, bombs)));
    }

    /** Returns this setup with the number of 뻑 that a seat has made, taken since or not. */
    public GoStopSetup withPpeoks(int seat, int ppeoks) {
        return withCounts(seat, counts -> counts.withPpeoks(Checks.notNegative(PositionFaults.THE_PPEOKS, ppeoks)));
    }

    /** Returns this setup with the cards that a seat has shown: three or four of each month, which is a 흔들기 each. */
    public GoStopSetup withShown(int seat, CardSet cards) {
        return withCounts(seat, counts -> counts.withShown(Masks.of(cards)));
    }

    /** Returns this setup with the points of opening bonus that a seat has earned from each opponent. */
    public GoStopSetup withOpeningBonus(int seat, int points) {
        return withCounts(seat, counts -> counts.withBonus(Checks.notNegative(PositionFaults.THE_BONUS, points)));
    }

    /**
     * Returns this setup with gukjin (국진) placed for the rest of the round, as a player may place it under the rule
     * {@code gukjin asked} or {@code gukjin movable}.
     */
    public GoStopSetup withGukjin(GukjinPlacement placement) {
        return with(next -> next.houseState = state.houseState.withGukjin(requireNonNull(placement)));
    }

    /** Returns this setup with a seat's turns in a row without a capture, which 허당 counts. */
    public GoStopSetup withHeodangRun(int seat, int turns) {
        return with(next -> next.houseState =
                state.houseState.withRun(seat(seat), Checks.notNegative(PositionFaults.THE_HEODANG_RUN, turns)));
    }

    /** Returns this setup with the round's 쇼당, and its answers so far. */
    public GoStopSetup withShodang(Shodang shodang) {
        return with(next -> next.houseState = state.houseState.withShodang(requireNonNull(shodang)));
    }

    /** Returns where a player has put 국진 for good, if one has. */
    public Optional<GukjinPlacement> gukjinForGood() {
        return Optional.ofNullable(state.houseState.gukjin);
    }

    /** Returns a seat's turns in a row without a capture. */
    public int heodangRun(int seat) {
        return state.houseState.runs.get(seat(seat));
    }

    /** Returns the round's 쇼당, if one was called. */
    public Optional<Shodang> shodang() {
        return Optional.ofNullable(state.houseState.shodang);
    }

    /** Returns the rules of the table. */
    public GoStopRules rules() {
        return state.rules();
    }

    /** Returns all that the round started with, and the step at which play goes on. */
    public GoStopStart start() {
        return state.start();
    }

    /** Returns a seat's hand, which is a secret. */
    public CardSet hand(int seat) {
        return toSet(state.hand(seat(seat)));
    }

    /** Returns a seat's pile. */
    public CardSet pile(int seat) {
        return toSet(state.pile(seat(seat)));
    }

    /** Returns the floor and its 뻑. */
    public Floor floor() {
        return new Floor(toSet(state.floor), state.stacks);
    }

    /** Returns the stock, top first, which is a secret. */
    public Deck stock() {
        return state.stock();
    }

    /** Returns the seat to move, or {@link Round#NO_SEAT} for a round that is over. */
    public int seatToMove() {
        return state.mover;
    }

    /** Returns what the seat to move is asked; empty for a round that is over. */
    public Optional<GoStopQuestion> question() {
        return Optional.ofNullable(state.question);
    }

    /** Returns how the round ended, if it is over. */
    public Optional<GoStopResultKind> ending() {
        return Optional.ofNullable(state.ending).map(ending -> ending.kind);
    }

    /** Returns the seat that ended the round, if one did. */
    public OptionalInt endedBy() {
        return state.ending == null ? OptionalInt.empty() : Rounds.optionalSeat(state.ending.by);
    }

    /** Returns the flipped card that waits for a {@code take}, if there is one. */
    public Optional<Card> flipped() {
        return Optional.ofNullable(state.flipped);
    }

    /** Returns the 피 that the turn in progress has earned so far. */
    public int piOwed() {
        return state.piOwed;
    }

    /** Returns the seat of each call of 고, oldest first. */
    public List<Integer> goCalls() {
        return state.goCalls.toList();
    }

    /** Returns the points at which a seat last called 고. */
    public int pointsAtLastGo(int seat) {
        return state.counts(seat(seat)).pointsAtGo;
    }

    /** Returns the flip-only turns that a seat has left. */
    public int flipsLeft(int seat) {
        return state.counts(seat(seat)).flips;
    }

    /** Returns a seat's 폭탄. */
    public int bombs(int seat) {
        return state.counts(seat(seat)).bombs;
    }

    /** Returns the number of 뻑 that a seat has made. */
    public int ppeoks(int seat) {
        return state.counts(seat(seat)).ppeoks;
    }

    /** Returns the cards that a seat has shown. */
    public CardSet shown(int seat) {
        return toSet(state.counts(seat(seat)).shown);
    }

    /** Returns the points of opening bonus that a seat has earned from each opponent. */
    public int openingBonus(int seat) {
        return state.counts(seat(seat)).bonus;
    }

    private GoStopSetup withCounts(int seat, UnaryOperator<SeatCounts> change) {
        return with(next -> next.setCounts(seat(seat), change.apply(next.counts(seat))));
    }

    private GoStopSetup with(Consumer<State> change) {
        State next = new State(state);
        change.accept(next);
        return new GoStopSetup(next, unsaid);
    }

    private int seat(int seat) {
        return Checks.seat(seat, state.players());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoStopSetup that
                && state.parts().equals(that.state.parts())
                && unsaid.equals(that.unsaid);
    }

    @Override
    public int hashCode() {
        return state.parts().hashCode();
    }

    /** Returns a description that names no hidden card. */
    @Override
    public String toString() {
        return state.describe("GoStopSetup");
    }
}
