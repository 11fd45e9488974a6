package io.github.hwatu.table;

import io.github.hwatu.game.Result;
import io.github.hwatu.game.Rules;
import java.util.Optional;
import java.util.stream.Stream;

/** What {@code table} knows of a game that is played for coins. A game without them needs no part. */
interface TablePart {
    /** The part of the game that has these rules, from the one list of them. */
    static Optional<TablePart> of(Rules rules) {
        return Stream.<TablePart>of(new GoStopTablePart())
                .filter(part -> part.isFor(rules))
                .findFirst();
    }

    boolean isFor(Rules rules);

    /** The points that a result makes one seat owe another. */
    long owed(Result result, int payer, int payee);
}
