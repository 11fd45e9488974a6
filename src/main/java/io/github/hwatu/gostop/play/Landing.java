package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.first;
import static io.github.hwatu.card.mask.Masks.hasAny;
import static io.github.hwatu.card.mask.Masks.matching;
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.month;
import static io.github.hwatu.card.mask.Masks.sameMonth;
import static io.github.hwatu.card.mask.Masks.toSet;
import static io.github.hwatu.card.mask.Masks.union;

import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.rules.FinalTurnPpeok;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.JokerInPpeok;
import io.github.hwatu.internal.Lists;
import java.util.List;

/**
 * The rules of capture: where a turn's cards land, and the 피 that this earns. Rounds and {@link Capture} share it. It
 * changes a fresh state, whose mover has already given up the cards that it plays.
 */
final class Landing {
    private final State state;
    private List<Moment> moments = List.of();

    Landing(State state) {
        this.state = state;
    }

    /**
     * Lands a turn's cards, and returns its moments. A flip that meets two is left waiting in the state.
     *
     * @param played one card, the cards of a 폭탄, or none
     * @param named the floor card that the played card takes of two, or none
     * @param jokers those flipped before the month card
     */
    List<Moment> resolve(long played, long named, long jokers, long flipped) {
        if (hasAny(played, sameMonth(flipped))) {
            meet(union(played, flipped), jokers);
        } else {
            switch (count(played)) {
                case 0 -> {} // A flip-only turn.
                case 1 -> land(played, named);
                default -> bomb(played);
            }
            land(flipped, NONE);
            keep(jokers);
        }
        if (state.floor == NONE) {
            earn(Moment.SSAKSSEURI);
        }
        return moments;
    }

    /** Lands the waiting flip on the floor card that the player chose. The other stays, so no moment can follow. */
    void take(long floorCard) {
        capture(state.waiting(), floorCard);
        state.flipped = null;
    }

    /** Puts jokers that were played or flipped on the mover's pile. */
    void keep(long jokers) {
        if (jokers != NONE) {
            state.addToPile(state.mover, jokers);
            state.piOwed += piForJokers(state.rules(), count(jokers));
        }
    }

    static int piForJokers(GoStopRules rules, int jokers) {
        return rules.jokerSteals() ? jokers : 0;
    }

    /** A card lands by itself. */
    private void land(long card, long named) {
        long matches = matching(state.floor, card);
        switch (count(matches)) {
            case 0 -> stay(card);
            case 1 -> capture(card, matches);
            case 2 -> captureOrAsk(card, named);
            default -> captureThree(card, matches);
        }
    }

    /** The played and the flipped card are of one month. */
    private void meet(long pair, long jokers) {
        long matches = matching(state.floor, pair);
        if (count(matches) == 1 && ppeokStands()) {
            ppeok(pair, jokers);
            return;
        }
        capture(pair, matches);
        keep(jokers);
        switch (count(matches)) {
            case 0 -> earn(Moment.JJOK);
            case 1 -> {} // All three are taken, and it is no 뻑.
            default -> earn(Moment.TTADAK);
        }
    }

    private boolean ppeokStands() {
        return !isFinalTurn() || state.rules().finalTurnPpeok() == FinalTurnPpeok.STANDS;
    }

    private void ppeok(long pair, long jokers) {
        long buried = state.rules().jokerInPpeok() == JokerInPpeok.BURIED ? jokers : NONE;
        stay(pair);
        state.addStack(PpeokStack.of(month(pair), state.mover).withBuried(toSet(buried)));
        keep(minus(jokers, buried));
        earn(Moment.PPEOK);
    }

    private void bomb(long played) {
        capture(played, matching(state.floor, played));
        earn(Moment.POKTAN);
    }

    private void stay(long cards) {
        state.floor = union(state.floor, cards);
    }

    private void capture(long cards, long floorCards) {
        state.floor = minus(state.floor, floorCards);
        state.addToPile(state.mover, union(cards, floorCards));
    }

    /** A played card has named the one of two that it takes. For the flipped card the player is asked. */
    private void captureOrAsk(long card, long named) {
        if (named != NONE) {
            capture(card, named);
        } else {
            state.flipped = first(card);
        }
    }

    /** Three of a month are a 뻑, or else they were dealt to the floor. */
    private void captureThree(long card, long three) {
        capture(card, three);
        PpeokStack stack = state.removeStack(month(three));
        if (stack == null) {
            earn(Moment.DEALT_THREE);
        } else {
            state.addToPile(state.mover, Masks.of(stack.buried()));
            earn(stack.owner() == state.mover ? Moment.JAPPEOK : Moment.PPEOK_TAKEN);
        }
    }

    private void earn(Moment moment) {
        moments = Lists.plus(moments, moment);
        state.piOwed += switch (moment) {
            case JJOK, TTADAK, SSAKSSEURI -> isFinalTurn() ? 0 : 1;
            case PPEOK_TAKEN, POKTAN -> 1;
            case JAPPEOK -> state.rules().jappeokSteals();
            case DEALT_THREE -> state.rules().floorThreeSteals() ? 1 : 0;
            case PPEOK -> 0;
        };
    }

    private boolean isFinalTurn() {
        return state.turnsLeft(state.mover) == 0;
    }
}
