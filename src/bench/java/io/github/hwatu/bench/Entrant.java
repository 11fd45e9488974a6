package io.github.hwatu.bench;

import io.github.hwatu.bot.GoStopBot;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopView;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** A player in a tournament, with the time that each of its choices takes. */
final class Entrant {
    private record Choice(GoStopMove move, double millis) {}

    private final Function<GoStopView, Choice> choices;

    private Entrant(Function<GoStopView, Choice> choices) {
        this.choices = choices;
    }

    static Entrant of(GoStopBot player) {
        return new Entrant(view -> choose(player, view));
    }

    /**
     * For a slow player. It always makes the same choice from the same view, and tournaments on the same deals share many
     * views. A choice that is remembered counts with the time that it first took.
     */
    static Entrant remembering(GoStopBot player) {
        Map<GoStopView, Choice> made = new HashMap<>();
        return new Entrant(view -> made.computeIfAbsent(view, unmet -> choose(player, unmet)));
    }

    private static Choice choose(GoStopBot player, GoStopView view) {
        long start = System.nanoTime();
        GoStopMove move = player.choose(view);
        return new Choice(move, (System.nanoTime() - start) / 1e6);
    }

    /** Adds the time of each move with a choice to these figures. */
    GoStopBot timed(DoubleSummaryStatistics millis) {
        return view -> {
            Choice choice = choices.apply(view);
            if (view.legalMoves().size() > 1) {
                millis.accept(choice.millis);
            }
            return choice.move;
        };
    }
}
