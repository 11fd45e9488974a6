package example.tables;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/**
 * A pool on SQLite or PostgreSQL with its schema up to date, and all in which the two differ. On either, a commit is on
 * the disk when it returns. A query that ends with {@code <unlessLocked>} locks its rows, and passes over those that
 * another transaction holds. With {@code <failIfLocked>} it fails at once if there are any.
 */
final class Database implements AutoCloseable {
    static final String FILE = "hwatu.db";

    /** A process whose transaction lasts so long has lost its lease by then, or is about to. */
    private static final int LONGEST_TRANSACTION_SECONDS = 5;

    /** All of a process's tables stand still while it waits for a lock. */
    private static final int LONGEST_WAIT_FOR_A_LOCK_MILLIS = 250;

    /** It tells this server's sessions from an operator's. */
    private static final String APPLICATION = "hwatu-tables";

    final Jdbi jdbi;

    private final HikariDataSource pool;
    private final boolean isShared;

    private Database(HikariConfig config, boolean isShared, String... migrations) {
        // A migration may take any time, so it has a connection of its own, without the pool's timeouts.
        Flyway.configure()
                .dataSource(config.getJdbcUrl(), null, null)
                .locations(migrations)
                .lockRetryCount(-1)
                .load()
                .migrate();
        config.setConnectionTimeout(3_000);
        config.setValidationTimeout(1_000);
        this.isShared = isShared;
        this.pool = new HikariDataSource(config);
        this.jdbi = Jdbi.create(pool)
                .define("unlessLocked", isShared ? "FOR NO KEY UPDATE SKIP LOCKED" : "")
                .define("failIfLocked", isShared ? "FOR NO KEY UPDATE NOWAIT" : "");
    }

    static Database embedded(Path folder) throws IOException {
        Path file = folder.resolve(FILE);
        if (!Files.exists(file)) {
            // It holds every hand, and only its owner can read a temporary file.
            Files.move(Files.createTempFile(folder, "hwatu", null), file);
        }
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl("jdbc:sqlite:" + file.toUri());
        config.addDataSourceProperty("journal_mode", "WAL");
        config.addDataSourceProperty("synchronous", "FULL");
        config.addDataSourceProperty("transaction_mode", "IMMEDIATE");
        config.addDataSourceProperty("busy_timeout", "10000");
        config.addDataSourceProperty("foreign_keys", "true");
        return new Database(config, false, "db/migration");
    }

    static Database shared(String url) {
        if (!url.startsWith("jdbc:postgresql:")) {
            throw new IllegalArgumentException(
                    "the database must be a URL such as jdbc:postgresql://localhost/hwatu?user=hwatu");
        }
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(url);
        config.addDataSourceProperty("reWriteBatchedInserts", "true");
        config.addDataSourceProperty("socketTimeout", String.valueOf(LONGEST_TRANSACTION_SECONDS));
        config.setConnectionInitSql(
                "SET application_name = '" + APPLICATION + "'; SET lock_timeout = " + LONGEST_WAIT_FOR_A_LOCK_MILLIS);
        return new Database(config, true, "db/migration", "db/postgresql");
    }

    /**
     * Runs a transaction while no process runs another of these, so that what it counts is still so when it writes. The
     * callers in this process wait here, where they hold no connection.
     */
    synchronized void oneAtATime(Consumer<Handle> work) {
        jdbi.useTransaction(sql -> {
            if (isShared) {
                sql.execute("SET LOCAL lock_timeout = '3s'");
                sql.execute("SELECT pg_advisory_xact_lock(hashtext(?))", APPLICATION);
            }
            work.accept(sql);
        });
    }

    /**
     * A process that freezes, or whose network goes silent, leaves its transaction open with all its locks. Before
     * version 17, PostgreSQL has no timeout that ends one in the middle of a statement.
     */
    void endStuckTransactions() {
        if (isShared) {
            jdbi.useHandle(sql -> sql.execute("""
                    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                    WHERE datname = current_database() AND usename = session_user AND application_name = ?
                        AND xact_start < now() - make_interval(secs => ?)""", APPLICATION, LONGEST_TRANSACTION_SECONDS));
        }
    }

    /** After this, SQLite's one file has all the data, and may be copied alone. */
    @Override
    public void close() {
        try (pool) {
            if (!isShared) {
                jdbi.useHandle(sql -> sql.execute("PRAGMA wal_checkpoint(TRUNCATE)"));
            }
        }
    }
}
