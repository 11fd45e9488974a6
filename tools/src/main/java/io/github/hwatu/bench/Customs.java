package io.github.hwatu.bench;

import io.github.hwatu.bot.Caps;
import io.github.hwatu.bot.GoStopBot;
import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.Lineup;
import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import java.util.Collections;

/** Measures the quick player's rarer choices against fixed habits, with all else played alike. */
final class Customs {
    private static final GoStopBot QUICK = GoStopBots.quick();
    private static final int DEALS = 60_000;

    private Customs() {}

    /** What the leader wins between equal players, which is all that a push can gain. */
    static String lead(GoStopRules rules, Caps caps) {
        Lineup equals = GoStopBots.lineup(Collections.nCopies(2, GoStopBots.quick(caps)));
        long cap = caps.most(0, 1);
        Mean won = new Mean();
        for (long deal = 0; deal < DEALS; deal++) {
            GoStopRound dealt = GoStopMatch.of(rules).deal(deal).round().orElseThrow();
            long net = equals.play(dealt).result().orElseThrow().figures().get(0);
            won.add(Math.max(-cap, Math.min(net, cap)));
        }
        return won.toString();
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
