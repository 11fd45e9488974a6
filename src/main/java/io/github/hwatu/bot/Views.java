package io.github.hwatu.bot;

import io.github.hwatu.card.Card;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.View;
import io.github.hwatu.internal.SplitMix;
import java.util.List;

/** What every bot takes from a view: its legal moves, and random numbers that depend on nothing else but a seed. */
final class Views {
    private Views() {}

    static <M extends Move> List<M> legalMoves(View<M> view) {
        List<M> moves = view.legalMoves();
        Checks.require(!moves.isEmpty(), () -> BotFaults.VIEW_WITHOUT_MOVES.of());
        return moves;
    }

    /** Chance that depends only on the seed and the view, so that a player needs no state. */
    static SplitMix chance(long seed, View<?> view, Iterable<Card> cards) {
        long mixed = SplitMix.combine(
                SplitMix.combine(seed, view.step()), view.viewer().orElse(Round.NO_SEAT));
        for (Card card : cards) {
            mixed = SplitMix.combine(mixed, card.ordinal());
        }
        return new SplitMix(mixed);
    }

    static <M extends Move> M anyMove(View<M> view, SplitMix chance) {
        List<M> moves = legalMoves(view);
        return moves.get(chance.nextInt(moves.size()));
    }
}
