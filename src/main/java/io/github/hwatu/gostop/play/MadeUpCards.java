package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.common;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.firstOf;
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.monthsWithAtLeast;
import static io.github.hwatu.card.mask.Masks.onlyFirst;
import static io.github.hwatu.card.mask.Masks.sameMonth;
import static io.github.hwatu.card.mask.Masks.toSet;
import static io.github.hwatu.card.mask.Masks.union;

import io.github.hwatu.card.Deck;

/**
 * Puts the cards that a view does not show into the other hands and the stock, in a way that fits the view if any way
 * does. Only a 총통 and a 쇼당 tell anything of a hidden hand.
 */
final class MadeUpCards {
    private final State state;
    private final int viewer;
    private final int[] handSizes;
    private long unseen;

    MadeUpCards(State seen, int viewer, int[] handSizes, long unseen) {
        this.state = seen;
        this.viewer = viewer;
        this.handSizes = handSizes;
        this.unseen = unseen;
    }

    /** Returns the state with every card in a place. */
    State deal() {
        for (int seat = 0; seat < state.players(); seat++) {
            give(seat, common(state.shownBy(seat), unseen));
        }
        for (int seat = 0; seat < state.players(); seat++) {
            long four = firstOf(monthsWithAtLeast(unseen, 4), 4);
            if (mayNeedFour(seat) && lacking(seat) >= 4) {
                give(seat, four);
            }
        }
        Shodang shodang = state.houseState.shodang;
        if (shodang != null && !shodang.isAnswered()) {
            // Its caller has shown every dangerous card that it holds.
            give(shodang.caller(), minus(unseen, Legal.dangerousForOpponents(state, shodang.caller())));
        }
        // While one seat is asked about 총통, no other is given one.
        long keptInStock = state.question == GoStopQuestion.CHONGTONG ? oneOfEach(monthsWithAtLeast(unseen, 4)) : NONE;
        for (int seat = 0; seat < state.players(); seat++) {
            give(seat, minus(unseen, keptInStock));
        }
        return state.restarted(state.start().step(), Deck.of(toSet(unseen).toList()));
    }

    /** A 나가리 may have come from two 총통. */
    private boolean mayNeedFour(int seat) {
        return state.question == GoStopQuestion.CHONGTONG
                ? seat == state.mover
                : state.endedAs(GoStopResultKind.NAGARI)
                        || (state.endedAs(GoStopResultKind.CHONGTONG) && seat == state.winner());
    }

    private static long oneOfEach(long months) {
        return months == NONE ? NONE : union(onlyFirst(months), oneOfEach(minus(months, sameMonth(months))));
    }

    private int lacking(int seat) {
        return seat == viewer ? 0 : handSizes[seat] - count(state.hand(seat));
    }

    /** Gives a seat as many of these cards as its hand lacks. */
    private void give(int seat, long offered) {
        long cards = firstOf(offered, lacking(seat));
        state.setHand(seat, union(state.hand(seat), cards));
        unseen = minus(unseen, cards);
    }
}
