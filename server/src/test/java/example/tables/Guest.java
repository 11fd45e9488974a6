package example.tables;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.room.Message;
import io.github.hwatu.room.MessageKind;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A client on a real socket on the loopback address, which keeps all that it is sent. */
final class Guest {
    static final HttpClient HTTP = HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .version(HttpClient.Version.HTTP_1_1)
            .build();

    /** It only keeps a test that has gone wrong from hanging. */
    static final Duration PATIENCE = Duration.ofMinutes(2);

    final List<Message> messages = new CopyOnWriteArrayList<>();
    /** Each time that it joins it is told the present, which is no part of its stream. */
    final List<Message> presents = new CopyOnWriteArrayList<>();

    final List<String> refusals = new CopyOnWriteArrayList<>();

    private final String table;
    private final String token;
    private final BiConsumer<Guest, Message> manner;
    private volatile String closedBy = "";
    private CompletableFuture<WebSocket> socket;

    record Invitation(String table, List<String> tokens) {}

    Guest(String table, String token, BiConsumer<Guest, Message> manner) {
        this.table = table;
        this.token = token;
        this.manner = manner;
    }

    static HttpResponse<String> post(int port, String query) {
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/tables?" + query))
                .timeout(PATIENCE)
                .POST(HttpRequest.BodyPublishers.noBody())
                .build();
        return HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
    }

    static Invitation openTable(int port, String query) {
        HttpResponse<String> reply = post(port, query);
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(201);
        List<String> secrets = Pattern.compile("[0-9a-f]{16,}")
                .matcher(reply.body())
                .results()
                .map(secret -> secret.group())
                .toList();
        return new Invitation(secrets.get(0), secrets.subList(1, secrets.size()));
    }

    static void await(String what, BooleanSupplier holds) {
        for (long began = System.nanoTime(); !holds.getAsBoolean(); LockSupport.parkNanos(5_000_000)) {
            assertThat(Duration.ofNanos(System.nanoTime() - began))
                    .as("waiting until " + what)
                    .isLessThan(PATIENCE);
        }
    }

    /** A manner that adds a text to each deal, and makes the quick player's move or the first that is allowed. */
    static void play(Guest guest, Message message) {
        if (message.kind() == MessageKind.COMMITTED) {
            guest.send("text 복 " + message.viewer());
        }
        if (!message.allowedMoves().isEmpty()) {
            View<?> view = message.view().orElseThrow();
            guest.send("move " + view.step() + " "
                    + (view instanceof GoStopView play
                            ? GoStopBots.quick().choose(play)
                            : message.allowedMoves().get(0)));
        }
    }

    static void watch(Guest guest, Message message) {
        assertThat(guest.messages).endsWith(message);
    }

    synchronized Guest connect(int port) {
        closedBy = "";
        socket = CompletableFuture.completedFuture(HTTP.newWebSocketBuilder()
                .buildAsync(URI.create("ws://127.0.0.1:" + port + "/tables/" + table), new Ear())
                .join());
        return this;
    }

    Guest join(int port) {
        return connect(port).send("join " + latest().map(Message::number).orElse(0L) + " " + token);
    }

    /** Frames go one after another, and one that fails ends the rest. */
    synchronized Guest send(String frame) {
        socket = socket.thenCompose(open -> open.sendText(frame, true));
        return this;
    }

    Optional<Message> latest() {
        return messages.isEmpty() ? Optional.empty() : Optional.of(messages.get(messages.size() - 1));
    }

    boolean has(Predicate<Message> test) {
        return messages.stream().anyMatch(test);
    }

    /** Waits for the socket to close, and returns its status and reason. */
    String closed() {
        await("the socket closes", () -> !closedBy.isEmpty());
        return closedBy;
    }

    private final class Ear implements WebSocket.Listener {
        private final StringBuilder frame = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean isLast) {
            frame.append(part);
            if (isLast) {
                receive(frame.toString());
                frame.setLength(0);
            }
            return WebSocket.Listener.super.onText(from, part, isLast);
        }

        private void receive(String whole) {
            if (whole.startsWith("{\"refused\"")) {
                refusals.add(whole);
            } else {
                Message message = Message.fromJson(whole);
                if (message.kind() == MessageKind.PRESENT) {
                    presents.add(message);
                } else {
                    messages.add(message);
                    manner.accept(Guest.this, message);
                }
            }
        }

        @Override
        public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
            closedBy = status + " " + reason;
            return null;
        }

        @Override
        public void onError(WebSocket from, Throwable failure) {
            closedBy = failure.toString();
        }
    }
}
