package io.github.hwatu.bot.network;

import io.github.hwatu.gostop.rules.GoStopRules;

/** Tells the outlook of a sight, by a network. It keeps working space, and so belongs to one caller. */
public final class Appraiser {
    private final Features features;
    private final Pass pass;
    private final Rows rows = new Rows();

    public Appraiser(Network network, GoStopRules rules) {
        this.features = new Features(rules);
        this.pass = new Pass(network);
    }

    /**
     * Begins a run of sights, and must be called before the first. Each reuses the sums of the one before, so its
     * rounding depends on all of them since this call.
     */
    public void restart() {
        pass.restart(features.ofRules());
    }

    public Outlook of(Sight sight) {
        features.describe(sight, rows);
        pass.run(rows);
        float win = Math.min(
                sight.winStake() * pass.amount(Network.WIN), sight.headroom.canWin[1] + sight.headroom.canWin[2]);
        return new Outlook(win, sight.lossStake() * pass.amount(Network.LOSS), pass.chance());
    }
}
