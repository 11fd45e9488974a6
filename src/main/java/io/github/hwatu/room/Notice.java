package io.github.hwatu.room;

import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import org.jspecify.annotations.Nullable;

/**
 * Something that a room has told. It becomes a viewer's message only when that is asked for, which keeps a room small.
 */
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
        return !isPrivate() || id == table.seats.idOf(seat);
    }

    Message messageFor(long id) {
        int viewer = table.seats.seatOf(id);
        long number = table.seats.lastNumber(id);
        boolean hasJustArrived = kind == MessageKind.SEATS_CHANGED && viewer != Round.NO_SEAT && number == 1;
        return new Message(
                number,
                viewer,
                table.clock.time,
                table.setup.rules,
                MessageNews.of(hasJustArrived ? MessageKind.AFRESH : kind, seat, move, table, viewer),
                MessagePlay.of(table, viewer),
                MessageSeats.of(table.seats),
                MessageDeal.of(table, kind),
                MessageMoney.of(table, kind));
    }
}
