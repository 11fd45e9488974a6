package io.github.hwatu.gostop.play;

import io.github.hwatu.card.Deck;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.support.Series;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.internal.NotInEquals;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Round after round of 고스톱 at a table of four to six, each with its 광팔기. It runs as a {@link GoStopMatch} does. */
public final class GwangpalgiMatch implements Match<GoStopMove> {
    @NotInEquals
    private final GwangpalgiRules rules;

    private final GoStopSeries<GwangpalgiRound> series;

    private GwangpalgiMatch(GwangpalgiRules rules, GoStopSeries<GwangpalgiRound> series) {
        this.rules = rules;
        this.series = series;
    }

    /** Returns a match before its first deal, which seat 0 leads. */
    public static GwangpalgiMatch of(GwangpalgiRules rules) {
        return of(rules, 0);
    }

    /**
     * Returns a match before its first deal.
     *
     * @throws IllegalArgumentException if the table has no such seat
     */
    public static GwangpalgiMatch of(GwangpalgiRules rules, int leader) {
        return new GwangpalgiMatch(
                rules,
                new GoStopSeries<>(
                        Series.of(rules, leader), rules.goStop(), GwangpalgiRound::start, GwangpalgiRound::nextStart));
    }

    /**
     * Deals the next round from a deck and a second shuffle, as {@link GwangpalgiRound#deal} does.
     *
     * @throws IllegalStateException unless {@link #canDeal()}
     * @throws IllegalArgumentException if a deck is not the table's
     */
    public GwangpalgiMatch deal(Deck deck, Deck reshuffle) {
        return append(GwangpalgiRound.deal(rules, deck, reshuffle, series.nextStart()));
    }

    /** Deals the next round from these cards and with this mission, whether or not the rules have missions. */
    public GwangpalgiMatch deal(Deck deck, Deck reshuffle, Mission mission) {
        return append(
                GwangpalgiRound.deal(rules, deck, reshuffle, series.nextStart().withMission(mission)));
    }

    @Override
    public GwangpalgiMatch deal(SecureRandom random) {
        return append(GwangpalgiRound.deal(
                rules, rules.deck().shuffled(random), rules.deck().shuffled(random), series.nextStart(random)));
    }

    /** Deals with the deck shuffled by the seed, and the second shuffle by {@code ~seed}. Not for stakes. */
    @Override
    public GwangpalgiMatch deal(long seed) {
        return append(GwangpalgiRound.deal(
                rules, rules.deck().shuffled(seed), rules.deck().shuffled(~seed), series.nextStart(seed)));
    }

    /** Returns this match with a stored round as its next, on the terms of {@link GoStopMatch#append}. */
    public GwangpalgiMatch append(GwangpalgiRound round) {
        return new GwangpalgiMatch(rules, series.plus(round));
    }

    @Override
    public GwangpalgiMatch apply(int seat, GoStopMove move) {
        return new GwangpalgiMatch(rules, series.after(round -> round.apply(seat, move)));
    }

    @Override
    public GwangpalgiMatch apply(int seat, GoStopMove move, int step) {
        return new GwangpalgiMatch(rules, series.after(round -> round.apply(seat, move, step)));
    }

    @Override
    public GwangpalgiMatch apply(int seat, String move) {
        return apply(seat, GoStopMove.parse(move));
    }

    @Override
    public GwangpalgiMatch apply(int seat, String move, int step) {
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
    public GwangpalgiRules rules() {
        return rules;
    }

    @Override
    public Optional<GwangpalgiRound> round() {
        return series.all.latest();
    }

    @Override
    public List<GwangpalgiRound> rounds() {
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
        return other instanceof GwangpalgiMatch that && series.all.equals(that.series.all);
    }

    @Override
    public int hashCode() {
        return series.all.hashCode();
    }

    /** Returns a description that names no card. */
    @Override
    public String toString() {
        return "GwangpalgiMatch[" + series.all + "]";
    }
}
