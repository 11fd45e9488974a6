package example.tables;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;

/**
 * Plays at many tables of the example server's own process, and times each acknowledgement: first at a move a second
 * for each table, and then as fast as the server answers. At last it kills the server, and looks for every acknowledged
 * move in the database.
 */
public final class TablesLoad {
    private static final long SECOND = 1_000_000_000;
    private static final int WARM_UP_SECONDS = 45;
    private static final int SECONDS = 45;
    private static final int SECONDS_FLAT_OUT = 15;

    // The clients share the machine, so they pick what they need out of a message and do not parse it.
    private static final Pattern STEP = Pattern.compile("\"step\":(\\d+)");
    private static final String MOVES = "\"allowedMoves\":[\"";

    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final Queue<Long> waits = new ConcurrentLinkedQueue<>();
    private final List<Table> tables = new ArrayList<>();
    private volatile boolean isFlatOut;

    /** One table of 맞고, whose next move waits for the table's own beat. */
    private final class Table {
        final Guest.Invitation invitation;

        final AtomicInteger acknowledged = new AtomicInteger();
        final AtomicReference<Runnable> next = new AtomicReference<>();
        volatile long sentAt;
        volatile Guest mover;

        Table(int port) {
            invitation = Guest.openTable(port, "game=matgo&opening=0&answer=600000");
            invitation
                    .tokens()
                    .forEach(token -> new Guest(invitation.table(), token, Guest::watch)
                            .hearing(this::hear)
                            .join(port));
        }

        void hear(Guest guest, String frame) {
            String head = frame.substring(0, Math.min(frame.length(), 80));
            if (head.contains("\"committed\"")) {
                guest.send("text mine");
            }
            if (head.contains("\"moved\"") && guest.equals(mover)) {
                mover = null;
                waits.add(System.nanoTime() - sentAt);
                acknowledged.incrementAndGet();
            }
            int moves = frame.indexOf(MOVES) + MOVES.length();
            Matcher step = STEP.matcher(frame);
            if (moves >= MOVES.length() && step.find(frame.indexOf("\"view\":"))) {
                String move = "move " + step.group(1) + " " + frame.substring(moves, frame.indexOf('"', moves));
                next.set(() -> {
                    mover = guest;
                    sentAt = System.nanoTime();
                    guest.send(move);
                });
            }
            if (isFlatOut) {
                beat();
            }
        }

        void beat() {
            Runnable move = mover == null ? next.getAndSet(null) : null;
            if (move != null) {
                move.run();
            }
        }

        long lost(Books books) {
            return Math.max(
                    0,
                    acknowledged.get()
                            - books.journal(invitation.table())
                                    .lines()
                                    .filter(line -> line.contains(" move "))
                                    .count());
        }
    }

    /**
     * Set {@code DATABASE=postgres} in the environment to use PostgreSQL, and {@code TABLES} for another number of
     * tables than 1,000.
     */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        int count = Integer.parseInt(System.getenv().getOrDefault("TABLES", "1000"));
        Path folder = Files.createTempDirectory(Path.of("target"), "load");
        TablesLoad load = new TablesLoad();
        if (!"postgres".equals(System.getenv("DATABASE"))) {
            try (Program server = Program.server(folder, 0)) {
                load.play(server.port(), count);
            }
            load.reportLosses(Books.in(folder));
            return;
        }
        try (Postgres postgres = new Postgres()) {
            String url = postgres.newDatabase();
            Books books = new Books(Jdbi.create(url));
            try (Program server = Program.server(folder, 0, "--database=" + url);
                    Cable cable = new Cable(url)) {
                load.play(server.port(), count);
                try (Program heir = Program.server(folder, 0, "--database=" + cable.url())) {
                    timeTheTakeOver(heir, books, "the kill", server::close);
                    try (Program third = Program.server(folder, 0, "--database=" + url)) {
                        timeTheTakeOver(third, books, "the network was cut", cable::cut);
                    }
                }
            }
            load.reportLosses(books);
        }
    }

    private void play(int port, int count) throws InterruptedException {
        Stream.generate(() -> new Table(port)).limit(count).forEach(tables::add);
        long now = System.nanoTime();
        for (int i = 0; i < count; i++) {
            Future<?> unused = timer.scheduleAtFixedRate(
                    tables.get(i)::beat,
                    now + SECOND + i * SECOND / count - System.nanoTime(),
                    SECOND,
                    TimeUnit.NANOSECONDS);
        }
        TimeUnit.SECONDS.sleep(WARM_UP_SECONDS);
        measure("A move a second", SECONDS);
        isFlatOut = true;
        TimeUnit.SECONDS.sleep(5);
        measure("Flat out", SECONDS_FLAT_OUT);
        isFlatOut = false;
        timer.shutdownNow();
    }

    private void measure(String pace, int seconds) throws InterruptedException {
        waits.clear();
        TimeUnit.SECONDS.sleep(seconds);
        List<Long> sorted = List.copyOf(waits).stream().sorted().toList();
        System.out.printf(
                Locale.ROOT,
                "%s: %,d moves a second; median %.1f ms, 99th percentile %.1f ms, longest %.0f ms%n",
                pace,
                sorted.size() / seconds,
                sorted.get(sorted.size() / 2) / 1e6,
                sorted.get(sorted.size() * 99 / 100) / 1e6,
                sorted.get(sorted.size() - 1) / 1e6);
    }

    private static void timeTheTakeOver(Program heir, Books books, String what, Runnable accident) {
        String ofOthers =
                "SELECT count(*) FROM game_tables t LEFT JOIN leases l ON l.id = t.lease WHERE coalesce(l.address, '') NOT LIKE '%:"
                        + heir.port() + "'";
        accident.run();
        long began = System.nanoTime();
        Guest.await("every table is claimed", () -> {
            LockSupport.parkNanos(SECOND / 10);
            return books.number(ofOthers) == 0;
        });
        System.out.printf(
                Locale.ROOT,
                "Another process had every table %.1f s after %s%n",
                (System.nanoTime() - began) / 1e9,
                what);
    }

    private void reportLosses(Books books) {
        System.out.printf(
                Locale.ROOT,
                "After the server was killed: %,d acknowledged, %d lost%n",
                tables.stream().mapToLong(table -> table.acknowledged.get()).sum(),
                tables.stream().mapToLong(table -> table.lost(books)).sum());
    }
}
