package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.GUKJIN;
import static io.github.hwatu.card.mask.Masks.hasAny;
import static io.github.hwatu.card.mask.Masks.toSet;

import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GukjinRule;
import io.github.hwatu.gostop.score.GukjinPlacement;
import org.jspecify.annotations.Nullable;

/** Where 국진 lies in a round, and when its holder is asked. */
final class Gukjin {
    private Gukjin() {}

    /** Where it lies once it is in a pile; null under the rule {@code best}, where only a bill places it. */
    static @Nullable GukjinPlacement placement(State state) {
        return switch (state.rules().gukjin()) {
            case BEST -> null;
            case YEOLKKEUT -> GukjinPlacement.YEOLKKEUT;
            case SSANGPI -> GukjinPlacement.SSANGPI;
            case ASKED, MOVABLE -> asAnswered(state);
        };
    }

    static GukjinPlacement asAnswered(State state) {
        return state.houseState.gukjin == null ? GukjinPlacement.YEOLKKEUT : state.houseState.gukjin;
    }

    /** Whether it can be paid as 피. */
    static boolean isPayable(State state) {
        return state.rules().gukjinPaid() && placement(state) == GukjinPlacement.SSANGPI;
    }

    /**
     * Whether the seat must be asked where 국진 lies. Under {@code asked}, whoever takes it is asked once. Under
     * {@code movable}, its holder is asked whenever moving it to the 피 would let them call 고 or 스톱 with more points.
     */
    static boolean mustBeAsked(State state, int seat) {
        if (!state.constants.playerPlacesGukjin
                || !hasAny(state.pile(seat), GUKJIN)
                || state.houseState.gukjin != null) {
            return false;
        }
        int asPi = points(state, seat, GukjinPlacement.SSANGPI);
        return state.rules().gukjin() == GukjinRule.ASKED
                || (asPi > state.points(seat) && Referee.mayStopAt(state, seat, asPi));
    }

    /** Under {@code asked} either answer is for good, and under {@code movable} only 피 is. */
    static boolean isForGood(GoStopRules rules, GukjinPlacement answer) {
        return rules.gukjin() == GukjinRule.ASKED
                || (rules.gukjin() == GukjinRule.MOVABLE && answer == GukjinPlacement.SSANGPI);
    }

    /** A loser's counts as it lies, but one that could still have been moved is placed by the bill. */
    static boolean bindsALoser(State state) {
        return state.rules().gukjin() == GukjinRule.ASKED || state.houseState.gukjin != null;
    }

    /** When time runs out it is 피, unless a 열끗 gives more points. */
    static GukjinPlacement defaultAnswer(State state) {
        boolean scoresMoreAsYeolkkeut = points(state, state.mover, GukjinPlacement.YEOLKKEUT)
                > points(state, state.mover, GukjinPlacement.SSANGPI);
        return scoresMoreAsYeolkkeut ? GukjinPlacement.YEOLKKEUT : GukjinPlacement.SSANGPI;
    }

    static int points(State state, int seat, GukjinPlacement placement) {
        return state.constants.calculator.points(toSet(state.pile(seat)), placement);
    }
}
