package io.github.hwatu.bot;

import io.github.hwatu.bot.network.Weights;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.rules.GoStopRules;

/**
 * The quick player, where it takes every table's scoring to be the standard one. It still sees the true bill of a 스톱.
 */
public final class UnawareBot implements GoStopBot {
    private final Caps caps;

    public UnawareBot(Caps caps) {
        this.caps = caps;
    }

    @Override
    public GoStopMove choose(GoStopView view) {
        int players = view.rules().players();
        GoStopRules standard = players == 2 ? GoStopRules.matgo() : GoStopRules.goStop();
        return new Judge(Weights.forPlayers(players), standard, caps, view.nagari(), view.pushes())
                .best(view, view.hand(), view.legalMoves())
                .move;
    }
}
