package io.github.hwatu.room;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Round;
import io.github.hwatu.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Who sits at a table, what they own, and how many messages each has had. */
final class Seats {
    /** The id that stands for the spectators. */
    private static final long SPECTATORS = 0;

    final List<Seat> all;
    final boolean hasPurses;

    /** The id of the next who arrives. */
    final long nextId;

    /** The number of messages that everybody has had. */
    final long told;

    /** Those who gave up their seats with the latest input. */
    final List<Seat> leavers;

    private Seats(List<Seat> all, boolean hasPurses, long nextId, long told, List<Seat> leavers) {
        this.all = all;
        this.hasPurses = hasPurses;
        this.nextId = nextId;
        this.told = told;
        this.leavers = leavers;
    }

    /** A new table, whose people have this id and the next ones. */
    static Seats first(int players, long firstId) {
        return of(Lists.tabulate(players, seat -> Seat.first(firstId + seat)), false, firstId + players, 0);
    }

    static Seats of(List<Seat> all, boolean hasPurses, long nextId, long told) {
        return new Seats(countable(all), hasPurses, nextId, told, List.of());
    }

    /** One seat may win every coin at the table, so all the purses together must fit in one. */
    private static List<Seat> countable(List<Seat> seats) {
        long room = Long.MAX_VALUE;
        for (Seat seat : seats) {
            room -= seat.purse;
            Checks.require(room >= 0, () -> RoomFaults.PURSES_TOO_LARGE.of(Long.MAX_VALUE));
        }
        return seats;
    }

    int size() {
        return all.size();
    }

    /** Refuses a number that is no seat. */
    Seat get(int seat) {
        return all.get(Checks.seat(seat, all.size()));
    }

    Seats with(int seat, UnaryOperator<Seat> change) {
        return with(Lists.replace(all, seat, change.apply(get(seat))));
    }

    private Seats with(List<Seat> changed) {
        return new Seats(changed, hasPurses, nextId, told, leavers);
    }

    Seats recounted() {
        return with(Lists.map(all, seat -> seat.with(seat.attendance.recounted())));
    }

    /** Those who stay in their new seats, and those who arrive. Everybody else is among the {@link #leavers}. */
    Seats reseated(List<NewSeat> wanted) {
        List<Seat> seated = new ArrayList<>();
        long id = nextId;
        for (NewSeat seat : wanted) {
            seated.add(seat.arrives() ? arrival(id++, seat) : get(seat.oldSeat));
        }
        return new Seats(
                countable(List.copyOf(seated)),
                hasPurses || wanted.stream().anyMatch(seat -> seat.purse.isPresent()),
                id,
                told,
                Lists.filter(all, seat -> !seated.contains(seat)));
    }

    /** A newcomer starts so far behind that their next message is number 1. */
    private Seat arrival(long id, NewSeat wanted) {
        return new Seat(id, wanted.name, Attendance.of(wanted.holder), -told, 0, wanted.purse.orElse(0));
    }

    Seats withoutLeavers() {
        return leavers.isEmpty() ? this : new Seats(all, hasPurses, nextId, told, List.of());
    }

    // Who is where.

    List<Long> ids() {
        return Lists.map(all, seat -> seat.id);
    }

    List<String> names() {
        return Lists.map(all, seat -> seat.name);
    }

    /** A viewer's id stays the same when the seats change. */
    long idOf(int viewer) {
        return viewer == Round.NO_SEAT ? SPECTATORS : get(viewer).id;
    }

    /** The seat of an id; none for the spectators, and for one who is not at this table. */
    int seatOf(long id) {
        for (int seat = 0; seat < all.size(); seat++) {
            if (all.get(seat).id == id) {
                return seat;
            }
        }
        return Round.NO_SEAT;
    }

    boolean has(long id) {
        return id == SPECTATORS || seatOf(id) != Round.NO_SEAT;
    }

    List<Integer> where(Predicate<Seat> test) {
        List<Integer> found = List.of();
        for (int seat = 0; seat < all.size(); seat++) {
            found = test.test(all.get(seat)) ? Lists.plus(found, seat) : found;
        }
        return found;
    }

    List<Integer> away() {
        return where(seat -> seat.attendance.holder == SeatHolder.AWAY);
    }

    List<Integer> bots() {
        return where(seat -> seat.attendance.holder == SeatHolder.BOT);
    }

    List<Integer> leaving() {
        return where(seat -> seat.attendance.hasBookedLeaving);
    }

    // What they own.

    List<Long> purses() {
        return hasPurses ? Lists.map(all, seat -> seat.purse) : List.of();
    }

    List<Long> totals() {
        return Lists.map(all, seat -> seat.total);
    }

    /** Once one seat has a purse, every seat has. */
    Seats withPurse(int seat, long coins) {
        Seats changed = with(seat, owner -> owner.withMoney(owner.total, coins));
        return new Seats(countable(changed.all), true, nextId, told, leavers);
    }

    /** Takes a total for each seat, and a purse for each if the table has purses. */
    Seats withMoney(List<Long> totals, List<Long> purses) {
        return with(Lists.tabulate(
                size(), seat -> get(seat).withMoney(totals.get(seat), hasPurses ? purses.get(seat) : 0)));
    }

    Seats withoutTotals() {
        return with(Lists.map(all, seat -> seat.withMoney(0, seat.purse)));
    }

    // What they have been told.

    /** These seats after one more message to everybody. */
    Seats toldOnceMore() {
        return new Seats(all, hasPurses, nextId, told + 1, leavers);
    }

    /** The number of the last message to a viewer's id; 0 for one who has not arrived yet. */
    long lastNumber(long id) {
        return id == SPECTATORS ? told : has(id) ? told + get(seatOf(id)).ahead : 0;
    }
}
