package io.github.hwatu.game.support;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.internal.Chain;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.NotInEquals;
import io.github.hwatu.internal.Phrase;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The rounds of a match and their totals. A move or a deal costs the same however many rounds came before. */
public final class Series<R extends Round<?>> {
    private final Rules rules;
    private final int firstLeader;
    private final Chain<R> rounds;

    /** The totals of every round but the latest. */
    @NotInEquals
    private final List<Long> earlier;

    private Series(Rules rules, int firstLeader, Chain<R> rounds, List<Long> earlier) {
        this.rules = rules;
        this.firstLeader = firstLeader;
        this.rounds = rounds;
        this.earlier = earlier;
    }

    /** A series before its first deal. */
    public static <R extends Round<?>> Series<R> of(Rules rules, int leader) {
        Checks.leader(leader, rules.players());
        return new Series<>(rules, leader, Chain.empty(), Collections.nCopies(rules.players(), 0L));
    }

    /** Refuses a round whose start differs from what the match gives it. */
    public static <T> void requireSame(Phrase what, T found, T expected) {
        Checks.require(found.equals(expected), () -> GameFaults.MATCH_OTHER_START.of(what, found, expected));
    }

    /** A deal advances the step too, so that even a redeal has a step of its own. */
    public static int stepAfter(Round<?> round) {
        return round.step() + 1;
    }

    public Optional<R> latest() {
        return rounds.last();
    }

    public List<R> rounds() {
        return rounds.toList();
    }

    public int size() {
        return rounds.size();
    }

    public boolean isBetweenRounds() {
        return latest().map(Round::isOver).orElse(true);
    }

    /**
     * The start of the round to be dealt next: what the latest round leads to, or before the first deal what the leader
     * gives. It refuses while a round is in play.
     */
    public <S> S nextStart(Function<R, Optional<S>> after, IntFunction<S> ledBy) {
        if (!isBetweenRounds()) {
            throw new IllegalStateException("the latest round is not over");
        }
        return latest().flatMap(after).orElseGet(() -> ledBy.apply(firstLeader));
    }

    public int leader() {
        return latest().map(round -> round.result().map(Result::nextLeader).orElse(round.leader()))
                .orElse(firstLeader);
    }

    public List<Long> totals() {
        Optional<? extends Result> result = latest().flatMap(Round::result);
        if (!result.isPresent()) {
            return earlier;
        }
        List<Long> figures = result.get().figures();
        return Lists.tabulate(earlier.size(), seat -> Checks.plus(earlier.get(seat), figures.get(seat)));
    }

    /** This series and a next round, which must follow from it. */
    public Series<R> plus(R round) {
        Checks.require(round.rules().equals(rules), () -> GameFaults.MATCH_OTHER_RULES.of());
        Checks.require(isBetweenRounds(), () -> GameFaults.MATCH_ROUND_NOT_OVER.of());
        requireSame(GameFaults.LEADER, round.leader(), leader());
        latest().ifPresent(
                        before -> requireSame(GameFaults.FIRST_STEP, round.at(0).step(), stepAfter(before)));
        return new Series<>(rules, firstLeader, rounds.plus(round), totals());
    }

    /** This series with a move made in the latest round. */
    public Series<R> after(UnaryOperator<R> move) {
        R moved = move.apply(latest().orElseThrow(() -> new IllegalStateException("no round has been dealt yet")));
        return new Series<>(rules, firstLeader, rounds.withoutLast().plus(moved), earlier);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Series<?> that
                && rules.equals(that.rules)
                && firstLeader == that.firstLeader
                && rounds().equals(that.rounds());
    }

    @Override
    public int hashCode() {
        return Objects.hash(rules, firstLeader, latest());
    }

    @Override
    public String toString() {
        return rules + ", " + size() + " rounds, totals " + totals();
    }
}
