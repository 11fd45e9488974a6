package io.github.hwatu.gostop.play;

import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.Series;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.internal.NotInEquals;
import java.security.SecureRandom;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * The rounds of a match of 맞고, 고스톱 or 광팔기. To what any {@link Series} does, it adds the start of each round: the 나가리
 * count, the pushes and the folded seats that carry over, and the mission that is drawn.
 */
final class GoStopSeries<R extends Round<GoStopMove>> {
    final Series<R> all;

    @NotInEquals
    private final GoStopRules rules;

    @NotInEquals
    private final Function<R, GoStopStart> startOf;

    @NotInEquals
    private final Function<R, Optional<GoStopStart>> startAfter;

    /** The two kinds of round share no type that has their starts, so the functions tell how to get those. */
    GoStopSeries(
            Series<R> all,
            GoStopRules rules,
            Function<R, GoStopStart> startOf,
            Function<R, Optional<GoStopStart>> startAfter) {
        this.all = all;
        this.rules = rules;
        this.startOf = startOf;
        this.startAfter = startAfter;
    }

    /** The start of the round in play, or else of the round to be dealt next. */
    GoStopStart standing() {
        return all.isBetweenRounds() ? nextStart() : startOf.apply(all.latest().get());
    }

    /** The start of the round to be dealt next. It refuses while a round is in play. */
    GoStopStart nextStart() {
        return all.nextStart(startAfter, GoStopStart.standard()::withLeader);
    }

    /** The next start, with a mission from this source if the rules have missions. */
    GoStopStart nextStart(SecureRandom random) {
        return nextStart().drawing(rules, () -> Mission.draw(random));
    }

    GoStopStart nextStart(long seed) {
        return nextStart().drawing(rules, () -> Mission.draw(seed));
    }

    /** This series and a next round, which must take over what the latest one carries. */
    GoStopSeries<R> plus(R round) {
        Series<R> longer = all.plus(round);
        all.latest().flatMap(startAfter).ifPresent(carried -> requireCarried(startOf.apply(round), carried));
        return with(longer);
    }

    private static void requireCarried(GoStopStart start, GoStopStart carried) {
        Series.requireSame(PlayFaults.NAGARI_COUNT, start.nagari(), carried.nagari());
        Series.requireSame(PlayFaults.PUSHES, start.pushes(), carried.pushes());
        Series.requireSame(PlayFaults.FOLDED, start.folded(), carried.folded());
    }

    /** This series with a move made in the latest round. */
    GoStopSeries<R> after(UnaryOperator<R> move) {
        return with(all.after(move));
    }

    private GoStopSeries<R> with(Series<R> changed) {
        return new GoStopSeries<>(changed, rules, startOf, startAfter);
    }
}
