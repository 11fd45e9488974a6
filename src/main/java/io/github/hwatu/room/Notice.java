package io.github.hwatu.room;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.game.Event;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.internal.Lists;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Something that a room has told. It becomes a viewer's message only when that is asked for, which keeps a room small. */
final class Notice {
    private final MessageKind kind;

    /** The table just afterwards. */
    final Table table;

    private final int seat;
    private final @Nullable Move move;

    Notice(MessageKind kind, Table table, int seat, @Nullable Move move) {
        this.kind = kind;
        this.table = table;
        this.seat = seat;
        this.move = move;
    }

    boolean isPrivate() {
        return kind == MessageKind.ANSWER_NOTED;
    }

    boolean isFor(long id) {
        return !isPrivate() || id == table.idOf(seat);
    }

    Message messageFor(long id) {
        int viewer = table.seatOf(id);
        boolean hasJustArrived =
                kind == MessageKind.SEATS_CHANGED && viewer != Round.NO_SEAT && table.lastNumber(id) == 1;
        MessageParts parts = new MessageParts(hasJustArrived ? MessageKind.AFRESH : kind, table.rules);
        parts.number = table.lastNumber(id);
        parts.viewer = viewer;
        parts.roundNumber = table.roundNumber;
        parts.time = table.time;
        parts.seat = seat;
        parts.move = move;
        parts.away = table.away();
        parts.bots = table.bots();
        parts.commitment = table.commitment;
        parts.ids = table.ids();
        parts.names = table.names();
        parts.leaving = table.leaving();
        parts.isHeld = table.isHeld;
        parts.isArranged = table.isArranged;
        parts.isWaitingForTexts = table.isWaitingForTexts();
        parts.terms = table.terms().orElse(null);
        parts.purses = table.purses();
        parts.totals = table.totals();
        parts.places = table.places();
        parts.roundsLeft = table.roundsLeft();
        if (table.round != null) {
            parts.events = eventsFor(viewer);
            parts.view = table.viewFor(viewer);
            parts.allowedMoves = Playing.allowedMoves(table, viewer, parts.view);
            parts.pause = table.pause;
            parts.timeLeft = table.isPlaying() ? OptionalLong.of(Clock.timeLeft(table)) : OptionalLong.empty();
        }
        if (kind == MessageKind.MOVED || kind == MessageKind.STOOD_IN) {
            parts.cues = table.game.cuesOfLastMove(table.dealt());
        }
        if (kind == MessageKind.TEXT_ADDED) {
            parts.text = requireNonNull(table.fairDeal).texts().get(seat);
        }
        if (kind == MessageKind.ROUND_ENDED || kind == MessageKind.VOIDED) {
            parts.settlement = table.settlement;
            parts.record = table.record;
        }
        return new Message(parts);
    }

    private List<? extends Event> eventsFor(int viewer) {
        return switch (kind) {
            case DEALT, MOVED, STOOD_IN ->
                table.pause == Pause.OPENING ? shownAtOnce(latestEvents(viewer)) : latestEvents(viewer);
            case PAUSE_ENDED -> table.game.isAtOpening(table.dealt()) ? heldBack(latestEvents(viewer)) : List.of();
            case COMMITTED,
                    TEXT_ADDED,
                    ANSWER_NOTED,
                    TABLE_CHANGED,
                    ROUND_ENDED,
                    AFRESH,
                    SEATS_CHANGED,
                    VOIDED,
                    PRESENT -> List.of();
        };
    }

    private List<? extends Event> latestEvents(int viewer) {
        return viewer == Round.NO_SEAT
                ? table.dealt().spectatorEvents()
                : table.dealt().eventsFor(viewer);
    }

    /** The last event of a deal says who is asked, so it waits for the end of the opening. The list is copied, since a sublist would keep a reference to it. */
    private static <E extends Event> List<E> shownAtOnce(List<E> events) {
        return List.copyOf(events.subList(0, events.size() - 1));
    }

    private static <E extends Event> List<E> heldBack(List<E> events) {
        return Lists.drop(events, events.size() - 1);
    }
}
