package io.github.hwatu.table;

import io.github.hwatu.game.Result;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GoStopResultKind;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiResult;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import java.util.Optional;

/** Who owes whom in 맞고, 고스톱 and 광팔기. */
final class GoStopTablePart implements TablePart {
    @Override
    public boolean isFor(Rules rules) {
        return rules instanceof GoStopRules || rules instanceof GwangpalgiRules;
    }

    @Override
    public long owed(Result result, DebtKind kind, int payer, int payee) {
        if (!(result instanceof GwangpalgiResult table)) {
            return inPlay((GoStopResult) result, kind, payer, payee);
        }
        int from = table.playing().indexOf(payer);
        int to = table.playing().indexOf(payee);
        if (from >= 0 && to >= 0) {
            return inPlay(table.play(), kind, from, to);
        }
        return kind == DebtKind.SALE ? table.owed(payer, payee) : 0;
    }

    private static long inPlay(GoStopResult result, DebtKind kind, int payer, int payee) {
        long bonus = payer == payee ? 0 : result.openingBonus(payee);
        DebtKind ofTheRest = result.kind() == GoStopResultKind.FORFEIT ? DebtKind.FORFEIT : DebtKind.BILL;
        return kind == DebtKind.OPENING_BONUS ? bonus : kind == ofTheRest ? result.owed(payer, payee) - bonus : 0;
    }

    @Override
    public Optional<Result> ifStopped(View<?> view) {
        if (!view.legalMoves().contains(GoStopMove.stop())) {
            return Optional.empty();
        }
        return Optional.of(
                view instanceof GwangpalgiView table
                        ? table.resultIfStopped(view.seatToMove())
                        : ((GoStopView) view).resultIfStopped(view.seatToMove()));
    }
}
