package example.tables;

import static example.tables.Guest.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.hwatu.room.Room;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The frozen databases have the schema V1. The server of 1.2.0 was killed in the third round of a table of Go-Stop with
 * a fourth player waiting, of a table of ppong, and of a private table with a bot. Another table had closed. Each
 * {@code answers.json} has the tokens, and what that server last said of them.
 */
class StoredDatabaseTest {
    private static final Path FROZEN = Path.of("src/test/resources/frozen/database-1");
    private static final int ROUND_IN_PLAY = 3;
    private static final String NO_TEXTS = "-DtimeForTexts=0";

    @TempDir
    Path folder;

    @Test
    void anEmbeddedDatabaseOpensWholeAndItsRoundsPlayOn() throws IOException {
        for (String file : List.of("hwatu.db", "hwatu.db-wal")) {
            Files.copy(FROZEN.resolve("sqlite").resolve(file), folder.resolve(file));
        }

        try (Program server = Program.server(folder, 0, NO_TEXTS)) {
            assertOpensWholeAndPlaysOn("sqlite", server.port(), Books.in(folder));
        }
    }

    @Test
    void soDoesASharedOne() throws IOException, SQLException {
        String dump = Files.readString(FROZEN.resolve("postgresql/hwatu.sql"));
        try (Postgres postgres = new Postgres()) {
            String url = postgres.newDatabase();
            Jdbi.create(url).useHandle(sql -> {
                try (Statement restore = sql.getConnection().createStatement()) {
                    restore.execute(dump);
                }
            });

            try (Program server = Program.server(folder, 0, NO_TEXTS, "--database=" + url)) {
                assertOpensWholeAndPlaysOn("postgresql", server.port(), new Books(Jdbi.create(url)));
            }
        }
    }

    private static void assertOpensWholeAndPlaysOn(String database, int port, Books books) throws IOException {
        JsonNode then = new ObjectMapper()
                .readTree(FROZEN.resolve(database).resolve("answers.json").toFile());
        assertAnswersAsItDid(then, port);
        books.assertAddsUp();
        await(
                "the killed server's lease has ended",
                () -> books.texts("SELECT address FROM leases").equals(List.of("ws://127.0.0.1:" + port)));

        List<Guest> guests = guestsOf(then);
        List<String> tables = books.texts("SELECT id FROM game_tables WHERE is_open");
        assertThat(tables).hasSize(3).allMatch(table -> books.archive(table).size() == ROUND_IN_PLAY - 1);
        guests.forEach(guest -> guest.join(port));
        for (Guest guest : guests) {
            await("a later round ends", () -> guest.ends().stream().anyMatch(end -> end.roundNumber() > ROUND_IN_PLAY));
        }

        books.assertAddsUp();
        for (String table : tables) {
            assertThat(Room.restore(books.journal(table)).roundNumber()).isGreaterThan(ROUND_IN_PLAY);
            assertThat(books.archive(table).subList(0, ROUND_IN_PLAY))
                    .allMatch(record ->
                            record.round().isOver() && record.wrongResult().isEmpty());
        }
    }

    private static void assertAnswersAsItDid(JsonNode then, int port) {
        assertKeeps(Guest.json(port, "GET /lobby", ""), then.get("lobby"));
        for (JsonNode player : then.get("players")) {
            String token = player.get("token").asText();
            assertKeeps(Guest.json(port, "GET /players/me", token), player.get("account"));
            assertKeeps(Guest.json(port, "GET /players/me/rounds", token), player.get("rounds"));
        }
    }

    /** An object may gain keys. */
    private static void assertKeeps(JsonNode now, JsonNode then) {
        if (then.isObject()) {
            then.properties().forEach(key -> assertKeeps(now.path(key.getKey()), key.getValue()));
        } else if (then.isArray()) {
            assertThat(now).hasSameSizeAs(then);
            for (int i = 0; i < then.size(); i++) {
                assertKeeps(now.get(i), then.get(i));
            }
        } else {
            assertThat(now).isEqualTo(then);
        }
    }

    private static List<Guest> guestsOf(JsonNode then) {
        List<Guest> guests = new ArrayList<>();
        guests.add(new Guest(
                then.at("/private/table").asText(), then.at("/private/token").asText(), Guest::play));
        for (JsonNode player : then.get("players")) {
            JsonNode table = player.at("/account/table");
            if (!table.isNull()) {
                guests.add(new Guest(table.asText(), player.get("token").asText(), Guest::play));
            }
        }
        return guests;
    }
}
