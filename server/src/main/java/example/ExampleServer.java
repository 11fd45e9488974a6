package example;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.hwatu.game.IllegalMoveException;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.ppong.PpongMatch;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import io.github.hwatu.text.Salt;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Hosts one round of 맞고, 고스톱 or 뽕 on the loopback address. It knows no rule of any of them.
 *
 * <pre>
 * GET  /view            what the caller may know, as JSON
 * GET  /events?since=N  what the caller may see of what came after that move count; -1 for the deal too
 * POST /move?step=N     a move as text; it is stored before it is acknowledged
 * GET  /commitment      the hash of the deal
 * GET  /record          the record with its salt, once the round is over
 * </pre>
 *
 * A player sends {@code Authorization: Bearer TOKEN}. A caller without one is a spectator.
 */
public final class ExampleServer implements AutoCloseable {
    private static final int MOST_BYTES = 256;

    static {
        // The seconds after which the JDK's server cuts off a client that has not finished sending, or reading.
        System.getProperties().putIfAbsent("sun.net.httpserver.maxReqTime", "10");
        System.getProperties().putIfAbsent("sun.net.httpserver.maxRspTime", "10");
    }

    private final Path file;
    private final List<String> tokens;
    private final HttpServer http;

    /** A client that stalls holds its thread until it is cut off, so each request has a thread of its own. */
    private final ExecutorService threads = Executors.newCachedThreadPool();

    /** Immutable, so readers need no lock. */
    private volatile RoundRecord record;

    private record Reply(int status, String type, String body) {
        static Reply json(int status, String body) {
            return new Reply(status, "application/json", body);
        }

        static Reply error(int status, String message) {
            return json(status, "{\"error\":" + Json.quote(message) + "}");
        }
    }

    /** Goes on with the round that the folder has, or else deals a new one of this game. */
    public ExampleServer(String game, Path folder, int port) throws IOException {
        file = Files.createDirectories(folder).resolve("round.hwatu");
        // Players get the record in the end, so the tokens must not be in it.
        Path tokenFile = folder.resolve("tokens");
        if (!Files.exists(file)) {
            SecureRandom random = new SecureRandom();
            Round<?> round = deal(game, random);
            store(
                    tokenFile,
                    Stream.generate(() -> Salt.random(random).toHex() + "\n")
                            .limit(round.rules().players())
                            .collect(Collectors.joining()));
            store(file, Records.writeSealed(RoundRecord.of(round).withSalt(Salt.random(random))));
        }
        record = Records.read(Files.readString(file));
        tokens = List.of(
                Files.readString(tokenFile).replace("\uFEFF", "").strip().split("\\s+"));
        if (tokens.size() != record.round().rules().players()
                || Set.copyOf(tokens).size() != tokens.size()) {
            throw new IOException(tokenFile + " must have another token for each seat");
        }
        http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        http.setExecutor(threads);
        http.createContext("/", this::handle);
        http.start();
    }

    private static Round<?> deal(String game, SecureRandom random) {
        Match<?> match = switch (game) {
            case "matgo" -> GoStopMatch.of(GoStopRules.matgo());
            case "gostop" -> GoStopMatch.of(GoStopRules.goStop());
            case "ppong" -> PpongMatch.of(PpongRules.forPlayers(4), 1);
            default -> throw new IllegalArgumentException("the game must be matgo, gostop or ppong");
        };
        Round<?> round = match.deal(random).round().orElseThrow();
        return round.isOver() ? deal(game, random) : round;
    }

    private void handle(HttpExchange exchange) throws IOException {
        Reply reply;
        try {
            reply = route(exchange);
        } catch (IllegalArgumentException badInput) {
            reply = Reply.error(400, String.valueOf(badInput.getMessage()));
        } catch (IOException notStored) {
            reply = Reply.error(503, "the move was not stored, and does not count");
        }
        byte[] body = reply.body.getBytes(UTF_8);
        exchange.getResponseHeaders().set("Content-Type", reply.type + "; charset=utf-8");
        if (reply.status == 401) {
            exchange.getResponseHeaders().set("WWW-Authenticate", "Bearer");
        }
        exchange.sendResponseHeaders(reply.status, body.length);
        try (OutputStream out = exchange.getResponseBody()) {
            out.write(body);
        }
    }

    private Reply route(HttpExchange exchange) throws IOException {
        String login = exchange.getRequestHeaders().getFirst("Authorization");
        int seat = login == null ? Round.NO_SEAT : seatOf(login);
        boolean spectator = seat == Round.NO_SEAT;
        if (spectator && (login != null || exchange.getRequestMethod().equals("POST"))) {
            return Reply.error(401, "no seat has that token");
        }
        RoundRecord now = record;
        Round<?> round = now.round();
        return switch (exchange.getRequestMethod() + " "
                + exchange.getRequestURI().getPath()) {
            case "GET /view" -> Reply.json(200, Json.of(spectator ? round.spectatorView() : round.viewFor(seat)));
            case "GET /events" -> {
                int since = number(exchange, "since");
                yield Reply.json(
                        200,
                        Json.ofEvents(
                                spectator ? round.spectatorEventsSince(since) : round.eventsForSince(seat, since)));
            }
            case "POST /move" -> move(seat, body(exchange), number(exchange, "step"));
            case "GET /commitment" ->
                new Reply(200, "text/plain", Commitment.of(round, now.salt().orElseThrow()) + "\n");
            case "GET /record" ->
                round.isOver()
                        ? new Reply(200, "text/plain", Records.writeSealed(now))
                        : Reply.error(403, "the round is not over");
            default -> Reply.error(404, "no such request");
        };
    }

    /** The lock is the only order that simultaneous moves need: the later one is stale. */
    private synchronized Reply move(int seat, String text, int step) throws IOException {
        try {
            RoundRecord next = record.withRound(record.round().apply(seat, text, step));
            store(file, Records.writeSealed(next));
            record = next;
            return Reply.json(200, Json.of(next.round().viewFor(seat)));
        } catch (IllegalMoveException refused) {
            return Reply.json(409, Json.of(refused.violation()));
        }
    }

    private int seatOf(String login) {
        byte[] given = login.replaceFirst("(?i)^Bearer +", "Bearer ").getBytes(UTF_8);
        return IntStream.range(0, tokens.size())
                .filter(seat -> MessageDigest.isEqual(("Bearer " + tokens.get(seat)).getBytes(UTF_8), given))
                .findFirst()
                .orElse(Round.NO_SEAT);
    }

    private static String body(HttpExchange exchange) throws IOException {
        byte[] bytes = exchange.getRequestBody().readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw new IllegalArgumentException("a move has at most " + MOST_BYTES + " bytes");
        }
        return new String(bytes, UTF_8);
    }

    private static int number(HttpExchange exchange, String name) {
        String query = exchange.getRequestURI().getQuery();
        if (query == null || !query.matches(name + "=-?[0-9]{1,9}")) {
            throw new IllegalArgumentException("add ?" + name + "=NUMBER");
        }
        return Integer.parseInt(query.substring(name.length() + 1));
    }

    /** A crash leaves the old file or the new one, never half of either. Only its owner can read a temporary file. */
    private static void store(Path target, String text) throws IOException {
        Path draft = Files.createTempFile(target.getParent(), "draft", null);
        Files.writeString(draft, text, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        try (FileChannel folder = FileChannel.open(target.getParent())) {
            folder.force(true);
        } catch (IOException unsupported) {
            // Windows can't sync a folder. The rename has been made, so the move counts.
        }
    }

    public int port() {
        return http.getAddress().getPort();
    }

    @Override
    public void close() {
        http.stop(0);
        threads.shutdown();
    }

    public static void main(String[] args) throws IOException {
        if (args.length != 3) {
            System.err.println("Usage: ExampleServer matgo|gostop|ppong FOLDER PORT");
            System.exit(2);
        }
        ExampleServer server = new ExampleServer(args[0], Path.of(args[1]), Integer.parseInt(args[2]));
        System.out.println("Listening on port " + server.port() + ". Each seat's token is a line of "
                + Path.of(args[1], "tokens"));
    }
}
