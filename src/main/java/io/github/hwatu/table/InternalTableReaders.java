package io.github.hwatu.table;

import io.github.hwatu.game.support.Node;

/**
 * Lets the library's other packages read a settlement, whose constructors only this package can call. It is no part of
 * the API: it needs a {@link Node}, which the module does not export.
 *
 * @hidden
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc takes @hidden on a class, though the linter doesn't know that.
public final class InternalTableReaders {
    private InternalTableReaders() {}

    public static Settlement settlement(Node settlement) {
        return SettlementReader.settlement(settlement);
    }

    /** Reads the keys {@code stakes} and {@code terms} of a settlement or a message. */
    public static HouseTerms terms(Node holder) {
        return SettlementReader.terms(holder);
    }
}
