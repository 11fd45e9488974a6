package example.tables;

import static example.tables.Guest.await;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.room.MessageKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How the server stops, and how it starts again. */
class RestartTest {
    @TempDir
    Path folder;

    @Test
    void peopleWhoComeBackLateStillGetTheirTimeToWrite() throws IOException, InterruptedException {
        Guest.Invitation table;
        try (TableServer first = GuardsTest.server(folder, "betweenRounds=0", "timeForTexts=600000")) {
            table = Guest.openTable(first.port(), "game=matgo&bots=1&opening=0&stand-in=0");
            Guest silent = new Guest(table.table(), table.tokens().get(0), Guest::watch).join(first.port());
            await("the host has committed", () -> silent.has(message -> message.kind() == MessageKind.COMMITTED));
        }
        try (TableServer second = GuardsTest.server(folder, "timeForTexts=3000")) {
            await("it is adopted", () -> Books.in(folder).number("SELECT count(lease) FROM game_tables") == 1);
            Thread.sleep(3_100);
            Guest late = new Guest(table.table(), table.tokens().get(0), Guest::watch).join(second.port());
            await("it is back", () -> !late.presents.isEmpty());
            Thread.sleep(200);
            late.send("text mine");

            await("the cards are dealt", () -> late.has(message -> message.kind() == MessageKind.DEALT));
            assertThat(late.messages).anyMatch(message -> message.kind() == MessageKind.TEXT_ADDED);
        }
    }

    @Test
    void afterACleanStopTheOneFileHasEverything(@TempDir Path copy) throws IOException {
        try (Program server = Program.server(folder, 0)) {
            Guest.newPlayer(server.port(), "Ann");
            server.signal("TERM");
            server.awaitLine("Stopped cleanly", 1);
        }
        Files.copy(folder.resolve(Database.FILE), copy.resolve(Database.FILE));

        assertThat(Books.in(copy).texts("SELECT name FROM players")).containsExactly("Ann");
    }

    @Test
    void aMigrationMayOutlastEveryTimeoutOfThePool() throws IOException, InterruptedException {
        try (Postgres postgres = new Postgres()) {
            String url = postgres.newDatabase();
            Flyway.configure().dataSource(url, null, null).target("1").load().migrate();
            Books books = new Books(Jdbi.create(url));
            try (Handle operator = books.database().open().begin();
                    Program one = Program.server(folder, 0, "--database=" + url);
                    Program other = Program.server(folder, 0, "--database=" + url)) {
                operator.execute("LOCK TABLE seats");
                await("a migration waits", () -> books.number("SELECT count(*) FROM pg_locks WHERE NOT granted") > 0);
                Thread.sleep(6_000);
                operator.commit();

                assertThat(Set.of(one.port(), other.port())).hasSize(2);
                assertThat(List.of(one, other))
                        .allSatisfy(server -> assertThat(server.printed).hasSize(1));
            }
        }
    }

    @Test
    void endingALeaseReadsNoClosedTable() throws IOException {
        try (Postgres postgres = new Postgres();
                Database database = Database.shared(postgres.newDatabase())) {
            Books books = new Books(database.jdbi);
            books.change(
                    "INSERT INTO game_tables SELECT n, NULL, 'matgo', 1, FALSE, NULL, '', 0 FROM generate_series(1, 20000) n");
            books.change("ANALYZE game_tables");
            books.change("INSERT INTO leases VALUES ('dead', '', 0)");

            long scans = database.jdbi.inTransaction(sql -> {
                String seen = "SELECT seq_scan FROM pg_stat_xact_user_tables WHERE relname = 'game_tables'";
                long before = sql.select(seen).mapTo(long.class).one();
                sql.execute("DELETE FROM leases");
                return sql.select(seen).mapTo(long.class).one() - before;
            });
            assertThat(scans).isZero();
        }
    }
}
