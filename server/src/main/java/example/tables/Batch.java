package example.tables;

import io.github.hwatu.room.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

/**
 * What any number of tables have done since the last commit. It is stored whole or not at all, and the clients are told
 * only once it is stored.
 */
final class Batch {
    private record Input(String table, long number, String lines) {}

    private final List<Input> inputs = new ArrayList<>();
    private final List<Consumer<Handle>> writes = new ArrayList<>();
    private final List<Runnable> replies = new ArrayList<>();

    void addInput(String table, Room before, Room after) {
        inputs.add(new Input(table, after.inputNumber(), after.journalSince(before.inputNumber())));
    }

    void write(Consumer<Handle> write) {
        writes.add(write);
    }

    void afterCommit(Runnable reply) {
        replies.add(reply);
    }

    void commit(Lease lease) {
        if (!inputs.isEmpty() || !writes.isEmpty()) {
            lease.inTransaction(sql -> {
                try (PreparedBatch rows = sql.prepareBatch("INSERT INTO inputs VALUES (?, ?, ?)")) {
                    inputs.forEach(input -> rows.add(input.table, input.number, input.lines));
                    writes.forEach(write -> write.accept(sql));
                    return rows.execute();
                }
            });
        }
        replies.forEach(Runnable::run);
    }
}
