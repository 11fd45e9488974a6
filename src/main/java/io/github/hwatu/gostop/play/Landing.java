package io.github.hwatu.gostop.play;

import static java.lang.Long.bitCount;
import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.rules.FinalTurnPpeok;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.JokerInPpeok;
import java.util.ArrayList;
import java.util.List;

/**
 * The rules of capture: where a turn's cards land, and the 피 that this earns. Rounds and {@link Capture} share it.
 *
 * <p>Its methods change a fresh state, whose seat has already given up the cards that it plays. They return the
 * moments as {@link Moments} packs them.
 */
final class Landing {
    private Landing() {}

    /**
     * Lands a turn's cards. A flip that meets two is left waiting in the state.
     *
     * @param played one card, the cards of a 폭탄, or none
     * @param named the floor card that the played card takes of two, or 0
     * @param jokers those flipped before the month card
     */
    static int resolve(State state, long played, long named, long jokers, long flipped) {
        long inPlay = state.floor | played | flipped;
        int moments;
        if ((played & Masks.sameMonth(flipped)) != 0) {
            moments = meet(state, played | flipped, jokers);
        } else {
            moments = bitCount(played) == 1
                    ? land(state, played, named)
                    : played == 0 ? Moments.NONE : bomb(state, played);
            moments = Moments.then(moments, land(state, flipped, 0));
            keep(state, jokers);
        }
        long waiting = state.flipped == null ? 0 : flipped;
        state.addToPile(state.seat, inPlay & ~state.floor & ~waiting);
        return state.floor == 0 ? Moments.then(moments, earn(state, Moment.SSAKSSEURI)) : moments;
    }

    /** Lands the waiting flip on the floor card that the player chose. The other stays, so no moment can follow. */
    static void take(State state, long floorCard) {
        state.floor &= ~floorCard;
        state.addToPile(state.seat, floorCard | Masks.of(requireNonNull(state.flipped)));
        state.flipped = null;
    }

    /** Lands one card by itself. What is not on the floor afterwards has been taken. */
    private static int land(State state, long card, long named) {
        long matches = state.floor & Masks.sameMonth(card);
        if (bitCount(matches) < 2) {
            // Its match leaves the floor, or else it joins. A mask chooses, as a branch here can't be predicted.
            state.floor ^= matches | (card & ((matches - 1) >> 63));
        } else if (bitCount(matches) == 3) {
            return takeThree(state, matches);
        } else if (named != 0) {
            state.floor &= ~named;
        } else {
            state.flipped = Masks.first(card);
        }
        return Moments.NONE;
    }

    private static int bomb(State state, long played) {
        state.floor &= ~Masks.sameMonth(played);
        return earn(state, Moment.POKTAN);
    }

    /** The played and the flipped card are of one month. */
    private static int meet(State state, long pair, long jokers) {
        long matches = state.floor & Masks.sameMonth(pair);
        boolean stuck = bitCount(matches) == 1;
        if (stuck && !(isFinal(state) && state.rules().finalTurnPpeok() == FinalTurnPpeok.TAKES)) {
            return ppeok(state, pair, jokers);
        }
        state.floor &= ~matches;
        keep(state, jokers);
        return stuck ? Moments.NONE : earn(state, matches == 0 ? Moment.JJOK : Moment.TTADAK);
    }

    private static int ppeok(State state, long pair, long jokers) {
        long buried = state.rules().jokerInPpeok() == JokerInPpeok.BURIED ? jokers : 0;
        List<PpeokStack> stacks = new ArrayList<>(state.stacks);
        stacks.add(PpeokStack.of(Masks.month(pair), state.seat).withBuried(Masks.toSet(buried)));
        state.stacks = Floor.inOrder(stacks);
        state.floor |= pair;
        keep(state, jokers & ~buried);
        return earn(state, Moment.PPEOK);
    }

    private static int takeThree(State state, long three) {
        state.floor &= ~three;
        for (int i = 0; i < state.stacks.size(); i++) {
            PpeokStack stack = state.stacks.get(i);
            if (stack.month() == Masks.month(three)) {
                List<PpeokStack> rest = new ArrayList<>(state.stacks);
                rest.remove(i);
                state.stacks = List.copyOf(rest);
                state.addToPile(state.seat, Masks.of(stack.buried()));
                return earn(state, stack.owner() == state.seat ? Moment.JAPPEOK : Moment.PPEOK_TAKEN);
            }
        }
        return earn(state, Moment.DEALT_THREE);
    }

    /** Puts jokers that were played or flipped on the seat's pile. */
    static void keep(State state, long jokers) {
        if (jokers != 0) {
            state.addToPile(state.seat, jokers);
            state.piOwed += piForJokers(state.rules(), bitCount(jokers));
        }
    }

    static int piForJokers(GoStopRules rules, int jokers) {
        return rules.jokerSteals() ? jokers : 0;
    }

    private static int earn(State state, Moment moment) {
        state.piOwed += switch (moment) {
            case JJOK, TTADAK, SSAKSSEURI -> isFinal(state) ? 0 : 1;
            case PPEOK_TAKEN, POKTAN -> 1;
            case JAPPEOK -> state.rules().jappeokSteals();
            case DEALT_THREE -> state.rules().floorThreeSteals() ? 1 : 0;
            case PPEOK -> 0;
        };
        return Moments.of(moment);
    }

    private static boolean isFinal(State state) {
        return state.turnsLeft(state.seat) == 0;
    }
}
