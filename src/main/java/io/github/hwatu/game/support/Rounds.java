package io.github.hwatu.game.support;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.IllegalMoveException;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Violation;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.internal.Description;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.internal.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What every round does in the same way. */
public final class Rounds {
    /** The highest step at which a round may start, which leaves room for the moves of any round. */
    public static final int MAX_FIRST_STEP = 2_000_000_000;

    private Rounds() {}

    /** Returns the step if a round may start at it. */
    public static int firstStep(int step) {
        return Checks.within(Faults.THE_STEP, step, 0, MAX_FIRST_STEP);
    }

    /** What {@link Round#check} returns for a cause, or for none. */
    public static Optional<Violation> refusal(@Nullable ViolationCode cause, int seat, Move move) {
        return cause == null ? Optional.empty() : Optional.of(Violation.of(cause, seat, move));
    }

    /** A seat that may be {@link Round#NO_SEAT}, as the API gives it. */
    public static OptionalInt optionalSeat(int seat) {
        return seat == Round.NO_SEAT ? OptionalInt.empty() : OptionalInt.of(seat);
    }

    /** The viewer of a view, for its description. */
    public static String describeViewer(int viewer) {
        return viewer == Round.NO_SEAT ? "spectator" : "seat " + viewer;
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

    /** Refuses cards that are not exactly those of the deck, and names a card that is wrong. */
    public static void requireWholeDeck(List<Card> cards, Deck deck) {
        Map<Card, Integer> surplus = new EnumMap<>(Card.class);
        cards.forEach(card -> surplus.merge(card, 1, Integer::sum));
        deck.toList().forEach(card -> surplus.merge(card, -1, Integer::sum));
        List<Card> missing = new ArrayList<>();
        surplus.forEach((card, count) -> {
            Checks.require(
                    count <= 0,
                    () -> deck.toSet().contains(card)
                            ? GameFaults.CARD_TOO_OFTEN.of(card)
                            : GameFaults.CARD_NOT_IN_TABLE_DECK.of(card));
            missing.addAll(Collections.nCopies(-count, card));
        });
        Checks.require(
                missing.isEmpty(),
                () -> missing.size() == 1
                        ? GameFaults.CARD_MISSING.of(missing.get(0))
                        : GameFaults.CARDS_MISSING.of(
                                missing.size(), Text.spaced(missing.subList(0, Math.min(6, missing.size())))));
    }

    /** A description of a round that names no card. */
    public static String describe(String type, Round<?> round, String start) {
        return new Description(type)
                .add(round.rules().toString())
                .add(start)
                .add(round.moveCount() + " moves")
                .add(round.isOver() ? "over" : "seat " + round.seatToMove() + " to move")
                .toString();
    }

    /** Refuses more pushes than the rule {@code push-limit} lets stand. */
    public static void requirePushesWithin(int pushes, int limit) {
        if (pushes > limit) {
            throw Checks.refused(GameFaults.TOO_MANY_PUSHES.of(pushes, limit));
        }
    }
}
