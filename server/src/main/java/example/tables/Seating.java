package example.tables;

import io.github.hwatu.game.Rules;
import io.github.hwatu.room.NewSeat;
import io.github.hwatu.room.Room;
import io.github.hwatu.room.RoomSettings;
import io.github.hwatu.room.TableChange;
import io.github.hwatu.text.Games;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The house's policy for a table of the lobby: who has to leave between two rounds, and who gets a seat. */
final class Seating {
    /**
     * A room has at least two seats. Where fewer people sit, a bot without a purse fills the empty seat, and nothing is
     * dealt.
     */
    private static final int FEWEST_SEATS = 2;

    private Seating() {}

    static Room emptyTable(Rules house, RoomSettings settings, boolean hasPurses, long now) {
        Room room = Room.of(Games.rulesFor(house, FEWEST_SEATS).orElseThrow(), settings);
        return (hasPurses ? room.setPurse(0, 0, now) : room)
                .changeTable(change(room, house, List.of(), List.of()), now);
    }

    /** What a point costs a wallet, which is nothing at a table without purses. */
    static long stake(Room room) {
        return room.purses().isEmpty() ? 0 : room.settings().stakes().coinsPerPoint();
    }

    static boolean hasRoomFor(int people, Rules house) {
        return Games.rulesFor(house, Math.max(people, FEWEST_SEATS)).isPresent();
    }

    /** Why a sitter must go now, if they must. */
    static Optional<String> whyOut(Sitter sitter, Room room, long longestAbsence, long now) {
        if (room.leaving().contains(sitter.seatIn(room))) {
            return Optional.of("you have left the table");
        }
        if (room.emptyPurses().contains(sitter.seatIn(room))) {
            return Optional.of("your purse is empty");
        }
        return now - sitter.absentSince.orElse(now) > longestAbsence
                ? Optional.of("you were away for too long")
                : Optional.empty();
    }

    /** Those who stay keep their order, and the newcomers sit after them. */
    static TableChange change(Room room, Rules house, List<Sitter> staying, List<Sitter> arriving) {
        List<NewSeat> seats = new ArrayList<>();
        staying.stream().map(sitter -> sitter.seatIn(room)).sorted().forEach(seat -> seats.add(NewSeat.from(seat)));
        for (Sitter sitter : arriving) {
            NewSeat named =
                    NewSeat.newcomer().withName(sitter.player.orElseThrow().name());
            seats.add(sitter.buyIn > 0 ? named.withPurse(sitter.buyIn) : named);
        }
        while (seats.size() < FEWEST_SEATS) {
            seats.add(NewSeat.bot());
        }
        return TableChange.to(Games.rulesFor(house, seats.size()).orElseThrow(), seats);
    }
}
