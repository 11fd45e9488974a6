package io.github.hwatu.gostop.play;

import io.github.hwatu.game.support.GameReader;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;

/**
 * Lets the library's other packages read views, events, results and cues, whose constructors only this package can
 * call. It is no part of the API: it needs a {@link Node}, which the module does not export.
 *
 * @hidden
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc takes @hidden on a class, though the linter doesn't know that.
public final class InternalPlayReaders {
    public static final GameReader<GoStopRules> GO_STOP = new GoStopReader();
    public static final GameReader<GwangpalgiRules> GWANGPALGI = new GwangpalgiReader();

    private InternalPlayReaders() {}

    public static Cue cue(Node cue) {
        return Cue.read(cue);
    }
}
