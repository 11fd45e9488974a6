package io.github.hwatu.ppong;

import io.github.hwatu.card.Deck;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.support.Series;
import io.github.hwatu.internal.NotInEquals;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An agreed number of rounds of 뽕. As standard, the seat with the lowest score in a round leads the next, and the
 * lowest total wins. Immutable.
 */
public final class PpongMatch implements Match<PpongMove> {
    private static final int USUAL_LENGTH = 10;

    @NotInEquals
    private final PpongRules rules;

    private final int length;
    private final Series<PpongRound> series;

    private PpongMatch(PpongRules rules, int length, Series<PpongRound> series) {
        this.rules = rules;
        this.length = length;
        this.series = series;
    }

    /** Returns a match of the usual ten rounds, before its first deal, which seat 0 leads. */
    public static PpongMatch of(PpongRules rules) {
        return of(rules, USUAL_LENGTH);
    }

    /**
     * Returns a match of so many rounds, usually 10, before its first deal, which seat 0 leads.
     *
     * @throws IllegalArgumentException unless there is at least one round
     */
    public static PpongMatch of(PpongRules rules, int rounds) {
        return of(rules, rounds, 0);
    }

    /**
     * Returns a match of so many rounds before its first deal.
     *
     * @throws IllegalArgumentException unless there is at least one round, and the table has the leader's seat
     */
    public static PpongMatch of(PpongRules rules, int rounds, int leader) {
        Checks.require(rounds >= 1, () -> PpongFaults.MATCH_WITHOUT_ROUNDS.of(rounds));
        return new PpongMatch(rules, rounds, Series.of(rules, leader));
    }

    /**
     * Deals the next round from this deck.
     *
     * @throws IllegalStateException unless {@link #canDeal()}
     * @throws IllegalArgumentException if the deck is not the table's
     */
    public PpongMatch deal(Deck deck) {
        PpongStart start = series.nextStart(PpongRound::nextStart, PpongStart.standard()::withLeader);
        if (isOver()) {
            throw new IllegalStateException("all " + length + " rounds of the match have been played");
        }
        return append(PpongRound.deal(rules, deck, start));
    }

    @Override
    public PpongMatch deal(SecureRandom random) {
        return deal(rules.deck().shuffled(random));
    }

    @Override
    public PpongMatch deal(long seed) {
        return deal(rules.deck().shuffled(seed));
    }

    /**
     * Returns this match with a stored round as its next, for a host that stores rounds one by one.
     *
     * @throws IllegalArgumentException unless the round follows: the latest is over, the match is not, and the rules,
     *     the leader, and after the first round the step, are those that this match would deal
     */
    public PpongMatch append(PpongRound round) {
        Checks.require(series.size() < length, () -> PpongFaults.MATCH_IS_OVER.of(length));
        return new PpongMatch(rules, length, series.plus(round));
    }

    @Override
    public PpongMatch apply(int seat, PpongMove move) {
        return new PpongMatch(rules, length, series.after(round -> round.apply(seat, move)));
    }

    @Override
    public PpongMatch apply(int seat, PpongMove move, int step) {
        return new PpongMatch(rules, length, series.after(round -> round.apply(seat, move, step)));
    }

    @Override
    public PpongMatch apply(int seat, String move) {
        return apply(seat, PpongMove.parse(move));
    }

    @Override
    public PpongMatch apply(int seat, String move, int step) {
        return apply(seat, PpongMove.parse(move), step);
    }

    /** Returns the agreed number of rounds. */
    public int length() {
        return length;
    }

    /** Returns whether all the agreed rounds have been played. */
    public boolean isOver() {
        return series.size() == length && series.isBetweenRounds();
    }

    /** Returns each seat's place by the totals so far, from 1. Ties share a place. */
    public List<Integer> places() {
        return PpongCalculator.places(totals());
    }

    @Override
    public PpongRules rules() {
        return rules;
    }

    @Override
    public Optional<PpongRound> round() {
        return series.latest();
    }

    @Override
    public List<PpongRound> rounds() {
        return series.rounds();
    }

    @Override
    public boolean canDeal() {
        return series.isBetweenRounds() && !isOver();
    }

    @Override
    public int leader() {
        return series.leader();
    }

    @Override
    public List<Long> totals() {
        return series.totals();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PpongMatch that && length == that.length && series.equals(that.series);
    }

    @Override
    public int hashCode() {
        return series.hashCode();
    }

    /** Returns a description that names no card. */
    @Override
    public String toString() {
        return "PpongMatch[" + series + ", " + length + " rounds agreed]";
    }
}
