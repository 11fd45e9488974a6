package io.github.hwatu.room;

import java.util.List;

/** What a message says of who has each seat. Every viewer is told the same. */
final class MessageSeats {
    final List<Long> ids;
    final List<String> names;
    final List<Integer> away;
    final List<Integer> bots;
    final List<Integer> leaving;

    MessageSeats(List<Long> ids, List<String> names, List<Integer> away, List<Integer> bots, List<Integer> leaving) {
        this.ids = ids;
        this.names = names;
        this.away = away;
        this.bots = bots;
        this.leaving = leaving;
    }

    static MessageSeats of(Seats seats) {
        return new MessageSeats(seats.ids(), seats.names(), seats.away(), seats.bots(), seats.leaving());
    }

    List<?> contents() {
        return List.of(ids, names, away, bots, leaving);
    }
}
