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

    /** The beat of a lease that has ended, but whose row must stay until the last of its tables is free. */
    private static final long ENDED = -1;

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
            if (sql.execute("UPDATE leases SET beat = beat + 1 WHERE id = ? AND beat > ?", id, ENDED) == 0) {
                throw new Lost();
            }
            return work.apply(sql);
        });
    }

    /** Renews this lease, and looks at the others. */
    void beat() {
        looks = inTransaction(Lease::beats).stream()
                .collect(Collectors.toMap(beat -> beat, beat -> looks.getOrDefault(beat, 0) + 1));
    }

    private static List<Beat> beats(Handle sql) {
        return sql.select("SELECT id, address, beat FROM leases")
                .map((row, context) -> new Beat(row.getString(1), row.getString(2), row.getLong(3)))
                .list();
    }

    /** Ends the dead leases, which leaves their tables without an owner. */
    void endTheDead() {
        looks.forEach((beat, times) -> {
            // Only one process can be at an address, so any earlier lease of this one is dead.
            boolean isEarlier = beat.address.equals(address) && !beat.lease.equals(id);
            if (isEarlier || beat.number == ENDED || times > LOOKS_AT_A_DEAD_LEASE) {
                database.useTransaction(sql -> endIfUnchanged(sql, beat));
            }
        });
    }

    /**
     * It waits for no lock, and what it passes over is left for the next time. The lease may be locked by its process's
     * last transaction, and one of its tables by an operator.
     */
    private static void endIfUnchanged(Handle sql, Beat beat) {
        if (sql.execute("""
                UPDATE leases SET beat = ?, address = '' WHERE id IN (
                    SELECT id FROM leases WHERE id = ? AND beat = ? <unlessLocked>)""", ENDED, beat.lease, beat.number) == 1) {
            sql.execute(
                    "UPDATE game_tables SET lease = NULL WHERE id IN (SELECT id FROM game_tables WHERE lease = ? <unlessLocked>)",
                    beat.lease);
            sql.execute(
                    "DELETE FROM leases WHERE id = ? AND NOT EXISTS (SELECT 1 FROM game_tables WHERE lease = ?)",
                    beat.lease,
                    beat.lease);
        }
    }

    List<String> tablesWithoutAnOwner(int most) {
        return database.withHandle(
                sql -> sql.select("SELECT id FROM game_tables WHERE is_open AND lease IS NULL LIMIT ?", most)
                        .mapTo(String.class)
                        .list());
    }

    /** Returns those of the tables that are open and this process's, now that it has claimed the free ones. */
    List<String> claim(List<String> tables) {
        return inTransaction(sql -> tables.stream()
                .filter(table -> claimIfFree(sql, table) || isOwn(sql, table))
                .toList());
    }

    private boolean claimIfFree(Handle sql, String table) {
        return sql.execute("""
                UPDATE game_tables SET lease = ? WHERE id IN (
                    SELECT id FROM game_tables WHERE id = ? AND is_open AND lease IS NULL <unlessLocked>)""", id, table) == 1;
    }

    private boolean isOwn(Handle sql, String table) {
        return sql.select("SELECT count(*) FROM game_tables WHERE id = ? AND is_open AND lease = ?", table, id)
                        .mapTo(int.class)
                        .one()
                == 1;
    }

    void end() {
        database.useTransaction(sql ->
                beats(sql).stream().filter(beat -> beat.lease.equals(id)).forEach(own -> endIfUnchanged(sql, own)));
    }
}
