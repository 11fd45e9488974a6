package io.github.hwatu.bench;

import io.github.hwatu.bot.GoStopBot;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopView;
import java.util.DoubleSummaryStatistics;
import java.util.function.Function;

/** A player in a tournament, with the time that each of its choices takes. */
final class Entrant {
    record Choice(GoStopMove move, double millis) {}

    private final Function<GoStopView, Choice> choices;

    private Entrant(Function<GoStopView, Choice> choices) {
        this.choices = choices;
    }

    static Entrant of(GoStopBot player) {
        return new Entrant(view -> choose(player, view));
    }

    static Entrant released(int level, long seed) {
        return new Entrant(new ReleasedBot(level, seed)::choose);
    }

    /** This player with one rule more: it stops once the bill has come to so many points. */
    Entrant stoppingAt(long points) {
        return new Entrant(view -> (view.legalMoves().contains(GoStopMove.stop())
                        && view.resultIfStopped(view.seatToMove()).net(view.seatToMove()) >= points)
                ? new Choice(GoStopMove.stop(), 0)
                : choices.apply(view));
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
