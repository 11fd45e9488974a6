package example.tables;

import static example.tables.Guest.await;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.room.Room;
import io.github.hwatu.text.Records;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The frozen folder was left by the server of 1.1.0, which was killed with a round in play at each table. */
class OldFolderTest {
    private static final Path FROZEN = Path.of("src/test/resources/frozen/folder-1");

    /** A guest that catches up answers every old question too. */
    private static final String OLD_ANSWERS = "framesASecond=1000";

    @TempDir
    Path folder;

    private List<Path> tables;

    @BeforeEach
    void copyTheFolder() throws IOException {
        try (Stream<Path> files = Files.walk(FROZEN)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, folder.resolve(FROZEN.relativize(file).toString()));
            }
        }
        try (Stream<Path> entries = Files.list(folder)) {
            tables = entries.sorted().toList();
        }
    }

    private static String id(Path table) {
        return table.getFileName().toString();
    }

    @Test
    void everyTableIsTakenInOnceAndWholeAndItsTokensPlayOn() throws IOException {
        assertThat(tables).hasSize(2);
        for (int starts = 0; starts < 2; starts++) {
            try (TableServer server = GuardsTest.server(folder, "betweenRounds=0", "timeForTexts=0", OLD_ANSWERS)) {
                for (Path table : tables) {
                    int before = Books.in(folder).archive(id(table)).size();
                    Guest player = new Guest(
                                    id(table),
                                    Files.readAllLines(table.resolve("tokens")).get(0),
                                    Guest::play)
                            .join(server.port());
                    await(
                            "another round ends",
                            () -> player.ends().stream().anyMatch(end -> end.roundNumber() > before));
                    player.drop();
                    assertThat(player.messages)
                            .allMatch(message -> message.viewer().equals(OptionalInt.of(0)));
                }
            }
        }
        for (Path table : tables) {
            Books books = Books.in(folder);
            assertThat(books.journal(id(table))).startsWith(Files.readString(table.resolve("journal")));
            assertThat(books.archive(id(table)))
                    .startsWith(Records.read(Files.readString(table.resolve("round-1.hwatu"))))
                    .hasSizeGreaterThan(2)
                    .last()
                    .isNotEqualTo(books.archive(id(table)).get(0));
            assertThat(Room.restore(books.journal(id(table))).roundNumber()).isGreaterThan(2);
            assertThat(table.resolve("journal"))
                    .hasSameBinaryContentAs(FROZEN.resolve(id(table)).resolve("journal"));
        }
    }

    @Test
    void aDamagedTableStaysOutUntilItIsMendedAndATornOneGoesOn() throws IOException {
        Path tokens = tables.get(0).resolve("tokens");
        String whole = Files.readString(tokens);
        Files.writeString(tokens, whole.substring(whole.indexOf('\n')));
        Files.writeString(tables.get(1).resolve("journal"), "+99 17 move 0 pl\0\0", StandardOpenOption.APPEND);
        GuardsTest.server(folder).close();
        assertThat(Books.in(folder).texts("SELECT id FROM game_tables")).containsExactly(id(tables.get(1)));

        Files.writeString(tokens, "\uFEFF\r\n" + whole);
        try (TableServer server = GuardsTest.server(folder, OLD_ANSWERS)) {
            for (Path table : tables) {
                Guest player = new Guest(
                                id(table),
                                Files.readAllLines(FROZEN.resolve(id(table)).resolve("tokens"))
                                        .get(0),
                                Guest::play)
                        .join(server.port());
                await("the round in play ends", () -> player.ends().stream().anyMatch(end -> end.roundNumber() == 2));
                assertThat(Room.restore(Books.in(folder).journal(id(table))).roundNumber())
                        .isGreaterThan(1);
            }
        }
    }
}
