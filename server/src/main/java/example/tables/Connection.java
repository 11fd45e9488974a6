package example.tables;

import io.github.hwatu.game.Round;
import io.github.hwatu.text.Json;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;

/** One client's socket, held to the limits. Nothing here waits for the client, so no client can hold up a table. */
final class Connection {
    private static final long SECOND = 1_000_000_000;

    /** Its seat, or {@link Round#NO_SEAT} for a spectator, and the last message that it was sent. Its table's lock guards both. */
    int viewer = Round.NO_SEAT;

    long lastNumber;

    private final Session session;
    private final Limits limits;
    private final AtomicInteger backlog = new AtomicInteger();
    private volatile long lastHeard = System.nanoTime();
    private volatile boolean hasJoined;
    private volatile boolean isCutOff;

    // Only the thread that reads the socket uses these.
    private long secondBegan = System.nanoTime();
    private int framesThisSecond;

    Connection(Session session, Limits limits) {
        this.session = session;
        this.limits = limits;
    }

    boolean hasJoined() {
        return hasJoined;
    }

    void joined() {
        hasJoined = true;
    }

    boolean isOpen() {
        return !isCutOff && session.isOpen();
    }

    void send(String frame) {
        if (backlog.addAndGet(frame.length()) > limits.backlog()) {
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

    /** Counts a frame against the limit. The game itself limits the moves that it takes. */
    void charge() {
        if (System.nanoTime() - secondBegan > SECOND) {
            secondBegan = System.nanoTime();
            framesThisSecond = 0;
        }
        if (++framesThisSecond > limits.framesASecond()) {
            cutOff("too many frames");
        }
    }

    /** A pong keeps only a client that has joined. */
    void heard() {
        if (hasJoined) {
            lastHeard = System.nanoTime();
        }
    }

    /** Called a few times within the limit of silence. A client that does not read would never see a close, so it is dropped. */
    void watch() {
        if (isCutOff) {
            session.disconnect();
        } else if (System.nanoTime() - lastHeard > limits.silence().toNanos()) {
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

    private void close(int status, String reason) {
        if (!isCutOff) {
            isCutOff = true;
            session.close(status, reason, Callback.NOOP);
        }
    }
}
