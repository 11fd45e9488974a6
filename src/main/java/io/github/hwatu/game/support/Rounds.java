package io.github.hwatu.game.support;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.game.IllegalMoveException;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Violation;
import io.github.hwatu.internal.Checks;
import io.github.hwatu.internal.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** What every round does in the same way, given the round before its last move. */
public final class Rounds {
    /** The highest step at which a round may start, which leaves room for the moves of any round. */
    public static final int MAX_FIRST_STEP = 2_000_000_000;

    private Rounds() {}

    /** Returns the step if a round may start at it. */
    public static int firstStep(int step) {
        return Checks.within("the step", step, 0, MAX_FIRST_STEP);
    }

    /** Throws the refusal, if there is one. */
    public static void requireLegal(Optional<Violation> refusal) {
        if (refusal.isPresent()) {
            throw new IllegalMoveException(refusal.get());
        }
    }

    /** The move for a seat whose time has run out. */
    public static <M extends Move> M defaultMove(Round<M> round) {
        return round.defaultMove().orElseThrow(() -> new IllegalStateException("the round is over"));
    }

    /** The round as it was at a count. */
    public static <R extends Round<?>> R at(R round, int moveCount, UnaryOperator<R> previous) {
        Checks.within("the move count", moveCount, 0, round.moveCount());
        R earlier = round;
        while (earlier.moveCount() > moveCount) {
            earlier = previous.apply(earlier);
        }
        return earlier;
    }

    /** What each round after the one at a count gives, oldest first. */
    public static <R extends Round<?>, T> List<T> since(
            R round, int moveCount, UnaryOperator<R> previous, Function<R, List<T>> items) {
        Checks.within("the move count", moveCount, Round.BEFORE_DEAL, round.moveCount());
        Deque<R> later = new ArrayDeque<>();
        for (int count = round.moveCount(); count > moveCount; count--) {
            later.addFirst(later.isEmpty() ? round : previous.apply(later.getFirst()));
        }
        List<T> all = new ArrayList<>();
        later.forEach(each -> all.addAll(items.apply(each)));
        return Collections.unmodifiableList(all);
    }

    /** Each item mapped, as an unmodifiable list. */
    public static <T, U> List<U> map(List<T> items, Function<T, U> mapping) {
        return Collections.unmodifiableList(items.stream().map(mapping).collect(Collectors.toList()));
    }

    /** A value for each seat, as an unmodifiable list. */
    public static <T> List<T> bySeat(int players, IntFunction<T> value) {
        List<T> values = new ArrayList<>(players);
        for (int seat = 0; seat < players; seat++) {
            values.add(value.apply(seat));
        }
        return Collections.unmodifiableList(values);
    }

    /** The items with one replaced, as an unmodifiable list. */
    public static <T> List<T> replace(List<T> items, int index, T item) {
        List<T> changed = new ArrayList<>(items);
        changed.set(index, item);
        return List.copyOf(changed);
    }

    /** Refuses cards that are not exactly those of the deck, and names a card that is wrong. */
    public static void requireWholeDeck(List<Card> cards, Deck deck) {
        Map<Card, Integer> surplus = new EnumMap<>(Card.class);
        cards.forEach(card -> surplus.merge(card, 1, Integer::sum));
        deck.toList().forEach(card -> surplus.merge(card, -1, Integer::sum));
        List<Card> missing = new ArrayList<>();
        surplus.forEach((card, count) -> {
            Checks.require(
                    count <= 0,
                    () -> card
                            + (deck.toList().contains(card)
                                    ? " is there more often than this table's deck has it"
                                    : " is not in this table's deck"));
            missing.addAll(Collections.nCopies(-count, card));
        });
        Checks.require(
                missing.isEmpty(),
                () -> missing.size() == 1
                        ? "the card " + missing.get(0) + " is missing"
                        : missing.size() + " cards are missing, among them "
                                + Text.spaced(missing.subList(0, Math.min(6, missing.size()))));
    }

    /** A description of a round that names no card. */
    public static String describe(String type, Round<?> round) {
        return type + "[" + round.rules().game() + ", " + round.moveCount() + " moves, "
                + (round.isOver() ? "over" : "seat " + round.seatToMove() + " to move") + "]";
    }
}
