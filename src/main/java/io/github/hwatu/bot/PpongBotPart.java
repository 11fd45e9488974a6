package io.github.hwatu.bot;

import io.github.hwatu.game.Result;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongResult;
import io.github.hwatu.ppong.PpongResultKind;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.ppong.PpongView;
import java.util.OptionalInt;

/** How 뽕 is played by bots and reviewed. */
final class PpongBotPart implements BotPart<PpongMove> {
    @Override
    public boolean isFor(Rules rules) {
        return rules instanceof PpongRules;
    }

    @Override
    public OptionalInt winner(Result result) {
        return result.kind() == PpongResultKind.FAILED_STOP ? OptionalInt.empty() : ((PpongResult) result).endedBy();
    }

    @Override
    public PpongMove advice(View<PpongMove> view, int effort, Caps caps) {
        return PpongBots.expert(Coach.SEED).choose((PpongView) view);
    }

    @Override
    public Futures<PpongMove> futures(View<PpongMove> view, Caps caps) {
        return new PpongFutures((PpongView) view);
    }
}
