package io.github.hwatu.game.support;

import io.github.hwatu.card.Card;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Round;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.NotInEquals;
import io.github.hwatu.internal.Text;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What an event of any game has: who did what, when, and with which cards.
 *
 * @param <C> the game's collection of cards
 */
public final class EventCore<K extends Kind, C extends Iterable<Card>> {
    public final K kind;
    public final int moveCount;
    public final int seat;
    public final C cards;

    /** The number of cards, which stays known where the cards are hidden. */
    public final int count;

    /** Whether the event was cut for a viewer or read from JSON, so that any cards that it names may be sent. */
    @NotInEquals("It says where the event came from, and nothing about what happened")
    public final boolean isCut;

    /** The core of a host's event. */
    public EventCore(K kind, int moveCount, int seat, C cards, int count) {
        this(kind, moveCount, seat, cards, count, false);
    }

    private EventCore(K kind, int moveCount, int seat, C cards, int count, boolean isCut) {
        this.kind = kind;
        this.moveCount = moveCount;
        this.seat = seat;
        this.cards = cards;
        this.count = count;
        this.isCut = isCut;
    }

    /** Reads the count of an event that names so many cards: all of them, or none where they may be hidden. */
    public static int count(Node event, int named, boolean mayBeHidden, int fewest, int most) {
        int count = event.get("count").number(fewest, most);
        if (named != count && !(mayBeHidden && named == 0)) {
            throw event.get("cards").refused(NodeFaults.JSON_WRONG_LENGTH.of(named, count));
        }
        return count;
    }

    /** The same, for somebody who may see the cards. */
    public EventCore<K, C> cut() {
        return new EventCore<>(kind, moveCount, seat, cards, count, true);
    }

    /** The same, for somebody who may not see the cards. */
    public EventCore<K, C> hidden(C noCards) {
        return new EventCore<>(kind, moveCount, seat, noCards, count, true);
    }

    /** The kind and the seat, and then each of these details that is not empty. */
    public String describe(String... details) {
        List<String> parts =
                Lists.concat(List.of(kind.id(), seat == Round.NO_SEAT ? "" : "seat " + seat), List.of(details));
        return Text.spaced(Lists.filter(parts, part -> !part.isEmpty()));
    }

    @Override
    @SuppressWarnings("UndefinedEquals") // Each game's collection of cards is a value.
    public boolean equals(@Nullable Object other) {
        return other instanceof EventCore<?, ?> that
                && kind.equals(that.kind)
                && moveCount == that.moveCount
                && seat == that.seat
                && cards.equals(that.cards)
                && count == that.count;
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind.name(), moveCount, seat, cards);
    }
}
