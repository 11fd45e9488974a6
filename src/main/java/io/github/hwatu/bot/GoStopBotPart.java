package io.github.hwatu.bot;

import io.github.hwatu.game.Result;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.SplitMix;
import java.util.List;
import java.util.OptionalInt;

/** How 맞고, 고스톱 and 광팔기 are played by bots and reviewed. */
final class GoStopBotPart implements BotPart<GoStopMove> {
    /** A review looks so many exchanges ahead. */
    private static final int EXCHANGES = 2;

    @Override
    public boolean isFor(Rules rules) {
        return rules instanceof GoStopRules || rules instanceof GwangpalgiRules;
    }

    @Override
    public OptionalInt winner(Result result) {
        return ((GoStopResult) result).winner();
    }

    @Override
    public GoStopMove advice(View<GoStopMove> view, int effort, Caps caps) {
        return choose(new GoStopExpert(Coach.SEED, effort, caps), view);
    }

    @Override
    public List<MoveReason> reasons(View<GoStopMove> view, GoStopMove move, Caps caps) {
        if (!(view instanceof GwangpalgiView table)) {
            return Reasons.of((GoStopView) view, move, caps);
        }
        return Lists.map(
                table.play()
                        .map(play -> Reasons.of(play, move, inPlay(caps, table)))
                        .orElse(List.of()),
                reason -> reason.seat().isPresent()
                        ? reason.against(table.playing().get(reason.seat().getAsInt()))
                        : reason);
    }

    @Override
    public Futures<GoStopMove> futures(View<GoStopMove> view, Caps caps) {
        if (view instanceof GwangpalgiView table) {
            return table.play().isPresent()
                    ? futures(table.play().get(), inPlay(caps, table))
                    : new SeatingFutures(table, caps);
        }
        return new LookAhead(asMover((GoStopView) view), EXCHANGES, caps);
    }

    static GoStopMove choose(GoStopBot bot, View<?> view) {
        return view instanceof GwangpalgiView table ? bot.choose(table) : bot.choose((GoStopView) view);
    }

    /** The view of a seat with legal moves, in which that seat is to move. During the opening, nobody is. */
    static GoStopView asMover(GoStopView view) {
        return view.question().isPresent() || view.legalMoves().isEmpty()
                ? view
                : GoStopSampler.even(view).sample(0).viewFor(view.viewer().getAsInt());
    }

    static SplitMix chance(long seed, GoStopView view) {
        return Views.chance(seed, view, view.hand().union(view.floor()));
    }

    /** The caps among the three seats that play the round. */
    static Caps inPlay(Caps caps, GwangpalgiView view) {
        return caps.among(view.playing(), view.rules().players());
    }
}
