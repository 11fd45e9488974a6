package io.github.hwatu.gostop.play;

import static java.lang.Long.bitCount;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.mask.Masks;
import java.util.AbstractList;
import java.util.RandomAccess;

/**
 * The legal moves of a turn: plays, then jokers, shakes, bombs and the flip, each in card order. It holds only the
 * mover's own cards and the floor, and finds a move when it is asked for.
 */
final class TurnMoves extends AbstractList<GoStopMove> implements RandomAccess {
    private final long hand;
    private final long floor;
    private final long shakes;
    private final long bombs;
    private final int size;

    TurnMoves(State state) {
        hand = state.hand(state.seat);
        floor = state.floor;
        shakes = Legal.shakeable(state);
        bombs = Legal.bombable(state.rules(), hand, floor);
        size = bitCount(hand)
                + bitCount(Legal.withChoice(hand, floor))
                + bitCount(shakes)
                + bitCount(bombs) / 4
                + (Legal.mayFlip(state) ? 1 : 0);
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
        long twice = Legal.withChoice(hand, floor);
        int skip = index;
        for (long rest = hand & ~Masks.JOKERS; rest != 0; rest &= rest - 1) {
            int ways = 1 + bitCount(rest & -rest & twice);
            if (skip < ways) {
                return ways == 1
                        ? GoStopMove.playFirst(rest)
                        : GoStopMove.play(Masks.first(rest), nth(floor & Masks.sameMonth(rest), skip));
            }
            skip -= ways;
        }
        return afterPlays(skip);
    }

    private GoStopMove afterPlays(int index) {
        long jokers = hand & Masks.JOKERS;
        if (index < bitCount(jokers)) {
            return GoStopMove.joker(nth(jokers, index));
        }
        int shake = index - bitCount(jokers);
        if (shake < bitCount(shakes)) {
            return GoStopMove.shake(nth(shakes, shake));
        }
        int bomb = shake - bitCount(shakes);
        return 4 * bomb < bitCount(bombs) ? GoStopMove.bomb(nth(bombs, 4 * bomb).month()) : GoStopMove.flip();
    }

    private static Card nth(long cards, int index) {
        return Masks.first(cards ^ Masks.firstOf(cards, index));
    }
}
