package io.github.hwatu.bot;

import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.FactorKind;
import io.github.hwatu.gostop.score.Payment;
import io.github.hwatu.internal.SplitMix;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a seat that is asked 고 or 스톱 has to weigh. Immutable. */
public final class GoOrStop {

    private final Bill bill;
    private final long stopping;
    private final Estimate goingOn;
    private final Estimate gobakRisk;

    private GoOrStop(Bill bill, long stopping, Estimate goingOn, Estimate gobakRisk) {
        this.stopping = stopping;
        this.bill = bill;
        this.goingOn = goingOn;
        this.gobakRisk = gobakRisk;
    }

    /** Plays the round to its end after a 고, with the quick player in every seat. */
    static GoOrStop weigh(GoStopView view, Bill bill, GoStopExpert expert) {
        Caps caps = expert.caps();
        LookAhead futures = new LookAhead(view, Integer.MAX_VALUE, caps);
        SplitMix chance = GoStopBotPart.chance(Coach.SEED, view);
        int seat = view.seatToMove();
        Samples points = new Samples();
        Samples gobaks = new Samples();
        for (int deal = 0; deal < Math.max(2, expert.effort()); deal++) {
            GoStopResult result = futures.ending(GoStopMove.go(), chance.nextLong());
            points.add((double) caps.net(result, seat));
            gobaks.add(paysForItsGo(result, seat) ? 1 : 0);
        }
        return new GoOrStop(bill, caps.net(view.resultIfStopped(seat), seat), points.estimate(), gobaks.estimate());
    }

    private static boolean paysForItsGo(GoStopResult result, int seat) {
        int loser = result.losers().indexOf(seat);
        if (loser < 0 || result.bill().get().isByShodang()) {
            return false;
        }
        Payment payment = result.bill().get().payments().get(loser);
        return payment.dokbak() > 0 || payment.factors().stream().anyMatch(factor -> factor.kind() == FactorKind.GOBAK);
    }

    /** Returns the bill that 스톱 wins now. */
    public Bill bill() {
        return bill;
    }

    /**
     * Returns the points that the seat ends the round with if it stops. That is the bill, with the opening bonuses that
     * it has won and less those that it owes, as far as any caps allow.
     */
    public long stopping() {
        return stopping;
    }

    /**
     * Returns the points that the seat can expect to end the round with if it calls go (고). The rounds that it would
     * then lose count against it.
     */
    public Estimate goingOn() {
        return goingOn;
    }

    /** Returns the chance, from 0 to 1, that another seat then wins and this one pays 고박 or 독박 for its call. */
    public Estimate gobakRisk() {
        return gobakRisk;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoOrStop that
                && bill.equals(that.bill)
                && stopping == that.stopping
                && goingOn.equals(that.goingOn)
                && gobakRisk.equals(that.gobakRisk);
    }

    @Override
    public int hashCode() {
        return Objects.hash(bill, goingOn, gobakRisk);
    }

    @Override
    public String toString() {
        return "GoOrStop[stop " + stopping + ", go " + goingOn + ", gobak " + gobakRisk + "]";
    }
}
