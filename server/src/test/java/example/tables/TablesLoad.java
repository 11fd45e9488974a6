package example.tables;

import io.github.hwatu.room.Message;
import io.github.hwatu.room.MessageKind;
import io.github.hwatu.room.Room;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;

/** Plays a move a second at each of many tables of the example server's own process, and times each acknowledgement. */
public final class TablesLoad {
    private static final long SECOND = 1_000_000_000;
    private static final int WARM_UP_SECONDS = 60;
    private static final int SECONDS = 60;

    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final Queue<Long> waits = new ConcurrentLinkedQueue<>();
    private volatile boolean isTiming;

    /** One table of 맞고, whose next move waits for the table's own beat. */
    private final class Table {
        final Guest.Invitation invitation;
        final List<Guest> guests;
        final Set<String> acknowledged = ConcurrentHashMap.newKeySet();
        final AtomicReference<Runnable> next = new AtomicReference<>();
        volatile long sentAt;

        Table(int port) {
            invitation = Guest.openTable(port, "game=matgo&opening=0&answer=600000");
            guests = invitation.tokens().stream()
                    .map(token -> new Guest(invitation.table(), token, this::hear))
                    .toList();
        }

        void hear(Guest guest, Message message) {
            guest.messages.clear();
            if (message.kind() == MessageKind.COMMITTED) {
                guest.send("text mine");
            }
            if (message.kind() == MessageKind.MOVED && message.seat().equals(message.viewer())) {
                if (isTiming) {
                    waits.add(System.nanoTime() - sentAt);
                }
                acknowledged.add(message.time() + " move " + message.seat().getAsInt() + " "
                        + message.move().orElseThrow());
            }
            if (!message.allowedMoves().isEmpty()) {
                String frame = "move " + message.view().orElseThrow().step() + " "
                        + message.allowedMoves().get(0);
                next.set(() -> guest.send(frame));
            }
        }

        void beat() {
            Runnable move = next.getAndSet(null);
            if (move != null) {
                sentAt = System.nanoTime();
                move.run();
            }
        }

        long lost(Path folder) throws IOException {
            String journal = Files.readString(folder.resolve(invitation.table()).resolve("journal"));
            Room.restore(journal);
            return acknowledged.stream().filter(move -> !journal.contains(move)).count();
        }
    }

    /** Takes the number of tables, which is 1,000 as standard. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        new TablesLoad().run(arguments.length > 0 ? Integer.parseInt(arguments[0]) : 1_000);
    }

    private void run(int count) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(Path.of("target"), "load");
        List<Table> tables;
        try (Program server = Program.server(folder, 0)) {
            int port = server.port();
            tables = Stream.generate(() -> new Table(port)).limit(count).toList();
            for (int i = 0; i < count; i++) {
                tables.get(i).guests.forEach(guest -> guest.join(port));
            }
            long now = System.nanoTime();
            for (int i = 0; i < count; i++) {
                Future<?> unused = timer.scheduleAtFixedRate(
                        tables.get(i)::beat,
                        now + SECOND + i * SECOND / count - System.nanoTime(),
                        SECOND,
                        TimeUnit.NANOSECONDS);
            }
            TimeUnit.SECONDS.sleep(WARM_UP_SECONDS);
            isTiming = true;
            TimeUnit.SECONDS.sleep(SECONDS);
            isTiming = false;
        }
        timer.shutdownNow();
        long lost = 0;
        for (Table table : tables) {
            lost += table.lost(folder);
        }
        List<Long> sorted = waits.stream().sorted().toList();
        System.out.printf(
                Locale.ROOT,
                "%,d moves in %d s: median %.1f ms, 99th percentile %.1f ms, longest %.0f ms%n",
                sorted.size(),
                SECONDS,
                sorted.get(sorted.size() / 2) / 1e6,
                sorted.get(sorted.size() * 99 / 100) / 1e6,
                sorted.get(sorted.size() - 1) / 1e6);
        System.out.printf(
                Locale.ROOT,
                "After the server was killed: %,d acknowledged, %d lost, %d refused%n",
                tables.stream().mapToLong(table -> table.acknowledged.size()).sum(),
                lost,
                tables.stream()
                        .flatMap(table -> table.guests.stream())
                        .mapToLong(guest -> guest.refusals.size())
                        .sum());
    }
}
