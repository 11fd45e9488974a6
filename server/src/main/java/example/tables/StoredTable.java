package example.tables;

import io.github.hwatu.room.Occupant;
import io.github.hwatu.room.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A table as its rows have it. Its seats must fit its room, or somebody could be shown another's hand or be paid
 * another's purse.
 */
record StoredTable(Room room, boolean isOfTheLobby, List<Sitter> sitters) {
    StoredTable {
        List<Sitter> unmatched = new ArrayList<>(sitters);
        unmatched.removeIf(sitter -> isOfTheLobby && !sitter.isSeated() && sitter.player.isPresent());
        for (Occupant occupant : room.occupants()) {
            Optional<Sitter> own = unmatched.stream()
                    .filter(sitter -> sitter.occupant == occupant.id())
                    .findFirst();
            own.ifPresent(unmatched::remove);
            boolean isABot = room.bots().contains(room.seatOf(occupant.id()));
            if (!own.map(sitter -> !isOfTheLobby || isThePlayer(occupant, sitter))
                    .orElse(isABot)) {
                throw new IllegalStateException("no row of seats fits the room's " + occupant);
            }
        }
        if (!unmatched.isEmpty()) {
            throw new IllegalStateException(
                    "a row of seats has the occupant " + unmatched.get(0).occupant + ", for whom the room has no seat");
        }
    }

    private static boolean isThePlayer(Occupant occupant, Sitter sitter) {
        return sitter.buyIn == occupant.purse()
                && sitter.player.map(Sitter.Player::name).equals(Optional.of(occupant.name()));
    }
}
