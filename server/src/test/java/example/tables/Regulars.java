package example.tables;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Keeps guests at their tables, as a good client does. It reconnects to the address that a server sends it to, and
 * tries each port in turn when a connection is lost.
 */
final class Regulars implements AutoCloseable {
    private static final Duration SILENCE = Duration.ofSeconds(5);

    private final ScheduledExecutorService timer = Executors.newScheduledThreadPool(32);
    private final List<Integer> ports;

    Regulars(List<Integer> ports) {
        this.ports = ports;
    }

    /** A guest takes a moment to think, or the rounds would only measure the machine. */
    Guest sit(String table, String token, long coins) {
        Guest guest = new Guest(table, token, (who, message) -> {
            Future<?> unused = timer.schedule(() -> Guest.play(who, message), 30, TimeUnit.MILLISECONDS);
        });
        keep(
                guest.sit(ports.get(0), coins),
                () -> guest.messages.isEmpty() ? "sit " + coins + " " + token : guest.joinFrame());
        return guest;
    }

    void keep(Guest guest, Supplier<String> firstFrame) {
        Future<?> unused = timer.scheduleWithFixedDelay(() -> look(guest, firstFrame), 0, 250, TimeUnit.MILLISECONDS);
    }

    private void look(Guest guest, Supplier<String> firstFrame) {
        String closedBy = guest.closedBy;
        boolean isLost = !closedBy.isEmpty() || System.nanoTime() - guest.lastHeard > SILENCE.toNanos();
        if (isLost && !closedBy.startsWith("1008")) {
            int port = closedBy.startsWith("4307")
                    ? URI.create(closedBy.substring(5)).getPort()
                    : ports.get(ThreadLocalRandom.current().nextInt(ports.size()));
            try {
                guest.connect(port, Duration.ofSeconds(1)).send(firstFrame.get());
            } catch (CompletionException unreachable) {
                guest.closedBy = "unreachable";
            }
        }
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }
}
