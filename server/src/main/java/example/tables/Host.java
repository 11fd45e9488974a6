package example.tables;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one thread that runs this process's tables, so that none of them needs a lock. It does all the work that is
 * waiting, commits it as one {@link Batch}, and then sends what came of it. Whatever comes in meanwhile makes the next
 * batch.
 *
 * <p>All work for a table goes through {@link #runFor}, so that a table which fails is closed alone. When the storage
 * fails, it can't be known whether the write was made. So the host then forgets every table, sends the clients away to
 * come back, and starts again from the database under a new lease.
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

    /** How long it is until a table whose rows were locked is tried again. */
    private static final long TIME_ASIDE = 5 * SECOND;

    /** If one table after another has to wait, it is the storage that is locked. To go on so would cost the lease. */
    private static final long LONGEST_WAIT_OF_A_BATCH = SECOND;

    final Limits limits;
    final ScheduledThreadPoolExecutor timers = new ScheduledThreadPoolExecutor(1);
    final CatchingUp catchingUp;

    private final Database database;
    private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
    private final Map<String, HostedTable> tables = new HashMap<>();
    private final Set<String> setAside = new HashSet<>();
    private final Thread thread = new Thread(this::run, "host");
    private volatile boolean isClosed;
    private volatile String address = "";
    private Optional<Lease> lease = Optional.empty();
    private Batch batch = new Batch();

    Host(Database database, Limits limits) {
        this.database = database;
        this.limits = limits;
        this.catchingUp = new CatchingUp(limits);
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
     * which process to go to. A socket's thread calls this, so a wrong table costs the host's thread nothing.
     */
    void reach(String id, Connection client, Consumer<HostedTable> action) {
        if (!sendElsewhere(id, client)) {
            later(() -> reachNow(id, client, action));
        }
    }

    private void reachNow(String id, Connection client, Consumer<HostedTable> action) {
        try {
            if (!tables.containsKey(id)) {
                adopt(List.of(id));
            }
            if (tables.containsKey(id)) {
                runFor(id, () -> action.accept(tables.get(id)));
            }
            if (!tables.containsKey(id) && !sendElsewhere(id, client)) {
                client.cutOff("the table is changing hands");
            }
        } catch (RuntimeException failure) {
            client.cutOff("the server can't reach its database");
            throw failure;
        }
    }

    /** Returns false, and leaves the client alone, if the table is open and no other process has it. */
    private boolean sendElsewhere(String id, Connection client) {
        Optional<String> owner = database.jdbi.withHandle(new TableRows(id)::owner);
        if (owner.isEmpty()) {
            client.turnAway("there is no such table");
        } else if (!owner.get().isEmpty() && !owner.get().equals(address)) {
            client.sendOn(owner.get() + "/tables/" + id);
        } else {
            return false;
        }
        return true;
    }

    /** Does some work for one table, and keeps whatever it throws from the other tables. */
    void runFor(String id, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException thrown) {
            if (Failure.unlessOfTheStorage(thrown) == Failure.OF_A_LOCK) {
                setAside(id, thrown);
            } else {
                closeAfter(id, thrown);
            }
        } catch (StackOverflowError | AssertionError thrown) {
            closeAfter(id, thrown);
        }
    }

    private void closeAfter(String id, Throwable fault) {
        LOG.error("Closing the table {} after a fault: {}", id, fault.toString(), fault);
        close(id, "the table has failed and is closed; the round is void, and your purse goes back to your wallet");
    }

    /** It is stored at once, or a client could have the table claimed and loaded again. */
    void close(String id, String why) {
        Lease held = lease.orElseThrow();
        try {
            List<String> purses = held.inTransaction(sql -> new TableRows(id).close(sql, held.id));
            if (!purses.isEmpty()) {
                LOG.warn("The table {} is closed, and these purses go back to their wallets: {}", id, purses);
            }
            forget(id, table -> table.turnAllAway(why));
        } catch (RuntimeException thrown) {
            Failure.unlessOfTheStorage(thrown);
            setAside(id, thrown);
        }
    }

    /** The table stays this process's, and starts again from the database after a while. */
    private void setAside(String id, RuntimeException cause) {
        LOG.warn("The table {} is set aside for a while: {}", id, String.valueOf(cause.getCause()));
        forget(id, HostedTable::abandon);
        setAside.add(id);
        Future<?> unused =
                timers.schedule(() -> later(() -> runFor(id, () -> takeUpAgain(id))), TIME_ASIDE, TimeUnit.NANOSECONDS);
    }

    private void takeUpAgain(String id) {
        setAside.remove(id);
        database.jdbi.useHandle(new TableRows(id)::requireUnlocked);
        adopt(List.of(id));
    }

    private void forget(String id, Consumer<HostedTable> farewell) {
        Optional.ofNullable(tables.remove(id)).ifPresent(farewell);
        batch.discard(id);
    }

    private void run() {
        while (!isClosed) {
            try {
                lease = Optional.of(new Lease(database.jdbi, address));
                serve(lease.get());
            } catch (RuntimeException failure) {
                LOG.warn(
                        "Starting again from the database: {}",
                        String.valueOf(Objects.requireNonNullElse(failure.getCause(), failure)));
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
        boolean mayBeFreeTables = true;
        while (!isClosed) {
            if (System.nanoTime() - lastBeat >= SECOND) {
                lastBeat = System.nanoTime();
                held.beat();
                tidyUp(held);
                mayBeFreeTables = true;
            }
            mayBeFreeTables = mayBeFreeTables && adoptFreeTables();
            Runnable task = nextTask();
            boolean hasStalled = System.nanoTime() - lastAwake > STALL;
            lastAwake = System.nanoTime();
            if (hasStalled) {
                Map.copyOf(tables).forEach((id, table) -> runFor(id, table::restartClock));
            }
            for (int done = 1; task != null; done++) {
                task.run();
                task = done < MOST_TASKS_OF_A_BATCH ? tasks.poll() : null;
            }
            commit(held);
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

    /** If one table's rows are refused, nothing is written. Each table's part is then stored by itself. */
    private void commit(Lease held) {
        try {
            batch.store(batch.tables(), held);
        } catch (RuntimeException thrown) {
            Failure.unlessOfTheStorage(thrown);
            storeOneByOne(held, thrown);
        }
        batch.tables().forEach(id -> runFor(id, () -> batch.reply(id)));
    }

    private void storeOneByOne(Lease held, RuntimeException cause) {
        long waited = 0;
        for (String id : batch.tables()) {
            long began = System.nanoTime();
            runFor(id, () -> {
                database.jdbi.useHandle(new TableRows(id)::requireUnlocked);
                batch.store(List.of(id), held);
            });
            waited += setAside.contains(id) ? System.nanoTime() - began : 0;
            if (waited > LONGEST_WAIT_OF_A_BATCH) {
                throw cause;
            }
        }
    }

    /** Clears up after processes that have died, and after wallets that were in use. Every process does so. */
    private void tidyUp(Lease held) {
        database.endStuckTransactions();
        tryForNow(held::endTheDead);
        for (String id : database.jdbi.withHandle(Wallets::tablesWithUnpaidLeavers)) {
            tryForNow(() -> database.jdbi.useTransaction(sql -> Wallets.payLeavers(sql, id)));
        }
    }

    private static void tryForNow(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException thrown) {
            Failure.unlessOfTheStorage(thrown);
            LOG.warn("Trying again in a second: {}", thrown.toString());
        }
    }

    /**
     * It claims a few tables at a time, so that its own go on meanwhile, and other processes get their share. Returns
     * whether there may be more.
     */
    private boolean adoptFreeTables() {
        List<String> free = lease.orElseThrow().tablesWithoutAnOwner(MOST_TABLES_TO_CLAIM);
        return adopt(free) > 0 && free.size() == MOST_TABLES_TO_CLAIM;
    }

    /** Returns how many it has claimed. */
    private int adopt(List<String> ids) {
        List<String> wanted = ids.stream()
                .filter(id -> !tables.containsKey(id) && !setAside.contains(id))
                .toList();
        List<String> claimed = wanted.isEmpty() ? wanted : lease.orElseThrow().claim(wanted);
        for (String id : claimed) {
            TableRows rows = new TableRows(id);
            runFor(id, () -> tables.put(id, new HostedTable(this, rows, database.jdbi.withHandle(rows::load))));
        }
        return claimed.size();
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
