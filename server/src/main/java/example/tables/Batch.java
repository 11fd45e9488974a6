package example.tables;

import io.github.hwatu.room.Room;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

/**
 * What any number of tables have done since the last commit. Each table's part is stored whole or not at all, and its
 * clients are told only once it is stored.
 */
final class Batch {
    private final Map<String, Part> parts = new LinkedHashMap<>();

    private record Input(String table, long number, String lines) {}

    static final class Part {
        private final String table;
        private final List<Input> inputs = new ArrayList<>();
        private final List<Consumer<Handle>> writes = new ArrayList<>();
        private final List<Runnable> replies = new ArrayList<>();

        private Part(String table) {
            this.table = table;
        }

        void addInput(Room before, Room after) {
            inputs.add(new Input(table, after.inputNumber(), after.journalSince(before.inputNumber())));
        }

        void write(Consumer<Handle> write) {
            writes.add(write);
        }

        void afterCommit(Runnable reply) {
            replies.add(reply);
        }
    }

    Part of(String table) {
        return parts.computeIfAbsent(table, Part::new);
    }

    List<String> tables() {
        return List.copyOf(parts.keySet());
    }

    boolean hasUnstored(String table) {
        Part part = parts.get(table);
        return part != null && !(part.inputs.isEmpty() && part.writes.isEmpty());
    }

    /** Stores these tables' parts in one transaction. */
    void store(List<String> tables, Lease lease) {
        List<Part> unstored =
                tables.stream().filter(this::hasUnstored).map(this::of).toList();
        if (unstored.isEmpty()) {
            return;
        }
        lease.useTransaction(sql -> {
            try (PreparedBatch rows = sql.prepareBatch("INSERT INTO inputs VALUES (?, ?, ?)")) {
                for (Part part : unstored) {
                    part.inputs.forEach(input -> rows.add(input.table, input.number, input.lines));
                    part.writes.forEach(write -> write.accept(sql));
                }
                rows.execute();
            }
        });
        for (Part part : unstored) {
            part.inputs.clear();
            part.writes.clear();
        }
    }

    /** Sends what waited for the table's part to be stored. */
    void reply(String table) {
        List<Runnable> replies = of(table).replies;
        discard(table);
        replies.forEach(Runnable::run);
    }

    void discard(String table) {
        parts.remove(table);
    }
}
