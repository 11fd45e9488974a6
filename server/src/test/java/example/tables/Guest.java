package example.tables;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.room.Message;
import io.github.hwatu.room.MessageKind;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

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
    final String token;
    private final BiConsumer<Guest, Message> manner;
    volatile String closedBy = "";
    volatile long lastHeard;
    private CompletableFuture<WebSocket> socket = new CompletableFuture<>();
    private volatile Ear ear;

    /** What it does with each frame. */
    private BiConsumer<Guest, String> hearing = Guest::receive;

    record Invitation(String table, List<String> tokens) {}

    Guest(String table, String token, BiConsumer<Guest, Message> manner) {
        this.table = table;
        this.token = token;
        this.manner = manner;
    }

    static HttpResponse<String> post(int port, String query) {
        return request(port, "POST /tables?" + query, "");
    }

    static HttpResponse<String> request(int port, String methodAndPath, String token) {
        String[] parts = methodAndPath.split(" ", 2);
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + parts[1]))
                .timeout(PATIENCE)
                .header("Authorization", "Bearer " + token)
                .method(parts[0], HttpRequest.BodyPublishers.noBody())
                .build();
        return HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
    }

    /** Returns how many were answered with each status. */
    static Map<Integer, Long> statusesOfRequestsAtOnce(int count, IntFunction<HttpResponse<String>> request) {
        return IntStream.range(0, count)
                .mapToObj(each ->
                        CompletableFuture.supplyAsync(() -> request.apply(each), work -> new Thread(work).start()))
                .toList()
                .stream()
                .collect(Collectors.groupingBy(reply -> reply.join().statusCode(), Collectors.counting()));
    }

    static JsonNode json(int port, String methodAndPath, String token) {
        HttpResponse<String> reply = request(port, methodAndPath, token);
        assertThat(reply.statusCode()).as(reply.body()).isIn(200, 201);
        try {
            return new ObjectMapper().readTree(reply.body());
        } catch (IOException notJson) {
            throw new AssertionError(reply.body(), notJson);
        }
    }

    /** Returns the token. */
    static String newPlayer(int port, String name) {
        return json(port, "POST /players?name=" + URLEncoder.encode(name, UTF_8), "")
                .get("token")
                .asText();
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

    /** A manner that adds a text to each deal, and makes the greedy player's move or the first that is allowed. */
    static void play(Guest guest, Message message) {
        if (message.kind() == MessageKind.COMMITTED && message.viewer().isPresent()) {
            guest.send("text 복 " + message.viewer());
        }
        if (!message.allowedMoves().isEmpty()) {
            View<?> view = message.view().orElseThrow();
            guest.send("move " + view.step() + " "
                    + (view instanceof GoStopView play
                            ? GoStopBots.greedy().choose(play)
                            : message.allowedMoves().get(0)));
        }
    }

    static void watch(Guest guest, Message message) {
        assertThat(guest.messages).endsWith(message);
    }

    Guest connect(int port) {
        return connect(port, PATIENCE);
    }

    synchronized Guest connect(int port, Duration patience) {
        Optional.ofNullable(socket.exceptionally(lost -> null).getNow(null)).ifPresent(WebSocket::abort);
        ear = new Ear();
        closedBy = "";
        lastHeard = System.nanoTime();
        socket = CompletableFuture.completedFuture(HTTP.newWebSocketBuilder()
                .connectTimeout(patience)
                .buildAsync(URI.create("ws://127.0.0.1:" + port + "/tables/" + table), ear)
                .join());
        return this;
    }

    Guest sit(int port, long coins) {
        return connect(port).send("sit " + coins + " " + token);
    }

    /** Goes without a word, as a phone in a tunnel does. */
    synchronized void drop() {
        socket.join().abort();
    }

    /** Closes its socket, which the server learns at once. */
    synchronized void hangUp() {
        socket.join().sendClose(WebSocket.NORMAL_CLOSURE, "").join();
    }

    List<Message> ends() {
        return messages.stream()
                .filter(message -> message.kind() == MessageKind.ROUND_ENDED
                        && message.viewer().isPresent())
                .toList();
    }

    String joinFrame() {
        return "join "
                + latest().filter(message -> message.viewer().isPresent() != token.isEmpty())
                        .map(Message::number)
                        .orElse(0L)
                + " " + token;
    }

    Guest join(int port) {
        return connect(port).send(joinFrame());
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

    Guest hearing(BiConsumer<Guest, String> other) {
        hearing = other;
        return this;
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
                manner.accept(this, message);
            }
        }
    }

    private final class Ear implements WebSocket.Listener {
        private final StringBuilder frame = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean isLast) {
            frame.append(part);
            if (isLast && equals(ear)) {
                lastHeard = System.nanoTime();
                hearing.accept(Guest.this, frame.toString());
                frame.setLength(0);
            }
            return WebSocket.Listener.super.onText(from, part, isLast);
        }

        @Override
        public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
            closedBy = equals(ear) ? status + " " + reason : closedBy;
            return null;
        }

        @Override
        public CompletionStage<?> onPing(WebSocket from, ByteBuffer data) {
            lastHeard = System.nanoTime();
            return WebSocket.Listener.super.onPing(from, data);
        }

        @Override
        public void onError(WebSocket from, Throwable failure) {
            closedBy = equals(ear) ? failure.toString() : closedBy;
        }
    }
}
