package io.github.hwatu.gostop.earnings;

import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.TwoCardBomb;

/** The 피 that each opponent owes for what happens in a turn, and the 폭탄 that count on the bill. */
public final class Earnings {
    public static final int PI_FOR_A_BOMB = 1;

    private Earnings() {}

    /** 쪽, 따닥 and 싹쓸이 earn nothing on a seat's final turn. */
    public static int piForALuckyFlip(boolean isFinalTurn) {
        return isFinalTurn ? 0 : 1;
    }

    /** For taking a 뻑. One's own is a 자뻑, which may earn more. */
    public static int piForAPpeok(GoStopRules rules, boolean isOwn, boolean isFinalTurn) {
        if (isFinalTurn && !rules.finalTurnStackSteals()) {
            return 0;
        }
        return isOwn ? rules.jappeokSteals() : 1;
    }

    /** For taking three of a month that were dealt to the floor. */
    public static int piForADealtThree(GoStopRules rules) {
        return rules.floorThreeSteals() ? 1 : 0;
    }

    public static int piForJokers(GoStopRules rules, int jokers) {
        return rules.jokerSteals() ? jokers * rules.jokerTakes() : 0;
    }

    /** Whether the bill counts a 폭탄 of so many cards. */
    public static boolean isBilledBomb(GoStopRules rules, int cards) {
        return cards == 3 || rules.twoCardBomb() == TwoCardBomb.DOUBLES;
    }
}
