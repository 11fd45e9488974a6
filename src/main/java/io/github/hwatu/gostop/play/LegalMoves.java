package io.github.hwatu.gostop.play;

import static java.lang.Long.bitCount;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.mask.Masks;
import java.util.AbstractList;
import java.util.RandomAccess;

/**
 * The legal moves of the seat to move: plays, then jokers, shakes, bombs and takes, each in card order, and then the
 * moves without a card. It holds only the mover's own cards and the floor, and finds a move when it is asked for. One
 * class serves every question, so that a caller's compiler can do without the list altogether.
 */
final class LegalMoves extends AbstractList<GoStopMove> implements RandomAccess {
    private final long hand;
    private final long floor;
    private final long twice;
    private final long shakes;
    private final long bombs;
    private final long takes;
    private final GoStopMove[] calls;
    private final int size;

    LegalMoves(State state) {
        boolean turn = state.question == GoStopQuestion.TURN;
        hand = turn ? state.hand(state.seat) : 0;
        floor = state.floor;
        twice = Legal.withChoice(hand, floor);
        shakes = turn ? Legal.shakeable(state) : 0;
        bombs = turn ? Legal.bombable(state.rules(), hand, floor) : 0;
        takes = Legal.choices(state);
        calls = Legal.calls(state);
        size = bitCount(hand)
                + bitCount(twice)
                + bitCount(shakes)
                + bitCount(bombs) / 4
                + bitCount(takes)
                + calls.length;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public GoStopMove get(int index) {
        if (index < 0 || index >= size) {
            throw new IndexOutOfBoundsException("no move " + index + " among " + size);
        }
        int skip = index;
        for (long rest = hand & ~Masks.JOKERS; rest != 0; rest &= rest - 1) {
            int ways = 1 + bitCount(rest & -rest & twice);
            if (skip < ways) {
                long matches = floor & Masks.sameMonth(rest);
                // The first match or the second, where there are two ways; else none.
                return GoStopMove.playFirst(rest, (matches & (matches - skip)) * (ways - 1));
            }
            skip -= ways;
        }
        return afterPlays(skip, hand & Masks.JOKERS, shakes, bombs, takes, calls);
    }

    /** Static, since a call that is not inlined would make the list escape if it took {@code this}. */
    private static GoStopMove afterPlays(
            int index, long jokers, long shakes, long bombs, long takes, GoStopMove[] calls) {
        if (index < bitCount(jokers)) {
            return GoStopMove.joker(nth(jokers, index));
        }
        int shake = index - bitCount(jokers);
        if (shake < bitCount(shakes)) {
            return GoStopMove.shake(nth(shakes, shake));
        }
        int bomb = shake - bitCount(shakes);
        if (bomb < bitCount(bombs) / 4) {
            return GoStopMove.bomb(nth(bombs, 4 * bomb).month());
        }
        int take = bomb - bitCount(bombs) / 4;
        return take < bitCount(takes) ? GoStopMove.take(nth(takes, take)) : calls[take - bitCount(takes)];
    }

    private static Card nth(long cards, int index) {
        return Masks.first(cards ^ Masks.firstOf(cards, index));
    }
}
