package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.first;
import static io.github.hwatu.card.mask.Masks.hasAny;
import static io.github.hwatu.card.mask.Masks.matching;
import static io.github.hwatu.card.mask.Masks.month;
import static io.github.hwatu.card.mask.Masks.sameMonth;
import static io.github.hwatu.card.mask.Masks.toSet;
import static io.github.hwatu.card.mask.Masks.union;

import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.earnings.Earnings;
import io.github.hwatu.gostop.rules.FinalTurnPpeok;
import io.github.hwatu.gostop.rules.JokerInPpeok;
import io.github.hwatu.internal.Lists;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rules of capture: where a turn's cards land, and which {@link Earnings} that brings. Rounds and {@link Capture}
 * share it.
 *
 * <p>Its methods change a fresh state, whose mover has already given up the cards that it plays. Each way of landing
 * returns the moment that it brings about, or null for none.
 */
final class Landing {
    private Landing() {}

    /**
     * Lands a turn's cards, and returns its moments. A flip that meets two is left waiting in the state.
     *
     * @param played one card, the cards of a 폭탄, or none
     * @param named the floor card that the played card takes of two, or none
     * @param jokers those flipped before the month card
     */
    static List<Moment> resolve(State state, long played, long named, long jokers, long flipped) {
        List<Moment> moments = List.of();
        if (hasAny(played, sameMonth(flipped))) {
            moments = earn(state, moments, meet(state, union(played, flipped), jokers));
        } else {
            moments = earn(state, moments, play(state, played, named));
            moments = earn(state, moments, land(state, flipped, NONE));
            keep(state, jokers);
        }
        return earn(state, moments, state.floor == NONE ? Moment.SSAKSSEURI : null);
    }

    /** Lands the waiting flip on the floor card that the player chose. The other stays, so no moment can follow. */
    static void take(State state, long floorCard) {
        state.capture(state.waiting(), floorCard);
        state.flipped = null;
    }

    /** Puts jokers that were played or flipped on the mover's pile. */
    static void keep(State state, long jokers) {
        if (jokers != NONE) {
            state.addToPile(state.mover, jokers);
            state.piOwed += Earnings.piForJokers(state.rules(), count(jokers));
        }
    }

    private static @Nullable Moment play(State state, long played, long named) {
        return switch (count(played)) {
            case 0 -> null;
            case 1 -> land(state, played, named);
            default -> bomb(state, played);
        };
    }

    /** A card lands by itself. */
    private static @Nullable Moment land(State state, long card, long named) {
        long matches = matching(state.floor, card);
        switch (count(matches)) {
            case 0 -> state.stay(card);
            case 1 -> state.capture(card, matches);
            case 2 -> captureOrAsk(state, card, named);
            default -> {
                return captureThree(state, card, matches);
            }
        }
        return null;
    }

    /** A played card has named the one of two that it takes. For the flipped card the player is asked. */
    private static void captureOrAsk(State state, long card, long named) {
        if (named != NONE) {
            state.capture(card, named);
        } else {
            state.flipped = first(card);
        }
    }

    /** Three of a month are a 뻑, or else they were dealt to the floor. */
    private static Moment captureThree(State state, long card, long three) {
        state.capture(card, three);
        PpeokStack stack = state.removeStack(month(three));
        if (stack == null) {
            return Moment.DEALT_THREE;
        }
        state.addToPile(state.mover, Masks.of(stack.buried()));
        return stack.owner() == state.mover ? Moment.JAPPEOK : Moment.PPEOK_TAKEN;
    }

    private static Moment bomb(State state, long played) {
        state.capture(played, matching(state.floor, played));
        return Moment.POKTAN;
    }

    /** The played and the flipped card are of one month. */
    private static @Nullable Moment meet(State state, long pair, long jokers) {
        long matches = matching(state.floor, pair);
        if (count(matches) == 1 && ppeokStands(state)) {
            return ppeok(state, pair, jokers);
        }
        state.capture(pair, matches);
        keep(state, jokers);
        return switch (count(matches)) {
            case 0 -> Moment.JJOK;
            case 1 -> null; // All three are taken, and it is no 뻑.
            default -> Moment.TTADAK;
        };
    }

    private static boolean ppeokStands(State state) {
        return !isFinalTurn(state) || state.rules().finalTurnPpeok() == FinalTurnPpeok.STANDS;
    }

    private static Moment ppeok(State state, long pair, long jokers) {
        boolean buries = jokers != NONE && state.rules().jokerInPpeok() == JokerInPpeok.BURIED;
        PpeokStack stack = PpeokStack.of(month(pair), state.mover);
        state.stay(pair);
        state.addStack(buries ? stack.withBuried(toSet(jokers)) : stack);
        keep(state, buries ? NONE : jokers);
        return Moment.PPEOK;
    }

    /** Adds a moment, if there is one, to those so far, and its 피 to what is owed. */
    private static List<Moment> earn(State state, List<Moment> moments, @Nullable Moment moment) {
        if (moment == null) {
            return moments;
        }
        state.piOwed += piFor(state, moment);
        return Lists.plus(moments, moment);
    }

    private static int piFor(State state, Moment moment) {
        return switch (moment) {
            case JJOK, TTADAK, SSAKSSEURI -> Earnings.piForALuckyFlip(isFinalTurn(state));
            case POKTAN -> Earnings.PI_FOR_A_BOMB;
            case PPEOK_TAKEN, JAPPEOK ->
                Earnings.piForAPpeok(state.rules(), moment == Moment.JAPPEOK, isFinalTurn(state));
            case DEALT_THREE -> Earnings.piForADealtThree(state.rules());
            case PPEOK -> 0;
        };
    }

    private static boolean isFinalTurn(State state) {
        return state.turnsLeft(state.mover) == 0;
    }
}
