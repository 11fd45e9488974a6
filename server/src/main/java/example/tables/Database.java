package example.tables;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.flywaydb.core.Flyway;

/**
 * Opens a pool on SQLite or PostgreSQL, and brings the schema up to date. On either, a commit is on the disk when it
 * returns.
 */
final class Database {
    static final String FILE = "hwatu.db";

    private Database() {}

    static HikariDataSource embedded(Path folder) throws IOException {
        Path file = folder.resolve(FILE);
        if (!Files.exists(file)) {
            // It holds every hand, and only its owner can read a temporary file.
            Files.move(Files.createTempFile(folder, "hwatu", null), file);
        }
        HikariConfig pool = new HikariConfig();
        pool.setJdbcUrl("jdbc:sqlite:" + file.toUri());
        pool.addDataSourceProperty("journal_mode", "WAL");
        pool.addDataSourceProperty("synchronous", "FULL");
        pool.addDataSourceProperty("transaction_mode", "IMMEDIATE");
        pool.addDataSourceProperty("busy_timeout", "10000");
        pool.addDataSourceProperty("foreign_keys", "true");
        return open(pool);
    }

    static HikariDataSource shared(String url) {
        if (!url.startsWith("jdbc:postgresql:")) {
            throw new IllegalArgumentException(
                    "the database must be a URL such as jdbc:postgresql://localhost/hwatu?user=hwatu");
        }
        HikariConfig pool = new HikariConfig();
        pool.setJdbcUrl(url);
        pool.addDataSourceProperty("reWriteBatchedInserts", "true");
        pool.addDataSourceProperty("socketTimeout", "30");
        // A process that freezes inside a transaction must not keep its lease locked against the one that takes over.
        pool.setConnectionInitSql("SET idle_in_transaction_session_timeout = '5s'");
        return open(pool);
    }

    private static HikariDataSource open(HikariConfig pool) {
        pool.setConnectionTimeout(3_000);
        HikariDataSource source = new HikariDataSource(pool);
        Flyway.configure().dataSource(source).load().migrate();
        return source;
    }
}
