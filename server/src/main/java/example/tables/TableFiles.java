package example.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.hwatu.room.Room;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One table's folder: its tokens, its journal, and the record of each round. Every write is on the disk when it returns. */
final class TableFiles {
    /** Past this size the journal is replaced by the room's own, which has only the last two rounds. */
    private static final long LONGEST_JOURNAL = 100_000;

    private final Path folder;
    private final Path journal;

    /** After a write that failed, the disk may have lost more than that write, so the next one stores the journal anew. */
    private boolean lastWriteFailed;

    TableFiles(Path folder) {
        this.folder = folder;
        this.journal = folder.resolve("journal");
    }

    /** A crash while a table was being made leaves a folder without a journal. Nobody has had its tokens. */
    boolean hasJournal() {
        return Files.exists(journal);
    }

    void create(Room room, List<String> tokens) throws IOException {
        Files.createDirectory(folder);
        replace(folder.resolve("tokens"), String.join("\n", tokens) + "\n");
        replace(journal, room.journal());
        force(folder.resolve(".."));
    }

    /** Blank lines and a byte order mark, which an editor may leave, are no tokens. */
    List<String> readTokens(int seats) throws IOException {
        List<String> tokens = List.of(Files.readString(folder.resolve("tokens"))
                .replace("\uFEFF", "")
                .strip()
                .split("\\s+"));
        if (tokens.size() != seats || Set.copyOf(tokens).size() != seats) {
            throw new IOException("its file of tokens must have another token for each of its " + seats + " seats");
        }
        return tokens;
    }

    Room readRoom() throws IOException {
        // A journal is ASCII, and this way any other byte is reported with its line.
        Room room = Room.restore(new String(Files.readAllBytes(journal), UTF_8));
        room.warnings().forEach(warning -> System.err.println(journal + ": " + warning));

        return room;
    }

    /** Stores what an input has added. */
    void store(Room before, Room after) throws IOException {
        boolean beginsARound = after.roundNumber() > before.roundNumber();
        if (beginsARound) {
            archive(before);
        }
        boolean mayAppend = !lastWriteFailed && !(beginsARound && Files.size(journal) > LONGEST_JOURNAL);
        lastWriteFailed = true;
        if (mayAppend) {
            try (FileChannel file = FileChannel.open(journal, StandardOpenOption.APPEND)) {
                write(file, after.journalSince(before.inputNumber()));
            }
        } else {
            replace(journal, after.journal());
        }
        lastWriteFailed = false;
    }

    /** Keeps the record of a round that is over. It is called again after a restart and before the next round, so a crash can't lose one. */
    void archive(Room room) throws IOException {
        Optional<RoundRecord> record = room.record();
        Path file = folder.resolve("round-" + room.roundNumber() + ".hwatu");
        if (record.isPresent() && !Files.exists(file)) {
            replace(file, Records.writeSealed(record.get()));
        }
    }

    /** A crash leaves the old file or the new one. Only its owner can read a temporary file. */
    private void replace(Path target, String text) throws IOException {
        Path draft = Files.createTempFile(folder, "draft", null);
        try {
            try (FileChannel file = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                write(file, text);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
        force(folder);
    }

    private static void write(FileChannel file, String text) throws IOException {
        for (ByteBuffer bytes = UTF_8.encode(text); bytes.hasRemaining(); ) {
            file.write(bytes);
        }
        file.force(false);
    }

    /** Windows can't open a folder to force it. */
    private static void force(Path folder) throws IOException {
        if (!System.getProperty("os.name").startsWith("Windows")) {
            try (FileChannel entries = FileChannel.open(folder)) {
                entries.force(true);
            }
        }
    }
}
