package io.github.hwatu.game.support;

import io.github.hwatu.game.Result;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.internal.Chain;
import io.github.hwatu.internal.Checks;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rounds of a match and their totals. A move or a deal costs the same however many rounds came before. */
public final class Series<R extends Round<?>> {
    private final Rules rules;
    private final int firstLeader;
    private final Chain<R> rounds;

    /** The totals of every round but the latest. */
    private final List<Long> earlier;

    private Series(Rules rules, int firstLeader, Chain<R> rounds, List<Long> earlier) {
        this.rules = rules;
        this.firstLeader = firstLeader;
        this.rounds = rounds;
        this.earlier = earlier;
    }

    /** A series before its first deal. */
    public static <R extends Round<?>> Series<R> of(Rules rules, int leader) {
        Checks.within("the leader", leader, 0, rules.players() - 1);
        return new Series<>(rules, leader, Chain.empty(), Collections.nCopies(rules.players(), 0L));
    }

    /** Refuses a round whose start differs from what the match gives it. */
    public static void requireSame(String what, int found, int expected) {
        Checks.require(
                found == expected,
                () -> "the round's " + what + " is " + found + ", but the match makes it " + expected);
    }

    /** A deal advances the step too, so that even a redeal has a step of its own. */
    private static int stepAfter(Round<?> round) {
        return round.step() + 1;
    }

    public Optional<R> latest() {
        return rounds.last();
    }

    /** The latest round, to move in. */
    public R current() {
        return latest().orElseThrow(() -> new IllegalStateException("no round has been dealt yet"));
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

    /** Refuses to go on while a round is in play. */
    public void requireBetweenRounds() {
        if (!isBetweenRounds()) {
            throw new IllegalStateException("the latest round is not over");
        }
    }

    public int leader() {
        return latest().map(round -> round.result().map(Result::nextLeader).orElse(round.leader()))
                .orElse(firstLeader);
    }

    public int nextStep() {
        return latest().map(Series::stepAfter).orElse(0);
    }

    public List<Long> totals() {
        Optional<? extends Result> result = latest().flatMap(Round::result);
        if (!result.isPresent()) {
            return earlier;
        }
        List<Long> figures = result.get().figures();
        return Rounds.bySeat(earlier.size(), seat -> Checks.plus(earlier.get(seat), figures.get(seat)));
    }

    /** This series and a next round, which must follow from it. */
    public Series<R> plus(R round) {
        Checks.require(round.rules().equals(rules), () -> "the round's rules are not those of the match");
        Checks.require(isBetweenRounds(), () -> "the round before this one is not over");
        requireSame("leader", round.leader(), leader());
        latest().ifPresent(before -> requireSame("first step", round.at(0).step(), stepAfter(before)));
        return new Series<>(rules, firstLeader, rounds.plus(round), totals());
    }

    /** This series with the latest round moved on. */
    public Series<R> withLatest(R round) {
        return new Series<>(rules, firstLeader, rounds.withoutLast().plus(round), earlier);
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
        return rules.game() + ", " + size() + " rounds, totals " + totals();
    }
}
