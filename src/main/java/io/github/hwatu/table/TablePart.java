package io.github.hwatu.table;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.game.support.GameNames;
import java.util.Optional;
import java.util.stream.Stream;

/** What {@code table} knows of a game that is played for coins. A game without them needs no part. */
interface TablePart {
    /** The part of the game that has these rules, from the one list of them. */
    static TablePart of(Rules rules) {
        return Stream.<TablePart>of(new GoStopTablePart())
                .filter(part -> part.isFor(rules))
                .findFirst()
                .orElseThrow(() -> Checks.refused(TableFaults.SETTLEMENT_WITHOUT_COINS.of(GameNames.of(rules))));
    }

    boolean isFor(Rules rules);

    /** The points of one kind that a result makes one seat owe another. */
    long owed(Result result, DebtKind kind, int payer, int payee);

    /** The result that a stop would bring, if the viewer may call one now. */
    Optional<Result> ifStopped(View<?> view);
}
