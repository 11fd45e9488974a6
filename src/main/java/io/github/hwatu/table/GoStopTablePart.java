package io.github.hwatu.table;

import io.github.hwatu.game.Result;
import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GwangpalgiResult;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;

/** Who owes whom in 맞고, 고스톱 and 광팔기. */
final class GoStopTablePart implements TablePart {
    @Override
    public boolean isFor(Rules rules) {
        return rules instanceof GoStopRules || rules instanceof GwangpalgiRules;
    }

    @Override
    public long owed(Result result, int payer, int payee) {
        return result instanceof GwangpalgiResult table
                ? table.owed(payer, payee)
                : ((GoStopResult) result).owed(payer, payee);
    }
}
