package example.tables;

import io.github.hwatu.room.Room;
import io.github.hwatu.table.Settlement;
import io.github.hwatu.text.Records;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;

/** One table in the database. */
record TableRows(String id) {
    record Stored(Room room, boolean isOfTheLobby, List<Sitter> sitters) {}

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
                    "INSERT INTO seats VALUES (?, ?, NULL, ?, 0)",
                    id,
                    Secrets.hash(tokens.get(seat)),
                    room.occupants().get(seat).id());
        }
        return true;
    }

    /** Reads only the last rounds, however long the table has been open. */
    Stored load(Handle sql) {
        record Row(String journal, long input, boolean isOfTheLobby) {}
        Row table = sql.select("SELECT journal, journal_input, opened_by FROM game_tables WHERE id = ?", id)
                .map((row, context) -> new Row(row.getString(1), row.getLong(2), row.getString(3) != null))
                .one();
        List<String> since = sql.select(
                        "SELECT lines FROM inputs WHERE table_id = ? AND number > ? ORDER BY number", id, table.input)
                .mapTo(String.class)
                .list();
        List<Sitter> sitters = sql.select(
                        "SELECT s.token_hash, s.occupant, s.purse, p.name, p.id FROM seats s LEFT JOIN players p ON p.id = s.player WHERE s.table_id = ?",
                        id)
                .map((row, context) -> new Sitter(
                        row.getString(1),
                        row.getString(5) == null
                                ? Optional.empty()
                                : Optional.of(new Sitter.Player(row.getString(5), row.getString(4))),
                        row.getLong(2),
                        row.getLong(3)))
                .list();
        return new Stored(Room.restore(table.journal + String.join("", since)), table.isOfTheLobby, sitters);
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
    Consumer<Handle> endOfRound(Room room, List<Sitter> sitters) {
        Map<Integer, String> players = new HashMap<>();
        sitters.forEach(sitter -> sitter.player.ifPresent(player -> players.put(sitter.seatIn(room), player.id())));
        long now = System.currentTimeMillis();
        List<Long> none = Collections.nCopies(room.rules().players(), 0L);
        List<Long> coins = room.settlement().map(Settlement::nets).orElse(none);
        List<Long> commissions = room.settlement().map(Settlement::commissions).orElse(none);
        return sql -> {
            archive(sql, room.roundNumber(), Records.writeSealed(room.record().orElseThrow()));
            for (int seat = 0; seat < coins.size(); seat++) {
                Optional<String> player = Optional.ofNullable(players.get(seat));
                sql.execute(
                        "INSERT INTO ledger VALUES (?, ?, ?, ?, ?, ?, ?)",
                        id,
                        room.roundNumber(),
                        seat,
                        player,
                        now,
                        coins.get(seat),
                        commissions.get(seat));
                if (player.isPresent()) {
                    sql.execute(
                            "UPDATE seats SET purse = ? WHERE player = ?",
                            room.occupants().get(seat).purse(),
                            player);
                }
            }
            sql.execute(
                    "UPDATE game_tables SET journal = ?, journal_input = ? WHERE id = ?",
                    room.journal(),
                    room.inputNumber(),
                    id);
        };
    }

    /** Moves the coins from the wallet to a new seat, or returns why not. */
    Optional<String> buyIn(Handle sql, Sitter sitter) {
        String player = sitter.player.orElseThrow().id();
        if (sql.execute(
                        "INSERT INTO seats VALUES (?, ?, ?, 0, ?) ON CONFLICT DO NOTHING",
                        id,
                        sitter.tokenHash,
                        player,
                        sitter.buyIn)
                == 0) {
            return Optional.of("you sit at another table");
        }
        if (sql.execute(
                        "UPDATE players SET wallet = wallet - ? WHERE id = ? AND wallet >= ?",
                        sitter.buyIn,
                        player,
                        sitter.buyIn)
                == 0) {
            sql.execute("DELETE FROM seats WHERE player = ?", player);
            return Optional.of("your wallet has less than that");
        }
        return Optional.empty();
    }

    Consumer<Handle> seated(Sitter sitter) {
        long occupant = sitter.occupant;
        return sql -> sql.execute(
                "UPDATE seats SET occupant = ? WHERE table_id = ? AND token_hash = ?", occupant, id, sitter.tokenHash);
    }

    Consumer<Handle> cashOut(Sitter sitter, long purse) {
        String player = sitter.player.orElseThrow().id();
        return sql -> {
            sql.execute("DELETE FROM seats WHERE player = ?", player);
            sql.execute("UPDATE players SET wallet = wallet + ? WHERE id = ?", purse, player);
        };
    }

    int close(Handle sql) {
        return sql.execute("UPDATE game_tables SET is_open = FALSE, lease = NULL WHERE id = ?", id);
    }
}
