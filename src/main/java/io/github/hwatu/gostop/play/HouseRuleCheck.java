package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.GUKJIN;
import static io.github.hwatu.card.mask.Masks.hasAny;

import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.rules.GukjinRule;

/** Refuses a setup whose 국진, 허당 runs or 쇼당 don't fit its rules and its cards. */
final class HouseRuleCheck {
    private final State state;

    HouseRuleCheck(State state) {
        this.state = state;
    }

    void run() {
        Checks.require(gukjinFits(), () -> PositionFaults.POSITION_GUKJIN.of());
        for (int seat = 0; seat < state.players(); seat++) {
            runFits(seat);
        }
        Shodang shodang = state.houseState.shodang;
        Checks.require(shodang == null || shodangFits(shodang), () -> PositionFaults.POSITION_SHODANG.of());
    }

    /** Under {@code asked}, it is unanswered only in the turn that took it, or if the round has ended there. */
    private boolean gukjinFits() {
        int holder = Round.NO_SEAT;
        for (int seat = 0; seat < state.players(); seat++) {
            holder = hasAny(state.pile(seat), GUKJIN) ? seat : holder;
        }
        if (state.houseState.gukjin != null) {
            return holder != Round.NO_SEAT && Gukjin.isForGood(state.rules(), state.houseState.gukjin);
        }
        boolean isInThatTurn = holder == state.mover
                && (state.question == GoStopQuestion.TAKE || state.question == GoStopQuestion.GUKJIN);
        return holder == Round.NO_SEAT
                || state.rules().gukjin() != GukjinRule.ASKED
                || isInThatTurn
                || state.endedAs(GoStopResultKind.FORFEIT);
    }

    private void runFits(int seat) {
        boolean hasWon = state.endedAs(GoStopResultKind.HEODANG) && seat == state.winner();
        int turnsTaken = state.rules().handSize() - state.turnsLeft(seat);
        int longest = state.constants.hasHeodang && state.goes(seat) == 0
                ? Math.min(turnsTaken, Referee.TURNS_FOR_HEODANG - (hasWon ? 0 : 1))
                : 0;
        PositionCheck.requireCount(
                seat,
                PositionFaults.HEODANG_RUN,
                state.houseState.runs.get(seat),
                hasWon ? Referee.TURNS_FOR_HEODANG : 0,
                longest);
    }

    /** While it is being answered nothing else has changed, so it must be just what its caller could call. */
    private boolean shodangFits(Shodang shodang) {
        if (!state.constants.hasShodang || (shodang.isAcceptedByBoth() && !state.endedAs(GoStopResultKind.NAGARI))) {
            return false;
        }
        int caller = shodang.caller();
        boolean isWaitedFor = state.question == GoStopQuestion.SHODANG || state.endedAs(GoStopResultKind.FORFEIT);
        return shodang.isAnswered()
                || (isWaitedFor
                        && state.goes(caller) == 0
                        && Legal.holdsACardForEach(state, caller)
                        && Legal.shownByShodang(state, caller) == Masks.of(shodang.cards()));
    }
}
