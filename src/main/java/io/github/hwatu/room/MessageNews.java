package io.github.hwatu.room;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.game.Event;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.internal.Lists;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a message says has just happened. */
final class MessageNews {
    final MessageKind kind;

    /** The seat that it happened to, or {@link Round#NO_SEAT}. */
    final int seat;

    final @Nullable Move move;
    final @Nullable String text;
    final List<? extends Event> events;
    final List<Cue> cues;

    MessageNews(
            MessageKind kind,
            int seat,
            @Nullable Move move,
            @Nullable String text,
            List<? extends Event> events,
            List<Cue> cues) {
        this.kind = kind;
        this.seat = seat;
        this.move = move;
        this.text = text;
        this.events = events;
        this.cues = cues;
    }

    /** The news for one viewer, from the table just after it happened. */
    static MessageNews of(MessageKind kind, int seat, @Nullable Move move, Table table, int viewer) {
        boolean isAMove = kind == MessageKind.MOVED || kind == MessageKind.STOOD_IN;
        return new MessageNews(
                kind,
                seat,
                move,
                kind == MessageKind.TEXT_ADDED
                        ? requireNonNull(table.deal.proof.fairDeal).texts().get(seat)
                        : null,
                events(kind, table, viewer),
                isAMove ? table.setup.part.cuesOfLastMove(table.dealt()) : List.of());
    }

    /** The last event of a deal says who is asked, so it is held back until the opening pause ends. */
    private static List<? extends Event> events(MessageKind kind, Table table, int viewer) {
        return switch (kind) {
            case DEALT, MOVED, STOOD_IN ->
                table.wait.pause == Pause.OPENING
                        ? allButLast(latestEvents(table, viewer))
                        : latestEvents(table, viewer);
            case PAUSE_ENDED ->
                table.setup.part.isAtOpening(table.dealt()) ? onlyLast(latestEvents(table, viewer)) : List.of();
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

    private static List<? extends Event> latestEvents(Table table, int viewer) {
        return viewer == Round.NO_SEAT
                ? table.dealt().spectatorEvents()
                : table.dealt().eventsFor(viewer);
    }

    /** The list is copied, since a sublist would keep a reference to the secret event. */
    private static <E extends Event> List<E> allButLast(List<E> events) {
        return List.copyOf(events.subList(0, events.size() - 1));
    }

    private static <E extends Event> List<E> onlyLast(List<E> events) {
        return Lists.drop(events, events.size() - 1);
    }

    List<?> contents() {
        return Arrays.asList(kind, seat, move, text, events, cues);
    }
}
