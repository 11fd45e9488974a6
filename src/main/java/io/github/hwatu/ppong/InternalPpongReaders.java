package io.github.hwatu.ppong;

import io.github.hwatu.game.support.GameReader;
import io.github.hwatu.game.support.Node;

/**
 * Lets the library's other packages read views, events and results, whose constructors only this package can call. It
 * is no part of the API: it needs a {@link Node}, which the module does not export.
 *
 * @hidden
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc takes @hidden on a class, though the linter doesn't know that.
public final class InternalPpongReaders {
    public static final GameReader<PpongRules> PPONG = new PpongReader();

    private InternalPpongReaders() {}
}
