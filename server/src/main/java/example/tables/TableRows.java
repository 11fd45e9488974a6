package example.tables;

import io.github.hwatu.room.Movement;
import io.github.hwatu.room.MovementKind;
import io.github.hwatu.room.Occupant;
import io.github.hwatu.room.Room;
import io.github.hwatu.text.Records;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** One table in the database. */
record TableRows(String id) {
    /**
     * Returns false, and stores nothing, if there has ever been a table with this id. The tokens are in the order of
     * the seats.
     */
    boolean create(Handle sql, Room room, String journal, Optional<String> openedBy, List<String> tokens) {
        int made = sql.execute(
                "INSERT INTO game_tables VALUES (?, ?, ?, ?, TRUE, NULL, ?, ?) ON CONFLICT DO NOTHING",
                id,
                openedBy,
                room.rules().game(),
                Seating.stake(room),
                room.journal(),
                room.inputNumber());
        if (made == 0) {
            return false;
        }
        sql.execute("INSERT INTO inputs VALUES (?, ?, ?)", id, room.inputNumber(), journal);
        for (int seat = 0; seat < tokens.size(); seat++) {
            sql.execute(
                    "INSERT INTO seats VALUES (?, ?, NULL, ?, 0, FALSE)",
                    id,
                    Secrets.hash(tokens.get(seat)),
                    room.occupants().get(seat).id());
        }
        return true;
    }

    /**
     * Reads only the last rounds, however long the table has been open.
     *
     * @throws RuntimeException with the cause, if the rows are damaged
     */
    StoredTable load(Handle sql) {
        record Row(String journal, long input, boolean isOfTheLobby) {}
        Row table = sql.select("SELECT journal, journal_input, opened_by FROM game_tables WHERE id = ?", id)
                .map((row, context) -> new Row(row.getString(1), row.getLong(2), row.getString(3) != null))
                .one();
        List<Sitter> sitters = sql.select(
                        "SELECT s.token_hash, s.occupant, s.purse, p.name, p.id FROM seats s LEFT JOIN players p ON p.id = s.player WHERE s.table_id = ? AND NOT s.has_left",
                        id)
                .map((row, context) -> new Sitter(
                        row.getString(1),
                        row.getString(5) == null
                                ? Optional.empty()
                                : Optional.of(new Sitter.Player(row.getString(5), row.getString(4))),
                        row.getLong(2),
                        row.getLong(3)))
                .list();
        return new StoredTable(restore(sql, table.journal, table.input), table.isOfTheLobby, sitters);
    }

    /**
     * A room drops a last line that is cut, since a file can be torn by a crash. A row is stored whole or not at all,
     * so here that line was acknowledged, and has been damaged since.
     */
    private Room restore(Handle sql, String shortJournal, long itsInput) {
        record Input(long number, String lines) {}
        // The first row is left out, since it has all that came before the table was stored, however that was torn.
        List<Input> inputs = sql.select("""
                        SELECT number, lines FROM inputs
                        WHERE table_id = ? AND number >= ? AND number > (SELECT min(number) FROM inputs WHERE table_id = ?)
                        ORDER BY number""", id, itsInput, id)
                .map((row, context) -> new Input(row.getLong(1), row.getString(2)))
                .list();
        Room room = Room.restore(shortJournal
                + inputs.stream()
                        .filter(input -> input.number > itsInput)
                        .map(Input::lines)
                        .collect(Collectors.joining()));
        long last = inputs.isEmpty() ? itsInput : inputs.get(inputs.size() - 1).number;
        boolean isWhole = room.inputNumber() == last
                && (inputs.isEmpty()
                        || room.journalSince(last - 1)
                                .strip()
                                .equals(inputs.get(inputs.size() - 1).lines.strip()));
        if (!isWhole) {
            throw new IllegalStateException("its input " + last + " is cut or damaged");
        }
        return room;
    }

    /**
     * The address of the process that owns the table. It is empty text for an open table without an owner, and absent
     * if no open table has this id.
     */
    Optional<String> owner(Handle sql) {
        return sql.select(
                        "SELECT coalesce(l.address, '') FROM game_tables t LEFT JOIN leases l ON l.id = t.lease WHERE t.id = ? AND t.is_open",
                        id)
                .mapTo(String.class)
                .findOne();
    }

    void archive(Handle sql, int round, String sealed) {
        sql.execute("INSERT INTO rounds VALUES (?, ?, ?)", id, round, sealed);
    }

    /** The writes for the round that has just ended. The key of the archive refuses to take a round twice. */
    Consumer<Handle> endOfRound(Room room, List<Movement> movements, List<Sitter> sitters) {
        Map<Long, String> players = new HashMap<>();
        sitters.forEach(sitter -> sitter.player.ifPresent(player -> players.put(sitter.occupant, player.id())));
        long now = System.currentTimeMillis();
        return sql -> {
            archive(sql, room.roundNumber(), Records.writeSealed(room.record().orElseThrow()));
            for (Occupant occupant : room.occupants()) {
                List<Movement> own = movements.stream()
                        .filter(movement -> movement.occupant() == occupant.id())
                        .toList();
                sql.execute(
                        "INSERT INTO ledger VALUES (?, ?, ?, ?, ?, ?, ?)",
                        id,
                        room.roundNumber(),
                        room.seatOf(occupant.id()),
                        Optional.ofNullable(players.get(occupant.id())),
                        now,
                        own.stream().mapToLong(Movement::coins).sum(),
                        -own.stream()
                                .filter(movement -> movement.kind() == MovementKind.COMMISSION)
                                .mapToLong(Movement::coins)
                                .sum());
            }
        };
    }

    /** Puts the room's short journal where {@link #load} starts from. */
    Consumer<Handle> shorten(Room room) {
        return sql -> sql.execute(
                "UPDATE game_tables SET journal = ?, journal_input = ? WHERE id = ?",
                room.journal(),
                room.inputNumber(),
                id);
    }

    /**
     * Books a movement of a player's purse. It is written together with its input, whose key refuses to be taken twice,
     * so the movement's own key is not needed.
     */
    Consumer<Handle> book(Movement movement) {
        return sql -> {
            int seats = switch (movement.kind()) {
                // These coins left the wallet at the buy-in, and have been in the seat's row since.
                case ARRIVAL ->
                    sql.select(
                                    "SELECT count(*) FROM seats WHERE table_id = ? AND occupant = ? AND purse = ?",
                                    id,
                                    movement.occupant(),
                                    movement.coins())
                            .mapTo(int.class)
                            .one();
                case DEPARTURE ->
                    sql.execute(
                            "UPDATE seats SET has_left = TRUE WHERE table_id = ? AND occupant = ? AND purse = ?",
                            id,
                            movement.occupant(),
                            -movement.coins());
                default ->
                    sql.execute(
                            "UPDATE seats SET purse = purse + ? WHERE table_id = ? AND occupant = ?",
                            movement.coins(),
                            id,
                            movement.occupant());
            };
            if (seats != 1) {
                throw new IllegalStateException("no one row of seats fits the room's " + movement);
            }
        };
    }

    Consumer<Handle> seated(Sitter sitter, long occupant) {
        return sql -> sql.execute(
                "UPDATE seats SET occupant = ? WHERE table_id = ? AND token_hash = ?", occupant, id, sitter.tokenHash);
    }

    /**
     * Frees a seat, and pays what is in its row: a leaver's purse, or the buy-in of somebody who was still waiting. It
     * returns false if the wallet is in use, and so must be paid later.
     */
    boolean cashOut(Handle sql, Sitter sitter) {
        sql.execute("UPDATE seats SET has_left = TRUE WHERE table_id = ? AND token_hash = ?", id, sitter.tokenHash);
        return Wallets.payLeavers(sql, id).contains(sitter.player.orElseThrow().id());
    }

    /**
     * Closes the table, if it is this lease's, and pays each purse back as its row has it. So a round in play is void.
     * All other rows are kept. It returns the players' names with their purses.
     */
    List<String> close(Handle sql, String lease) {
        if (sql.execute("UPDATE game_tables SET is_open = FALSE, lease = NULL WHERE id = ? AND lease = ?", id, lease)
                == 0) {
            return List.of();
        }
        List<String> purses = sql.select(
                        "SELECT p.name || ' ' || s.purse FROM seats s JOIN players p ON p.id = s.player WHERE s.table_id = ?",
                        id)
                .mapTo(String.class)
                .list();
        sql.execute("UPDATE seats SET has_left = TRUE WHERE table_id = ? AND player IS NOT NULL", id);
        Wallets.payLeavers(sql, id);
        return purses;
    }

    /** Fails at once, and not after a wait, if somebody else holds a row that the table may have to write. */
    void requireUnlocked(Handle sql) {
        sql.execute("SELECT 1 FROM game_tables WHERE id = ? <failIfLocked>", id);
        sql.execute("SELECT 1 FROM seats WHERE table_id = ? <failIfLocked>", id);
    }
}
