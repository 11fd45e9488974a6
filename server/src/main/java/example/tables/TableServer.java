package example.tables;

import io.javalin.Javalin;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.LoggerFactory;

/**
 * Hosts any number of rooms, and knows no rule of a game or of money. To read it, start with the routes in
 * {@link Lobby} and the frames in {@link Sockets}. The {@link Host} runs each {@link HostedTable} under a
 * {@link Lease}, and {@link TableRows} and {@link Wallets} have its SQL.
 */
public final class TableServer implements AutoCloseable {
    private static final String USAGE =
            "Usage: TableServer FOLDER PORT [ADDRESS] [--database=JDBC_URL] [--advertise=ws://HOST:PORT]";
    private static final Pattern OPTION = Pattern.compile("--(database|advertise)=(.+)");

    /** Each round of a page is played again for its receipts, which takes the processors from the tables. */
    private static final int REQUESTS_OF_A_PAGE_OF_ROUNDS = 20;

    private final Limits limits;
    private final FileChannel lock;
    private final Database database;
    private final Host host;
    private final Javalin javalin;
    private final Map<String, Integer> requestsThisSecond = new ConcurrentHashMap<>();

    /**
     * Starts the server. Without the option {@code database}, it keeps an embedded database in the folder, and no other
     * process may use that one.
     */
    TableServer(Path folder, String address, int port, Map<String, String> options, Limits limits) throws IOException {
        boolean isShared = options.containsKey("database");
        if (isShared && InetAddress.getByName(address).isAnyLocalAddress() && !options.containsKey("advertise")) {
            throw new IllegalArgumentException("give --advertise, so that the other processes can send clients here");
        }
        this.limits = limits;
        lock = FileChannel.open(
                Files.createDirectories(folder).resolve("lock"),
                StandardOpenOption.CREATE,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE);
        if (lock.tryLock(0, Long.MAX_VALUE, isShared) == null) {
            throw new IOException("another server is using " + folder);
        }
        if (isShared && Files.exists(folder.resolve(Database.FILE))) {
            throw new IOException(folder + " has an embedded database, which is not taken in; give another folder");
        }
        database = isShared ? Database.shared(options.getOrDefault("database", "")) : Database.embedded(folder);
        if (!isShared) {
            database.jdbi.useHandle(sql -> sql.execute("DELETE FROM leases"));
        }
        OldFolder.takeIn(folder, database.jdbi);
        host = new Host(database, limits);
        Lobby lobby = new Lobby(database, limits);
        Sockets sockets = new Sockets(host, lobby);
        javalin = Javalin.create(config -> {
                    config.startup.showJavalinBanner = false;
                    config.startup.showOldJavalinVersionWarning = false;
                    config.jetty.modifyWebSocketServletFactory(factory -> {
                        factory.setMaxTextMessageSize(limits.frameBytes);
                        factory.setMaxBinaryMessageSize(limits.frameBytes);
                        factory.setIdleTimeout(Duration.ofMillis(2L * limits.silence));
                    });
                    guard(config.routes);
                    lobby.addRoutes(config.routes);
                    config.routes.ws("/tables/{id}", sockets::listen);
                })
                .start(address, port);
        host.start(options.getOrDefault(
                "advertise", "ws://" + (address.contains(":") ? "[" + address + "]" : address) + ":" + port()));
        every(limits.silence / 3, sockets::watch);
        every(1_000, requestsThisSecond::clear);
    }

    private void every(long millis, Runnable task) {
        Future<?> unused = host.timers.scheduleWithFixedDelay(task, millis, millis, TimeUnit.MILLISECONDS);
    }

    private void guard(RoutesConfig routes) {
        // Javalin runs only the first of these for a WebSocket, and only the second for any other request.
        routes.wsBeforeUpgrade(this::admit);
        routes.before(this::admit);
        routes.before("/players/me/rounds", request -> count(request, REQUESTS_OF_A_PAGE_OF_ROUNDS - 1));
        routes.exception(
                HttpResponseException.class, (refusal, request) -> refuse(request, refusal.getStatus(), refusal));
        routes.exception(
                IllegalArgumentException.class,
                (badInput, request) -> refuse(request, HttpStatus.BAD_REQUEST.getCode(), badInput));
        routes.exception(JdbiException.class, (failure, request) -> {
            LoggerFactory.getLogger(TableServer.class).warn("A request failed: {}", String.valueOf(failure.getCause()));
            refuse(
                    request,
                    HttpStatus.SERVICE_UNAVAILABLE.getCode(),
                    new IOException("the server can't reach its database"));
        });
    }

    private void count(Context request, int asSoMany) {
        if (requestsThisSecond.merge(request.ip(), asSoMany, Integer::sum) > limits.requestsASecond) {
            throw Lobby.refusal(HttpStatus.TOO_MANY_REQUESTS, "too many requests");
        }
    }

    private void admit(Context request) {
        count(request, 1);
        // A browser sends this header for a page, and this server has no page of its own.
        if (request.header("Origin") != null) {
            throw Lobby.refusal(HttpStatus.FORBIDDEN, "a web page may not use this server");
        }
    }

    private static void refuse(Context request, int status, Exception cause) {
        String why = String.valueOf(cause.getMessage());
        if (status == HttpStatus.UNAUTHORIZED.getCode()) {
            request.header("WWW-Authenticate", "Bearer");
        }
        if (Lobby.wantsText(request)) {
            request.status(status).contentType("text/plain; charset=utf-8").result("Refused: " + why + "\n");
        } else {
            request.status(status).json(Map.of("error", why));
        }
    }

    int port() {
        return javalin.port();
    }

    @Override
    public void close() {
        try (lock;
                database) {
            host.close();
            javalin.stop();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static void main(String[] args) {
        List<String> words = new ArrayList<>();
        Map<String, String> options = new HashMap<>();
        for (String argument : args) {
            Matcher option = OPTION.matcher(argument);
            if (option.matches()) {
                options.put(option.group(1), option.group(2));
            } else {
                words.add(argument);
            }
        }
        if (words.size() < 2
                || words.size() > 3
                || !words.get(1).matches("[0-9]{1,5}")
                || words.stream().anyMatch(word -> word.startsWith("--"))
                || !options.getOrDefault("advertise", "ws://any").matches("wss?://[\\w.:\\[\\]-]{1,80}")) {
            System.err.println(USAGE);
            System.exit(2);
        }
        String address = words.size() == 3
                ? words.get(2)
                : InetAddress.getLoopbackAddress().getHostAddress();
        try {
            TableServer server = new TableServer(
                    Path.of(words.get(0)),
                    address,
                    Integer.parseInt(words.get(1)),
                    options,
                    new Limits(System.getProperties()));
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                server.close();
                System.out.println("Stopped cleanly.");
            }));
            System.out.println("Listening on " + address + ", port " + server.port() + ". Open tables: "
                    + server.database.jdbi.withHandle(Lobby::openTables));
        } catch (IOException | RuntimeException failure) {
            System.err.println("The server could not start: " + failure.getMessage());
            System.exit(1);
        }
    }
}
