package example.tables;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/**
 * One process's hold on its tables. Every write renews the lease in the same transaction, so a process that has lost
 * its lease can write nothing. No clocks are compared: another process takes a lease to be dead once it has looked at
 * it a number of times, a second apart, and seen no renewal.
 */
final class Lease {
    private static final int LOOKS_AT_A_DEAD_LEASE = 5;

    final String id = Secrets.id();

    private final Jdbi database;
    private final String address;
    private Map<Beat, Integer> looks = Map.of();

    private record Beat(String lease, String address, long number) {}

    /** Another process has taken this one for dead. */
    static final class Lost extends RuntimeException {
        private static final long serialVersionUID = 1;

        Lost() {
            super("the lease has run out");
        }
    }

    Lease(Jdbi database, String address) {
        this.database = database;
        this.address = address;
        database.useHandle(sql -> sql.execute("INSERT INTO leases VALUES (?, ?, 0)", id, address));
    }

    void useTransaction(Consumer<Handle> work) {
        inTransaction(sql -> {
            work.accept(sql);
            return sql;
        });
    }

    <T> T inTransaction(Function<Handle, T> work) {
        return database.inTransaction(sql -> {
            if (sql.execute("UPDATE leases SET beat = beat + 1 WHERE id = ?", id) == 0) {
                throw new Lost();
            }
            return work.apply(sql);
        });
    }

    /** Renews this lease, and looks at the others. */
    void beat() {
        List<Beat> beats = inTransaction(sql -> sql.select("SELECT id, address, beat FROM leases")
                .map((row, context) -> new Beat(row.getString(1), row.getString(2), row.getLong(3)))
                .list());
        looks = beats.stream().collect(Collectors.toMap(beat -> beat, beat -> looks.getOrDefault(beat, 0) + 1));
    }

    /**
     * Ends the dead leases, which leaves their tables without an owner. One that is still locked by its process's last
     * transaction is left for the next time, so that this process never waits for it.
     */
    void endTheDead() {
        looks.forEach((beat, times) -> {
            // Only one process can be at an address, so any earlier lease of this one is dead.
            boolean isEarlier = beat.address.equals(address) && !beat.lease.equals(id);
            if (isEarlier || times > LOOKS_AT_A_DEAD_LEASE) {
                database.useHandle(sql -> sql.execute(
                        "DELETE FROM leases WHERE id IN (SELECT id FROM leases WHERE id = ? AND beat = ? <unlessLocked>)",
                        beat.lease,
                        beat.number));
            }
        });
    }

    List<String> tablesWithoutAnOwner(int most) {
        return database.withHandle(
                sql -> sql.select("SELECT id FROM game_tables WHERE is_open AND lease IS NULL LIMIT ?", most)
                        .mapTo(String.class)
                        .list());
    }

    /** Returns those of the tables that were open and free, and are this process's now. */
    List<String> claim(List<String> tables) {
        return inTransaction(sql -> tables.stream()
                .filter(table -> sql.execute("""
                                UPDATE game_tables SET lease = ? WHERE id IN (
                                    SELECT id FROM game_tables WHERE id = ? AND is_open AND (lease IS NULL OR lease = ?) <unlessLocked>)""", id, table, id) == 1)
                .toList());
    }

    void end() {
        database.useHandle(sql -> sql.execute("DELETE FROM leases WHERE id = ?", id));
    }
}
