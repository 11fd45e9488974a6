package io.github.hwatu.bench;

import io.github.hwatu.bot.Caps;
import io.github.hwatu.bot.GoStopBot;
import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.Lineup;
import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import java.util.Collections;
import java.util.stream.LongStream;

/** Measures the quick player's rarer choices against fixed habits, with all else played alike. */
final class Customs {
    private static final GoStopBot QUICK = GoStopBots.quick();
    private static final int DEALS = 60_000;
    private static final int HUGE = 1_000;

    private Customs() {}

    /**
     * What the leader wins between equal players, which is all that a push can gain. It also tells how much of that
     * comes from a few huge bills.
     */
    static String lead(GoStopRules rules, Caps caps, GoStopBot player) {
        Lineup equals = GoStopBots.lineup(Collections.nCopies(2, player));
        long cap = caps.most(0, 1);
        long[] nets = LongStream.range(0, DEALS)
                .map(deal -> equals.play(
                                GoStopMatch.of(rules).deal(deal).round().orElseThrow())
                        .result()
                        .orElseThrow()
                        .figures()
                        .get(0))
                .map(net -> Math.max(-cap, Math.min(net, cap)))
                .toArray();
        Mean all = new Mean();
        Mean usual = new Mean();
        Mean ahead = new Mean();
        for (long net : nets) {
            all.add(net);
            usual.add(Math.abs(net) < HUGE ? net : 0);
            ahead.add(100L * Long.signum(net));
        }
        return all + "; without bills of " + HUGE + " or more, " + usual + "; wins less losses, in 100 rounds, "
                + ahead;
    }

    /**
     * A player that calls 고 whenever it has a turn left. It has learned nothing, so the worth of the lead to it comes
     * from the rules alone.
     */
    static GoStopMove reckless(GoStopView view) {
        boolean goes = view.legalMoves().contains(GoStopMove.go()) && view.turnsLeft(view.seatToMove()) > 0;
        return goes ? GoStopMove.go() : GoStopBots.greedy().choose(view);
    }

    /** What the first seat that is asked, at a table of five, gains by its answer. */
    static String joining() {
        GwangpalgiRules rules = GwangpalgiRules.forPlayers(5);
        Mean overJoining = new Mean();
        Mean overFolding = new Mean();
        for (long deal = 0; deal < DEALS / 2; deal++) {
            GwangpalgiRound asked = GwangpalgiRound.deal(
                    rules, rules.deck().shuffled(deal), rules.deck().shuffled(~deal));
            long joining = net(asked.apply(1, GoStopMove.join()), 1);
            boolean joins = QUICK.choose(asked.viewFor(1)).equals(GoStopMove.join());
            overJoining.add(joins ? 0 : -joining);
            overFolding.add(joins ? joining : 0);
        }
        return "over always joining " + overJoining + "; over always folding " + overFolding;
    }

    /** What a seat ends with, where the quick player takes every seat from here. */
    static long net(GoStopRound start, int seat) {
        GoStopRound round = start;
        while (!round.isOver()) {
            round = round.apply(round.seatToMove(), QUICK.choose(round.viewFor(round.seatToMove())));
        }
        return round.result().orElseThrow().net(seat);
    }

    private static long net(GwangpalgiRound start, int seat) {
        GwangpalgiRound round = start;
        while (!round.isOver()) {
            round = round.apply(round.seatToMove(), QUICK.choose(round.viewFor(round.seatToMove())));
        }
        return round.result().orElseThrow().figures().get(seat);
    }
}
