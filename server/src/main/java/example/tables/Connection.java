package example.tables;

import io.github.hwatu.game.Round;
import io.github.hwatu.room.Message;
import io.github.hwatu.room.Room;
import io.github.hwatu.text.Json;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;

/** One client's socket, held to the limits. Nothing here waits for the client, so no client can hold up a table. */
final class Connection {
    private static final long SECOND = 1_000_000_000;

    /** A close with this status has the table's address as its reason. */
    private static final int SENT_ON = 4307;

    // Only the host's thread uses these four.
    Optional<Sitter> sitter = Optional.empty();
    private Optional<HostedTable> table = Optional.empty();
    private long lastNumber;
    private boolean isNew;

    private final Session session;
    private final Limits limits;
    private final AtomicInteger backlog = new AtomicInteger();
    private volatile long lastHeard = System.nanoTime();
    private final AtomicInteger framesThisSecond = new AtomicInteger();
    private volatile boolean hasJoined;
    private volatile boolean isCutOff;

    // Only the thread that reads the socket uses these.
    private long secondBegan = System.nanoTime();
    private boolean hasAsked;

    Connection(Session session, Limits limits) {
        this.session = session;
        this.limits = limits;
    }

    /** Returns true only for its first frame, which asks to join. */
    boolean isFirstFrame() {
        boolean isFirst = !hasAsked;
        hasAsked = true;
        return isFirst;
    }

    void joined(HostedTable at, Optional<Sitter> as, long lastNumberSeen) {
        table = Optional.of(at);
        sitter = as;
        lastNumber = lastNumberSeen;
        isNew = true;
        hasJoined = true;
    }

    /** It has been given a seat, whose messages have numbers of their own. */
    void startAfresh() {
        lastNumber = 0;
    }

    void act(Consumer<HostedTable> action) {
        table.ifPresent(joined -> joined.act(this, action));
    }

    /** Sends what it lacks, and after a join the present too. */
    void tell(Room room, int seat, CatchingUp catchingUp) {
        if (!isNew) {
            send(room.messagesFor(seat, lastNumber));
            return;
        }
        isNew = false;
        Message present = room.presentFor(seat, System.currentTimeMillis());
        Runnable sendThePast = () -> send(room.messagesFor(seat, lastNumber));
        boolean lacksAny = lastNumber != present.number();
        if (lacksAny && seat != Round.NO_SEAT && !catchingUp.forAPlayer(sitter.orElseThrow(), sendThePast)) {
            cutOff("too many joins");
            return;
        }
        // Whoever comes new to watch, or to wait, needs only the present.
        if (lacksAny && sitter.isEmpty() && lastNumber > 0) {
            catchingUp.forASpectator(sendThePast);
        }
        send(List.of(present));
    }

    private void send(List<Message> messages) {
        for (Message message : messages) {
            send(message.toJson());
            lastNumber = message.number();
        }
    }

    boolean isOpen() {
        return !isCutOff && session.isOpen();
    }

    private void send(String frame) {
        if (backlog.addAndGet(frame.length()) > limits.backlog) {
            cutOff("too much is waiting to be read");
        } else if (isOpen()) {
            session.sendText(
                    frame, Callback.from(() -> backlog.addAndGet(-frame.length()), failure -> isCutOff = true));
        }
    }

    void refuse(String code, String english, String korean) {
        send("{\"refused\":" + Json.quote(code) + ",\"message\":" + Json.quote(english) + ",\"messageKo\":"
                + Json.quote(korean) + "}");
    }

    /** Counts a frame against the limit. */
    void charge() {
        if (System.nanoTime() - secondBegan > SECOND) {
            secondBegan = System.nanoTime();
            framesThisSecond.set(0);
        }
        if (framesThisSecond.incrementAndGet() > limits.framesASecond) {
            cutOff("too many frames");
        }
    }

    /** The game itself limits the moves that it takes. */
    void refund() {
        framesThisSecond.decrementAndGet();
    }

    /** A pong keeps only a client that has joined. */
    void heard() {
        if (hasJoined) {
            lastHeard = System.nanoTime();
        }
    }

    /**
     * Pings the client, or drops it if it has been silent for too long. The host calls this several times within that
     * limit. A client that has stopped reading would never see a close frame, so it is disconnected on the next call.
     */
    void watch() {
        if (isCutOff) {
            session.disconnect();
        } else if (System.nanoTime() - lastHeard > TimeUnit.MILLISECONDS.toNanos(limits.silence)) {
            cutOff("silent for too long");
        } else {
            session.sendPing(ByteBuffer.allocate(0), Callback.NOOP);
        }
    }

    /** The client may come back. */
    void cutOff(String reason) {
        close(StatusCode.TRY_AGAIN_LATER, reason);
    }

    /** The client should not come back as it is. */
    void turnAway(String reason) {
        close(StatusCode.POLICY_VIOLATION, reason);
    }

    void sendOn(String address) {
        close(SENT_ON, address);
    }

    private void close(int status, String reason) {
        if (!isCutOff) {
            isCutOff = true;
            session.close(status, reason, Callback.NOOP);
        }
    }
}
