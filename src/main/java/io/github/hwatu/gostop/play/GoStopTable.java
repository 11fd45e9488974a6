package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.GUKJIN;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.hasAny;
import static io.github.hwatu.card.mask.Masks.toSet;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.gostop.score.Score;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import java.util.List;
import java.util.Optional;

/**
 * What everybody at a table of 맞고 or 고스톱 can see. A round, a view and a position are each one of these, so one method
 * can draw any of them.
 *
 * <p>Each method that takes a seat throws {@link IllegalArgumentException} if the table has no such seat.
 */
public abstract class GoStopTable {
    final State state;

    GoStopTable(State state) {
        this.state = state;
    }

    /** Returns the rules of the table. */
    public final GoStopRules rules() {
        return state.rules();
    }

    /** Returns the seat that takes the first turn. */
    public final int leader() {
        return state.leader();
    }

    /** Returns how many rounds in a row just before this one were 나가리. */
    public final int nagari() {
        return state.start().nagari();
    }

    /** Returns how many pushes (밀기) stand. Each doubles this round's bill. */
    public final int pushes() {
        return state.start().pushes();
    }

    /** Returns the round's mission, if it has one. */
    public final Optional<Mission> mission() {
        return state.start().mission();
    }

    /** Returns the number that a client sends back with its move; see {@link Round#step()}. */
    public abstract int step();

    /** Returns whether the round has ended. */
    public final boolean isOver() {
        return state.ending != null;
    }

    /**
     * Returns the seat that play waits for, or {@link Round#NO_SEAT} once the round is over and in a view of the
     * opening.
     */
    public final int seatToMove() {
        return state.mover;
    }

    /** Returns what the seat to move is asked; empty where there is no such seat. */
    public final Optional<GoStopQuestion> question() {
        return Optional.ofNullable(state.question);
    }

    /** Returns the result, once the round is over. */
    public final Optional<GoStopResult> result() {
        return isOver() ? Optional.of(GoStopResult.of(state)) : Optional.empty();
    }

    /** Returns the cards that lie face up, those of each 뻑 included. Buried jokers are with their {@link #stacks()}. */
    public final CardSet floor() {
        return Masks.toSet(state.floor);
    }

    /** Returns the 뻑 on the floor, by month. */
    public final List<PpeokStack> stacks() {
        return state.stacks;
    }

    /** Returns the flipped card while it waits for a {@code take}. It is then in no hand, floor or pile. */
    public final Optional<Card> flipped() {
        return Optional.ofNullable(state.flipped);
    }

    /** Returns the 피 that the turn in progress has earned so far, which each opponent pays as it ends. */
    public final int piOwed() {
        return state.piOwed;
    }

    /** Returns the number of cards in the stock. */
    public int stockSize() {
        return state.stockSize();
    }

    /** Returns the number of cards in the seat's hand. */
    public int handSize(int seat) {
        return count(state.hand(seat(seat)));
    }

    /** Returns the cards that the seat has taken. */
    public final CardSet pile(int seat) {
        return Masks.toSet(state.pile(seat(seat)));
    }

    /** Returns the points of the seat's pile, without any for 고. Where players place 국진, it counts as it lies. */
    public final int points(int seat) {
        return state.points(seat(seat));
    }

    /** Returns the flip-only turns that the seat has left. */
    public final int flipsLeft(int seat) {
        return counts(seat).flips;
    }

    /** Returns the turns that the seat has left: its cards and its flip-only turns. */
    public final int turnsLeft(int seat) {
        return handSize(seat) + flipsLeft(seat);
    }

    /** Returns how often the seat has called 고. */
    public final int goes(int seat) {
        return state.goes(seat(seat));
    }

    /** Returns the seat of each call of 고, oldest first. */
    public final List<Integer> goCalls() {
        return state.goCalls.toList();
    }

    /** Returns the points at which the seat last called 고, which it must pass to be asked again; 0 before any call. */
    public final int pointsAtLastGo(int seat) {
        return counts(seat).pointsAtGo;
    }

    /** Returns the seat's 흔들기: one for each month that it has shown and played on with. */
    public final int shakes(int seat) {
        int months = counts(seat).shownMonths();
        return state.endedAs(GoStopResultKind.CHONGTONG) && seat == state.winner() ? 0 : months;
    }

    /** Returns the cards that the seat has shown, for 흔들기 or 총통, whether or not it still holds them. */
    public final CardSet shown(int seat) {
        return Masks.toSet(counts(seat).shown);
    }

    /** Returns the seat's 폭탄. One of two cards counts only under {@code two-card-bomb doubles}. */
    public final int bombs(int seat) {
        return counts(seat).bombs;
    }

    /** Returns how many 뻑 the seat has made. The third wins. */
    public final int ppeoks(int seat) {
        return counts(seat).ppeoks;
    }

    /** Returns the points of opening bonus that the seat has earned from each opponent. */
    public final int openingBonus(int seat) {
        return counts(seat).bonus;
    }

    /** Returns where 국진 lies in its pile; empty while it is in none, and under the rule {@code gukjin best}. */
    public final Optional<GukjinPlacement> gukjin() {
        boolean isTaken = hasAny(state.piles(), GUKJIN);
        return Optional.ofNullable(isTaken ? Gukjin.placement(state) : null);
    }

    /** Returns where a player has put 국진 by an answer that can't be changed, if one has. */
    public final Optional<GukjinPlacement> gukjinForGood() {
        return Optional.ofNullable(state.houseState.gukjin);
    }

    /**
     * Returns how many turns in a row the seat has taken no card. Five such turns win by heodang (허당). It is 0 at a
     * table without that rule, and once the seat has called go (고).
     */
    public final int heodangRun(int seat) {
        return state.houseState.runs.get(seat(seat));
    }

    /** Returns the round's 쇼당 with its answers so far, if one was called. */
    public final Optional<Shodang> shodang() {
        return Optional.ofNullable(state.houseState.shodang);
    }

    /**
     * Returns the cards that are dangerous for a seat to get: each would complete a set in its pile, or be its third 광.
     */
    public final CardSet dangerousFor(int seat) {
        return toSet(Legal.dangerousFor(state.pile(seat(seat))));
    }

    /** Returns the win that the seat would have by a 스톱 now, whether or not it may call one: a preview to bill. */
    public final Win winIfStopped(int seat) {
        return Wins.byStop(state, seat(seat));
    }

    /**
     * Returns the result if the seat won by 스톱 now, whether or not it may call one. Unlike a bill, it has the opening
     * bonuses.
     */
    public final GoStopResult resultIfStopped(int seat) {
        return GoStopResult.of(new State(state).end(GoStopResultKind.STOP, seat(seat)));
    }

    /** Returns the seat's points line by line, with 국진 where it counts now. */
    public final Score score(int seat) {
        ScoreCalculator calculator = state.constants.calculator;
        return state.constants.playerPlacesGukjin
                ? calculator.score(pile(seat), Gukjin.asAnswered(state))
                : calculator.score(pile(seat));
    }

    private SeatCounts counts(int seat) {
        return state.counts(seat(seat));
    }

    final int seat(int seat) {
        return Checks.seat(seat, state.players());
    }
}
