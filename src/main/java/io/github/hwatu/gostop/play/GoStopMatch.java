package io.github.hwatu.gostop.play;

import io.github.hwatu.card.Deck;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.support.Series;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.internal.NotInEquals;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Round after round of 맞고 or 고스톱. The winner leads the next round, 나가리 raises the count and a redeal changes nothing.
 * It carries the pushes too, and draws each round's mission where the rules ask for one. It goes on for as long as the
 * host deals. Immutable.
 */
public final class GoStopMatch implements Match<GoStopMove> {
    @NotInEquals
    private final GoStopRules rules;

    private final GoStopSeries<GoStopRound> series;

    private GoStopMatch(GoStopRules rules, GoStopSeries<GoStopRound> series) {
        this.rules = rules;
        this.series = series;
    }

    /** Returns a match before its first deal, which seat 0 leads. */
    public static GoStopMatch of(GoStopRules rules) {
        return of(rules, 0);
    }

    /**
     * Returns a match before its first deal.
     *
     * @throws IllegalArgumentException if the table has no such seat
     */
    public static GoStopMatch of(GoStopRules rules, int leader) {
        return new GoStopMatch(
                rules, new GoStopSeries<>(Series.of(rules, leader), rules, GoStopRound::start, GoStopRound::nextStart));
    }

    /**
     * Deals the next round from this deck. It may be over at once, as a redeal. A mission is drawn as for a
     * {@linkplain GoStopRound#deal(GoStopRules, Deck, GoStopStart) round that is dealt alone}.
     *
     * @throws IllegalStateException unless {@link #canDeal()}
     * @throws IllegalArgumentException if the deck is not the table's
     */
    public GoStopMatch deal(Deck deck) {
        return append(GoStopRound.deal(rules, deck, series.nextStart()));
    }

    /** Deals the next round from these cards and with this mission, whether or not the rules have missions. */
    public GoStopMatch deal(Deck deck, Mission mission) {
        return append(GoStopRound.deal(rules, deck, series.nextStart().withMission(mission)));
    }

    @Override
    public GoStopMatch deal(SecureRandom random) {
        return append(GoStopRound.deal(rules, rules.deck().shuffled(random), series.nextStart(random)));
    }

    @Override
    public GoStopMatch deal(long seed) {
        return append(GoStopRound.deal(rules, rules.deck().shuffled(seed), series.nextStart(seed)));
    }

    /**
     * Returns this match with a stored round as its next, for a host that stores rounds one by one.
     *
     * @throws IllegalArgumentException unless the round follows: the latest is over, and the rules, the leader, and
     *     after the first round the 나가리 count, the pushes and the step, are those that this match would deal
     */
    public GoStopMatch append(GoStopRound round) {
        return new GoStopMatch(rules, series.plus(round));
    }

    @Override
    public GoStopMatch apply(int seat, GoStopMove move) {
        return new GoStopMatch(rules, series.after(round -> round.apply(seat, move)));
    }

    @Override
    public GoStopMatch apply(int seat, GoStopMove move, int step) {
        return new GoStopMatch(rules, series.after(round -> round.apply(seat, move, step)));
    }

    @Override
    public GoStopMatch apply(int seat, String move) {
        return apply(seat, GoStopMove.parse(move));
    }

    @Override
    public GoStopMatch apply(int seat, String move, int step) {
        return apply(seat, GoStopMove.parse(move), step);
    }

    /** Returns the 나가리 count of the round in play, or else of the round to be dealt next. */
    public int nagari() {
        return series.standing().nagari();
    }

    /** Returns the pushes (밀기) that stand in the round in play, or else in the round to be dealt next. */
    public int pushes() {
        return series.standing().pushes();
    }

    @Override
    public GoStopRules rules() {
        return rules;
    }

    @Override
    public Optional<GoStopRound> round() {
        return series.all.latest();
    }

    @Override
    public List<GoStopRound> rounds() {
        return series.all.rounds();
    }

    @Override
    public boolean canDeal() {
        return series.all.isBetweenRounds();
    }

    @Override
    public int leader() {
        return series.all.leader();
    }

    @Override
    public List<Long> totals() {
        return series.all.totals();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoStopMatch that && series.all.equals(that.series.all);
    }

    @Override
    public int hashCode() {
        return series.all.hashCode();
    }

    /** Returns a description that names no card. */
    @Override
    public String toString() {
        return "GoStopMatch[" + series.all + "]";
    }
}
