package io.github.hwatu.bot;

import io.github.hwatu.game.Move;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * What {@code bot} knows of one game.
 *
 * @param <M> the game's move
 */
interface BotPart<M extends Move> {
    static <M extends Move> BotPart<M> of(Round<M> round) {
        return of(round.rules());
    }

    static <M extends Move> BotPart<M> of(View<M> view) {
        return of(view.rules());
    }

    /** The part of a game, from the one list of them. */
    @SuppressWarnings("unchecked") // The rules tell the class of the moves.
    private static <M extends Move> BotPart<M> of(Rules rules) {
        return (BotPart<M>) Stream.<BotPart<?>>of(new GoStopBotPart(), new PpongBotPart())
                .filter(part -> part.isFor(rules))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("only the library's own games have bots"));
    }

    boolean isFor(Rules rules);

    /** The seat that a tournament counts as the winner. */
    OptionalInt winner(Result result);

    /** The expert's move. It is that of the hints too, so to follow a hint is never a mistake. */
    M advice(View<M> view, int effort, Caps caps);

    /** The facts that speak for a move and against it, in a game that has such. */
    default List<MoveReason> reasons(View<M> view, M move, Caps caps) {
        return List.of();
    }

    /** The ways in which the round might go on from a view. */
    Futures<M> futures(View<M> view, Caps caps);
}
