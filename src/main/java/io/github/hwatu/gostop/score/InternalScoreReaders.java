package io.github.hwatu.gostop.score;

import io.github.hwatu.game.support.Node;

/**
 * Lets the library's other packages read a bill, whose constructors only this package can call. It is no part of the
 * API: it needs a {@link Node}, which the module does not export.
 *
 * @hidden
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc takes @hidden on a class, though the linter doesn't know that.
public final class InternalScoreReaders {
    private InternalScoreReaders() {}

    public static Bill bill(Node bill) {
        return BillReader.bill(bill);
    }

    public static Stakes stakes(Node stakes) {
        return BillReader.stakes(stakes);
    }
}
