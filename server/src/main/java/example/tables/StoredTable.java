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
        List<Sitter> rowsLeft = new ArrayList<>(sitters);
        rowsLeft.removeIf(sitter -> isOfTheLobby && !sitter.isSeated() && sitter.player.isPresent());
        List<Occupant> peopleLeft = new ArrayList<>();
        for (Occupant occupant : room.occupants()) {
            Optional<Sitter> own = rowsLeft.stream()
                    .filter(sitter ->
                            sitter.occupant == occupant.id() && (!isOfTheLobby || isThePlayer(occupant, sitter)))
                    .findFirst();
            own.ifPresent(rowsLeft::remove);
            if (own.isEmpty() && !room.bots().contains(room.seatOf(occupant.id()))) {
                peopleLeft.add(occupant);
            }
        }
        if (!rowsLeft.isEmpty() || !peopleLeft.isEmpty()) {
            throw new IllegalStateException("its seats don't fit its room. Only the room has " + peopleLeft
                    + ", and only the rows of seats have " + rowsLeft);
        }
    }

    private static boolean isThePlayer(Occupant occupant, Sitter sitter) {
        return sitter.buyIn == occupant.purse()
                && sitter.player.map(Sitter.Player::name).equals(Optional.of(occupant.name()));
    }
}
