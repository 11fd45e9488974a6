package example.tables;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.room.Room;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.Salt;
import io.javalin.Javalin;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Hosts any number of rooms, over WebSockets. It knows no rule of any game.
 *
 * <pre>
 * POST /tables?game=matgo&amp;bots=1   makes a table, and gives its id and a token for each person's seat
 * WS   /tables/ID                  sends each of the viewer's messages as JSON, and takes these frames:
 *        join LAST [TOKEN]         first of all, with the number of the last message seen; no token for a spectator
 *        move STEP MOVE            a move, with the step of the view that it was chosen from
 *        text TEXT                 the player's own text for the next deal
 *        back                      takes the seat back from the stand-in, after timeouts
 *        leave                     hands the seat to the stand-in until its next join
 * </pre>
 */
public final class TableServer implements AutoCloseable {
    private static final Pattern JOIN = Pattern.compile("join ([0-9]{1,18}) ?(\\S*)");
    private static final Pattern MOVE = Pattern.compile("move ([0-9]{1,9}) (.+)");
    private static final String TEXT = "text ";

    /** A timer waits for the disk, so there are more of these than cores. */
    private static final int TIMER_THREADS = 16;

    private final Path folder;
    private final Limits limits;
    private final FileChannel lock;
    private final SecureRandom random = new SecureRandom();
    private final Map<String, HostedTable> tables = new ConcurrentHashMap<>();
    private final Map<String, Connection> connections = new ConcurrentHashMap<>();
    private final ScheduledThreadPoolExecutor timers = new ScheduledThreadPoolExecutor(TIMER_THREADS);
    private final Javalin javalin;

    TableServer(Path folder, String host, int port, Limits limits) throws IOException {
        this.folder = Files.createDirectories(folder).toAbsolutePath();
        this.limits = limits;
        lock = FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (lock.tryLock() == null) {
            throw new IOException("another server is using " + folder);
        }
        timers.setRemoveOnCancelPolicy(true);
        restoreTables();
        javalin = Javalin.create(config -> {
                    config.startup.showJavalinBanner = false;
                    config.startup.showOldJavalinVersionWarning = false;
                    config.jetty.modifyWebSocketServletFactory(sockets -> {
                        sockets.setMaxTextMessageSize(limits.frameBytes());
                        sockets.setMaxBinaryMessageSize(limits.frameBytes());
                        sockets.setIdleTimeout(limits.silence().multipliedBy(2));
                    });
                    config.routes.post("/tables", this::createTable);
                    config.routes.ws("/tables/{id}", this::listen);
                })
                .start(host, port);
        // Every table is ready by now. Its clock starts only once its players can reach it.
        tables.values().forEach(HostedTable::resume);
        long period = limits.silence().toMillis() / 3;
        Future<?> unused = timers.scheduleWithFixedDelay(
                () -> connections.values().forEach(Connection::watch), period, period, TimeUnit.MILLISECONDS);
    }

    /** A table whose journal is damaged is left as it is, for its owner to mend. The others go on. */
    private void restoreTables() throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.toList()) {
                TableFiles files = new TableFiles(entry);
                try {
                    if (files.hasJournal()) {
                        Room room = files.readRoom();
                        List<String> tokens = files.readTokens(room.rules().players());
                        tables.put(entry.getFileName().toString(), new HostedTable(room, files, tokens, timers));
                    }
                } catch (IOException | HwatuException failure) {
                    System.err.println("The table " + entry + " stays closed: " + failure.getMessage());
                }
            }
        }
    }

    private void createTable(Context request) throws IOException {
        request.contentType("application/json");
        // A browser sends this header for a page, and this server has no page of its own.
        if (request.header("Origin") != null) {
            request.status(HttpStatus.FORBIDDEN).result("{\"error\":\"a web page may not make tables\"}\n");
            return;
        }
        if (tables.size() >= limits.tables()) {
            request.status(HttpStatus.SERVICE_UNAVAILABLE)
                    .result("{\"error\":\"this server has all the tables that it takes\"}\n");
            return;
        }
        Room room;
        try {
            room = new TableRequest(request.queryParamMap()).toRoom(System.currentTimeMillis());
        } catch (IllegalArgumentException badInput) {
            request.status(HttpStatus.BAD_REQUEST)
                    .result("{\"error\":" + Json.quote(String.valueOf(badInput.getMessage())) + "}\n");
            return;
        }
        String id = secret(16);
        List<String> tokens =
                Stream.generate(() -> secret(32)).limit(room.rules().players()).toList();
        TableFiles files = new TableFiles(folder.resolve(id));
        files.create(room, tokens);
        tables.put(id, new HostedTable(room, files, tokens, timers));
        String ofPeople = tokens.stream()
                .limit(tokens.size() - room.bots().size())
                .map(Json::quote)
                .collect(Collectors.joining(","));
        request.status(HttpStatus.CREATED).result("{\"table\":" + Json.quote(id) + ",\"tokens\":[" + ofPeople + "]}\n");
    }

    private String secret(int digits) {
        return Salt.random(random).toHex().substring(0, digits);
    }

    private void listen(WsConfig socket) {
        socket.onConnect(opened -> connections.put(opened.sessionId(), new Connection(opened.session, limits)));
        socket.onMessage(frame ->
                ifOpen(frame, client -> receive(client, tables.get(frame.pathParam("id")), frame.message())));
        socket.onBinaryMessage(frame -> ifOpen(frame, client -> client.turnAway("frames are text")));
        socket.onPing(ping -> ifOpen(ping, Connection::charge));
        socket.onPong(pong -> ifOpen(pong, client -> {
            client.charge();
            client.heard();
        }));
        // A socket that fails is closed too, and there is no more to do about it.
        socket.onError(failed -> connections.remove(failed.sessionId()));
        socket.onClose(closed -> connections.remove(closed.sessionId()));
    }

    private void ifOpen(WsContext socket, Consumer<Connection> action) {
        Optional.ofNullable(connections.get(socket.sessionId()))
                .filter(Connection::isOpen)
                .ifPresent(action);
    }

    private void receive(Connection client, @Nullable HostedTable table, String frame) {
        Matcher join = JOIN.matcher(frame);
        Matcher move = MOVE.matcher(frame);
        if (table == null) {
            client.turnAway("there is no such table");
        } else if (!client.hasJoined()) {
            if (join.matches()) {
                table.join(client, Long.parseLong(join.group(1)), join.group(2), limits.spectators());
            } else {
                client.turnAway("the first frame must be: join LAST [TOKEN]");
            }
        } else if (move.matches()) {
            if (table.move(client, Integer.parseInt(move.group(1)), move.group(2))) {
                return;
            }
        } else if (frame.startsWith(TEXT)) {
            table.addText(client, frame.substring(TEXT.length()));
        } else if (frame.equals("back")) {
            table.comeBack(client);
        } else if (frame.equals("leave")) {
            table.leave(client);
        } else {
            client.refuse(
                    "frame-unknown",
                    "Send move STEP MOVE, text TEXT, back or leave.",
                    "move, text, back, leave 중 하나를 보내세요.");
        }
        client.charge();
    }

    int port() {
        return javalin.port();
    }

    @Override
    public void close() throws IOException {
        javalin.stop();
        timers.shutdownNow();
        try {
            timers.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        lock.close();
    }

    public static void main(String[] args) {
        if (args.length < 2 || args.length > 3 || !args[1].matches("[0-9]{1,5}")) {
            System.err.println("Usage: TableServer FOLDER PORT [ADDRESS]");
            System.exit(2);
        }
        System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "warn");
        String host =
                args.length == 3 ? args[2] : InetAddress.getLoopbackAddress().getHostAddress();
        try {
            TableServer server = new TableServer(Path.of(args[0]), host, Integer.parseInt(args[1]), Limits.STANDARD);
            System.out.println("Listening on " + host + ", port " + server.port() + ". Tables in " + args[0] + ": "
                    + server.tables.size());
        } catch (IOException | RuntimeException failure) {
            System.err.println("The server could not start: " + failure.getMessage());
            System.exit(1);
        }
    }
}
