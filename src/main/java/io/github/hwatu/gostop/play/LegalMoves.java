package io.github.hwatu.gostop.play;

import static io.github.hwatu.card.mask.Masks.JOKERS;
import static io.github.hwatu.card.mask.Masks.NONE;
import static io.github.hwatu.card.mask.Masks.beforeFirst;
import static io.github.hwatu.card.mask.Masks.common;
import static io.github.hwatu.card.mask.Masks.count;
import static io.github.hwatu.card.mask.Masks.countMonths;
import static io.github.hwatu.card.mask.Masks.first;
import static io.github.hwatu.card.mask.Masks.matching;
import static io.github.hwatu.card.mask.Masks.minus;
import static io.github.hwatu.card.mask.Masks.nth;
import static io.github.hwatu.card.mask.Masks.withoutFirst;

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

    LegalMoves(State state, GoStopQuestion question) {
        boolean turn = question == GoStopQuestion.TURN;
        hand = turn ? state.hand(state.mover) : NONE;
        floor = state.floor;
        twice = Legal.withChoice(hand, floor);
        shakes = turn ? Legal.shakeable(state) : NONE;
        bombs = turn ? Legal.bombable(state.rules(), hand, floor) : NONE;
        takes = Legal.choices(state);
        calls = Legal.calls(state, question);
        size = count(hand) + count(twice) + count(shakes) + countMonths(bombs) + count(takes) + calls.length;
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
        long plays = minus(hand, JOKERS);
        int skip = index;
        // A card with a choice has two plays, so each such card before the move takes one more index.
        for (long rest = twice; rest != NONE; rest = withoutFirst(rest)) {
            int way = skip - count(plays, beforeFirst(rest));
            if (way == 0 || way == 1) {
                return GoStopMove.playOnto(first(rest), nth(matching(floor, rest), way));
            }
            skip -= way > 1 ? 1 : 0;
        }
        return skip < count(plays)
                ? GoStopMove.playNth(plays, skip)
                : afterPlays(skip - count(plays), common(hand, JOKERS), shakes, bombs, takes, calls);
    }

    /** Static, since a call that is not inlined would make the list escape if it took {@code this}. */
    private static GoStopMove afterPlays(
            int index, long jokers, long shakes, long bombs, long takes, GoStopMove[] calls) {
        if (index < count(jokers)) {
            return GoStopMove.joker(nth(jokers, index));
        }
        int shake = index - count(jokers);
        if (shake < count(shakes)) {
            return GoStopMove.shake(nth(shakes, shake));
        }
        int bomb = shake - count(shakes);
        if (bomb < countMonths(bombs)) {
            return GoStopMove.bomb(nth(bombs, 4 * bomb).month());
        }
        int take = bomb - countMonths(bombs);
        return take < count(takes) ? GoStopMove.take(nth(takes, take)) : calls[take - count(takes)];
    }
}
