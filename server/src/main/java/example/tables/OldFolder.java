package example.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.room.Room;
import io.github.hwatu.text.Records;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes in the tables that release 1.1.0 kept as files, each in one transaction and only once. It changes none of the
 * files.
 */
final class OldFolder {
    private static final Logger LOG = LoggerFactory.getLogger(OldFolder.class);
    private static final Pattern RECORD = Pattern.compile("round-([0-9]{1,9})\\.hwatu");

    private OldFolder() {}

    /**
     * A damaged table is left for its owner to mend, and the others are taken in. A table without a journal is skipped,
     * since nobody was ever given its tokens.
     */
    static void takeIn(Path folder, Jdbi database) throws IOException {
        for (Path table : entries(folder)) {
            TableRows rows = new TableRows(table.getFileName().toString());
            try {
                if (Files.exists(table.resolve("journal")) && !isKnown(rows, database)) {
                    takeIn(table, rows, database);
                }
            } catch (IOException | HwatuException failure) {
                LOG.warn("The table {} stays closed: {}", table, failure.getMessage());
            }
        }
    }

    private static boolean isKnown(TableRows rows, Jdbi database) {
        return database.withHandle(sql -> sql.select("SELECT 1 FROM game_tables WHERE id = ?", rows.id())
                .mapTo(int.class)
                .findOne()
                .isPresent());
    }

    private static void takeIn(Path table, TableRows rows, Jdbi database) throws IOException {
        // A journal is ASCII, and this way any other byte is reported with its line. A crash may have left zeros, which
        // SQL text can't hold.
        String journal = new String(Files.readAllBytes(table.resolve("journal")), UTF_8).replace("\0", "");
        Room room = Room.restore(journal);
        room.warnings().forEach(warning -> LOG.warn("{}: {}", table, warning));
        List<String> tokens = tokens(table, room.rules().players());
        Map<Integer, String> records = new TreeMap<>();
        room.record().ifPresent(record -> records.put(room.roundNumber(), Records.writeSealed(record)));
        for (Path file : entries(table)) {
            Matcher name = RECORD.matcher(file.getFileName().toString());
            if (name.matches()) {
                records.put(Integer.valueOf(name.group(1)), Files.readString(file));
            }
        }
        database.useTransaction(sql -> {
            if (rows.create(sql, room, journal, Optional.empty(), tokens)) {
                records.forEach((round, record) -> rows.archive(sql, round, record));
            }
        });
    }

    /** Blank lines and a byte order mark, which an editor may leave, are no tokens. */
    private static List<String> tokens(Path table, int seats) throws IOException {
        List<String> tokens = List.of(Files.readString(table.resolve("tokens"))
                .replace("\uFEFF", "")
                .strip()
                .split("\\s+"));
        if (tokens.size() != seats || Set.copyOf(tokens).size() != seats) {
            throw new IOException("its file of tokens must have another token for each of its " + seats + " seats");
        }
        return tokens;
    }

    private static List<Path> entries(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        }
    }
}
