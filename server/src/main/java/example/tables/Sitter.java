package example.tables;

import io.github.hwatu.game.Round;
import io.github.hwatu.room.Room;
import java.util.Optional;
import java.util.OptionalLong;

/** A person who has a token for a table: in a seat, or waiting for the next round. */
final class Sitter {
    /** No occupant of a room has this id. */
    static final long WAITING = 0;

    final String tokenHash;

    /** Empty at a private table, where nobody has a wallet. */
    final Optional<Player> player;

    /**
     * What they bring to their seat, or what their row had when it was loaded. The room has a seated person's purse.
     */
    final long buyIn;

    long occupant;
    Optional<Connection> client = Optional.empty();
    OptionalLong absentSince = OptionalLong.empty();

    record Player(String id, String name) {}

    Sitter(String tokenHash, Optional<Player> player, long occupant, long buyIn) {
        this.tokenHash = tokenHash;
        this.player = player;
        this.occupant = occupant;
        this.buyIn = buyIn;
    }

    boolean isSeated() {
        return occupant != WAITING;
    }

    boolean isConnected() {
        return client.filter(Connection::isOpen).isPresent();
    }

    @Override
    public String toString() {
        return "Seat[occupant " + occupant + ", " + player.map(Player::name).orElse("no player") + ", purse " + buyIn
                + "]";
    }

    /** A waiting person sees what a spectator does. */
    int seatIn(Room room) {
        return isSeated() ? room.seatOf(occupant) : Round.NO_SEAT;
    }
}
