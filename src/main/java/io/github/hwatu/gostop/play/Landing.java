package io.github.hwatu.gostop.play;

import static java.lang.Long.bitCount;

import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.gostop.rules.FinalTurnPpeok;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.JokerInPpeok;
import java.util.ArrayList;
import java.util.List;

/** The rules of capture: where a turn's cards land, and the 피 that this earns. Rounds and {@link Capture} share it. */
final class Landing {
    private static final Moment[] MOMENTS = Moment.values();

    private final GoStopRules rules;
    private final int seat;
    private final boolean finalTurn;

    long floor;
    List<PpeokStack> stacks;
    long taken;
    int piOwed;

    /** The flipped card while it waits for the player to choose, or 0. */
    long asking;

    /** Four bits for each moment, the latest lowest. */
    private int moments;

    Landing(GoStopRules rules, int seat, boolean finalTurn, long floor, List<PpeokStack> stacks) {
        this.rules = rules;
        this.seat = seat;
        this.finalTurn = finalTurn;
        this.floor = floor;
        this.stacks = stacks;
    }

    static int piForJokers(GoStopRules rules, int jokers) {
        return rules.jokerSteals() ? jokers : 0;
    }

    /**
     * Lands a turn's cards.
     *
     * @param played one card, the cards of a 폭탄, or none
     * @param named the floor card that the played card takes of two, or 0
     * @param jokers those flipped before the month card
     */
    void resolve(long played, long named, long jokers, long flipped) {
        long kept = jokers;
        if ((played & Masks.sameMonth(flipped)) != 0) {
            kept = meet(played | flipped, jokers);
        } else {
            if (bitCount(played) > 1) {
                take(Masks.sameMonth(played));
                earn(Moment.POKTAN, 1);
            } else if (played != 0) {
                land(played, named);
            }
            land(flipped, 0);
        }
        if (kept != 0) {
            taken |= kept;
            piOwed += piForJokers(rules, bitCount(kept));
        }
        if (floor == 0) {
            earnUnlessFinal(Moment.SSAKSSEURI);
        }
    }

    /** Lands one card by itself. With two to choose from and none named, it waits. */
    void land(long card, long named) {
        long matches = floor & Masks.sameMonth(card);
        if (bitCount(matches) < 2) {
            floor |= card;
            // The card goes with its match, if it has one. A mask does this, as a branch here can't be predicted.
            take(matches | (card & (-matches >> 63)));
        } else if (bitCount(matches) == 3) {
            takeThree(card | matches);
        } else if (named != 0) {
            take(card | named);
        } else {
            asking = card;
        }
    }

    /** The played and the flipped card are of one month. Returns the flipped jokers that the player keeps. */
    private long meet(long pair, long jokers) {
        long matches = floor & Masks.sameMonth(pair);
        if (bitCount(matches) != 1) {
            take(pair | matches);
            earnUnlessFinal(matches == 0 ? Moment.JJOK : Moment.TTADAK);
            return jokers;
        }
        if (finalTurn && rules.finalTurnPpeok() == FinalTurnPpeok.TAKES) {
            take(pair | matches);
            return jokers;
        }
        long buried = rules.jokerInPpeok() == JokerInPpeok.BURIED ? jokers : 0;
        floor |= pair;
        List<PpeokStack> more = new ArrayList<>(stacks);
        more.add(PpeokStack.of(Masks.month(pair), seat).withBuried(Masks.toSet(buried)));
        stacks = Floor.inOrder(more);
        earn(Moment.PPEOK, 0);
        return jokers & ~buried;
    }

    private void takeThree(long month) {
        take(month);
        for (int i = 0; i < stacks.size(); i++) {
            PpeokStack stack = stacks.get(i);
            if (stack.month() == Masks.month(month)) {
                List<PpeokStack> rest = new ArrayList<>(stacks);
                rest.remove(i);
                stacks = List.copyOf(rest);
                taken |= Masks.of(stack.buried());
                boolean own = stack.owner() == seat;
                earn(own ? Moment.JAPPEOK : Moment.PPEOK_TAKEN, own ? rules.jappeokSteals() : 1);
                return;
            }
        }
        earn(Moment.DEALT_THREE, rules.floorThreeSteals() ? 1 : 0);
    }

    private void take(long cards) {
        floor &= ~cards;
        taken |= cards;
    }

    private void earnUnlessFinal(Moment moment) {
        earn(moment, finalTurn ? 0 : 1);
    }

    private void earn(Moment moment, int pi) {
        moments = (moments << 4) | (moment.ordinal() + 1);
        piOwed += pi;
    }

    /** The moments so far, as a number that {@link #has} and {@link #moments(int)} read. */
    int moments() {
        return moments;
    }

    static List<Moment> moments(int packed) {
        List<Moment> list = new ArrayList<>();
        for (int rest = packed; rest != 0; rest >>>= 4) {
            list.add(0, MOMENTS[(rest & 15) - 1]);
        }
        return List.copyOf(list);
    }

    static boolean has(int packed, Moment moment) {
        for (int rest = packed; rest != 0; rest >>>= 4) {
            if (MOMENTS[(rest & 15) - 1] == moment) {
                return true;
            }
        }
        return false;
    }
}
