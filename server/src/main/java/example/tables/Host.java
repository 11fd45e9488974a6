package example.tables;

import io.github.hwatu.card.HwatuException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one thread that runs this process's tables, so that none of them needs a lock. It does all the work that is
 * waiting, commits it as one {@link Batch}, and then sends what came of it. Whatever comes in meanwhile makes the next
 * batch.
 *
 * <p>When a write fails, it can't be known whether the write was made. So the host then forgets every table, sends the
 * clients away to come back, and starts again from the database under a new lease.
 */
final class Host implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Host.class);
    private static final int MOST_TASKS_OF_A_BATCH = 2_000;
    private static final int MOST_TABLES_TO_CLAIM = 100;
    private static final long SECOND = 1_000_000_000;

    /**
     * A process that has stood still for this long has had an outage. Its players may not have got their questions, and
     * it may not have read their answers.
     */
    private static final long STALL = 2 * SECOND;

    final Limits limits;
    final ScheduledThreadPoolExecutor timers = new ScheduledThreadPoolExecutor(1);

    private final Jdbi database;
    private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
    private final Map<String, HostedTable> tables = new HashMap<>();
    private final Thread thread = new Thread(this::run, "host");
    private volatile boolean isClosed;
    private String address = "";
    private Optional<Lease> lease = Optional.empty();
    private Batch batch = new Batch();

    Host(Jdbi database, Limits limits) {
        this.database = database;
        this.limits = limits;
        timers.setRemoveOnCancelPolicy(true);
    }

    /** Other processes send clients on to this address. */
    void start(String ownAddress) {
        address = ownAddress;
        thread.start();
    }

    /** Any thread may call this. */
    void later(Runnable task) {
        tasks.add(task);
    }

    Batch batch() {
        return batch;
    }

    /** A transaction of its own, for work that needs the database's answer before it can go on. */
    <T> T now(Function<Handle, T> work) {
        return lease.orElseThrow().inTransaction(work);
    }

    /**
     * Runs the action on the table, if this process owns the table or can take it over. Otherwise it tells the client
     * which process to go to.
     */
    void reach(String id, Connection client, Consumer<HostedTable> action) {
        later(() -> {
            try {
                if (!tables.containsKey(id)) {
                    adopt(List.of(id));
                }
                if (tables.containsKey(id)) {
                    action.accept(tables.get(id));
                } else {
                    database.withHandle(new TableRows(id)::owner)
                            .ifPresentOrElse(
                                    owner -> sendOn(client, owner, id),
                                    () -> client.turnAway("there is no such table"));
                }
            } catch (RuntimeException failure) {
                client.cutOff("the server can't reach its database");
                throw failure;
            }
        });
    }

    private void sendOn(Connection client, String owner, String id) {
        if (owner.isEmpty()) {
            client.cutOff("the table is changing hands");
        } else if (owner.equals(address)) {
            client.turnAway("the table can't be opened");
        } else {
            client.sendOn(owner + "/tables/" + id);
        }
    }

    void forget(String id) {
        tables.remove(id);
    }

    private void run() {
        while (!isClosed) {
            try {
                lease = Optional.of(new Lease(database, address));
                serve(lease.get());
            } catch (RuntimeException failure) {
                LOG.warn("Starting again from the database: {}", failure.toString());
                LOG.debug("The cause", failure);
                LockSupport.parkNanos(SECOND / 4);
            } finally {
                tables.values().forEach(HostedTable::abandon);
                tables.clear();
                batch = new Batch();
            }
        }
    }

    private void serve(Lease held) {
        long lastBeat = System.nanoTime() - SECOND;
        long lastAwake = System.nanoTime();
        while (!isClosed) {
            if (System.nanoTime() - lastBeat >= SECOND) {
                lastBeat = System.nanoTime();
                held.beat();
                adoptFreeTables();
            }
            Runnable task = nextTask();
            boolean hasStalled = System.nanoTime() - lastAwake > STALL;
            lastAwake = System.nanoTime();
            if (hasStalled) {
                tables.values().forEach(HostedTable::restartClock);
            }
            for (int done = 1; task != null; done++) {
                task.run();
                task = done < MOST_TASKS_OF_A_BATCH ? tasks.poll() : null;
            }
            batch.commit(held);
            batch = new Batch();
            // Or a process with very many tables would take its own restarting of their clocks for another stall.
            lastAwake = hasStalled ? System.nanoTime() : lastAwake;
        }
    }

    private @Nullable Runnable nextTask() {
        try {
            return tasks.poll(100, TimeUnit.MILLISECONDS);
        } catch (InterruptedException interrupted) {
            isClosed = true;
            return null;
        }
    }

    /** It claims a few tables at a time, so that its own go on meanwhile, and other processes get their share. */
    private void adoptFreeTables() {
        List<String> free = lease.orElseThrow().tablesWithoutAnOwner(MOST_TABLES_TO_CLAIM);
        if (!free.isEmpty()) {
            adopt(free);
        }
        if (free.size() == MOST_TABLES_TO_CLAIM) {
            batch.afterCommit(() -> later(this::adoptFreeTables));
        }
    }

    /** A table whose journal is damaged stays claimed and closed, for its owner to mend. */
    private void adopt(List<String> ids) {
        for (String id : lease.orElseThrow().claim(ids)) {
            TableRows rows = new TableRows(id);
            try {
                tables.put(id, new HostedTable(this, rows, database.withHandle(rows::load)));
            } catch (HwatuException damage) {
                LOG.warn("The table {} stays closed: {}", id, damage.getMessage());
            }
        }
    }

    /** Gives up the lease, so that another process can take over at once. */
    @Override
    public void close() {
        isClosed = true;
        try {
            thread.join();
            lease.ifPresent(Lease::end);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } catch (JdbiException failure) {
            LOG.warn("The lease is left to run out: {}", failure.toString());
        }
        timers.shutdownNow();
    }
}
