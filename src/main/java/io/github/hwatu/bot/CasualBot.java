package io.github.hwatu.bot;

import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopMoveKind;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.internal.Lists;
import java.util.List;

/**
 * Knows the cards as the quick player does, but has a casual player's habits. It never holds back a joker, never passes
 * up a capture, and calls 고 once at most.
 */
final class CasualBot implements GoStopBot {
    private final Caps caps;

    CasualBot(Caps caps) {
        this.caps = caps;
    }

    @Override
    public GoStopMove choose(GoStopView view) {
        List<GoStopMove> moves = Views.legalMoves(view);
        if (moves.contains(GoStopMove.stop()) && view.goes(view.seatToMove()) > 0) {
            return GoStopMove.stop();
        }
        List<GoStopMove> jokers = Lists.filter(moves, move -> move.kind() == GoStopMoveKind.JOKER);
        if (!jokers.isEmpty()) {
            return jokers.get(0);
        }
        List<GoStopMove> captures =
                Lists.filter(moves, move -> !GoStopHints.of(view).takes(move).isEmpty());
        return Judge.of(view, caps)
                .best(GoStopBotPart.asMover(view), view.hand(), captures.isEmpty() ? moves : captures)
                .move;
    }

    @Override
    public GoStopMove choose(GwangpalgiView view) {
        return view.play().isPresent()
                ? new CasualBot(GoStopBotPart.inPlay(caps, view))
                        .choose(view.play().get())
                : GoStopBots.quick(caps).choose(view);
    }
}
