package io.github.hwatu.gostop.score;

import io.github.hwatu.game.support.Node;

/**
 * Lets the library's other packages read a bill or a win, whose parts only this package knows. It is no part of the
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

    public static Score score(Node score) {
        return ScoreReader.score(score);
    }

    public static Win win(Node win) {
        return WinReader.win(win);
    }

    public static PileCounts counts(Node counts) {
        return WinPartsReader.counts(counts);
    }

    public static Mission mission(Node mission) {
        return WinPartsReader.mission(mission);
    }

    public static Stakes stakes(Node stakes) {
        return BillReader.stakes(stakes);
    }
}
