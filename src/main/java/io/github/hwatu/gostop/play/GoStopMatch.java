package io.github.hwatu.gostop.play;

import io.github.hwatu.card.Deck;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.support.Series;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Mission;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Round after round of 맞고 or 고스톱. The winner leads the next round, 나가리 raises the count and a redeal changes
 * nothing. It carries the pushes too, and draws each round's mission where the rules ask for one. It goes on for as
 * long as the host deals. Immutable.
 */
public final class GoStopMatch implements Match<GoStopMove> {
    private final GoStopRules rules;
    private final Series<GoStopRound> series;

    private GoStopMatch(GoStopRules rules, Series<GoStopRound> series) {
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
        return new GoStopMatch(rules, Series.of(rules, leader));
    }

    /**
     * Deals the next round from this deck. It may be over at once, as a redeal. A mission is drawn as for a
     * {@linkplain GoStopRound#deal(GoStopRules, Deck, GoStopStart) round that is dealt alone}.
     *
     * @throws IllegalStateException unless {@link #canDeal()}
     * @throws IllegalArgumentException if the deck is not the table's
     */
    public GoStopMatch deal(Deck deck) {
        return append(GoStopRound.deal(rules, deck, nextStart()));
    }

    /** Deals the next round from these cards and with this mission, whether or not the rules have missions. */
    public GoStopMatch deal(Deck deck, Mission mission) {
        return append(GoStopRound.deal(rules, deck, nextStart().withMission(mission)));
    }

    private GoStopMatch deal(Deck deck, Supplier<Mission> draw) {
        return append(GoStopRound.deal(rules, deck, nextStart().drawing(rules, draw)));
    }

    private GoStopStart nextStart() {
        return series.nextStart(GoStopRound::nextStart, GoStopStart.standard()::withLeader);
    }

    @Override
    public GoStopMatch deal(SecureRandom random) {
        return deal(rules.deck().shuffled(random), () -> Mission.draw(random));
    }

    @Override
    public GoStopMatch deal(long seed) {
        return deal(rules.deck().shuffled(seed), () -> Mission.draw(seed));
    }

    /**
     * Returns this match with a stored round as its next, for a host that stores rounds one by one.
     *
     * @throws IllegalArgumentException unless the round follows: the latest is over, and the rules, the leader, and
     *     after the first round the 나가리 count, the pushes and the step, are those that this match would deal
     */
    public GoStopMatch append(GoStopRound round) {
        Series<GoStopRound> longer = series.plus(round);
        round().flatMap(GoStopRound::nextStart).ifPresent(round.start()::requireCarriesAs);
        return new GoStopMatch(rules, longer);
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
        return round().map(round -> round.nextStart().orElse(round.start()).nagari())
                .orElse(0);
    }

    /** Returns the pushes (밀기) that stand in the round in play, or else in the round to be dealt next. */
    public int pushes() {
        return round().map(round -> round.nextStart().orElse(round.start()).pushes())
                .orElse(0);
    }

    @Override
    public GoStopRules rules() {
        return rules;
    }

    @Override
    public Optional<GoStopRound> round() {
        return series.latest();
    }

    @Override
    public List<GoStopRound> rounds() {
        return series.rounds();
    }

    @Override
    public boolean canDeal() {
        return series.isBetweenRounds();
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
        return other instanceof GoStopMatch that && series.equals(that.series);
    }

    @Override
    public int hashCode() {
        return series.hashCode();
    }

    /** Returns a description that names no card. */
    @Override
    public String toString() {
        return "GoStopMatch[" + series + "]";
    }
}
