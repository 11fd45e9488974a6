package example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.hwatu.card.Card;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.ppong.PpongMatch;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import io.github.hwatu.text.Salt;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays whole rounds against the example server, through real clients on the loopback address. */
class ExampleServerTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern CARD = Pattern.compile("\\b(\\d{1,2}[GYTSPQ]|J\\d)\\b");
    private static final int SPECTATOR = -1;

    static {
        // Or each small reply waits for a delayed acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    private final Random random = new Random(1);
    private final List<String> acknowledged = new ArrayList<>();

    @TempDir
    Path folder;

    private HttpClient client;
    private ExampleServer server;
    private List<String> tokens;

    private void start(String game) throws IOException {
        server = new ExampleServer(game, folder, 0);
        client = HttpClient.newBuilder()
                .proxy(HttpClient.Builder.NO_PROXY)
                .version(HttpClient.Version.HTTP_1_1)
                .build();
        tokens = Files.readAllLines(folder.resolve("tokens"));
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private CompletableFuture<HttpResponse<String>> send(int seat, String path, String body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create("http://localhost:" + server.port() + path))
                .timeout(Duration.ofSeconds(30));
        if (seat != SPECTATOR) {
            request.header(
                    "Authorization",
                    (seat == 1 ? "bearer " : "Bearer ") + (seat < tokens.size() ? tokens.get(seat) : "guess"));
        }
        if (body != null) {
            request.POST(HttpRequest.BodyPublishers.ofString(body));
        }
        return client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    private HttpResponse<String> get(int seat, String path) {
        return send(seat, path, null).join();
    }

    private HttpResponse<String> move(int seat, String move, int step) {
        return send(seat, "/move?step=" + step, move).join();
    }

    private Round<?> stored() throws IOException {
        return Records.read(Files.readString(folder.resolve("round.hwatu"))).round();
    }

    /** Puts a known deal in place of the server's own, so that the test repeats. */
    private void startWith(String game, Round<?> round) throws IOException {
        start(game);
        server.close();
        Files.writeString(
                folder.resolve("round.hwatu"),
                Records.write(RoundRecord.of(round).withSalt(Salt.parse("ab".repeat(16)))));
        start(game);
    }

    @ParameterizedTest
    @ValueSource(strings = {"matgo", "gostop", "ppong"})
    void aWholeRoundSurvivesBadClientsAndARestart(String game) throws IOException {
        // With one deck, a card's code is in just one place.
        startWith(
                game,
                switch (game) {
                    case "matgo" ->
                        GoStopMatch.of(GoStopRules.matgo()).deal(1L).round().orElseThrow();
                    case "gostop" ->
                        GoStopMatch.of(GoStopRules.goStop()).deal(1L).round().orElseThrow();
                    default ->
                        PpongMatch.of(PpongRules.forPlayers(4).withDecks(1), 1)
                                .deal(1L)
                                .round()
                                .orElseThrow();
                });
        Commitment promised = Commitment.parse(get(0, "/commitment").body());

        while (!stored().isOver()) {
            assertThat(get(0, "/record").statusCode()).isEqualTo(403);
            playOneStep();
            assertThat(stored().history().stream().map(SeatMove::toString)).isEqualTo(acknowledged);
            if (acknowledged.size() == 5) {
                String before = get(1, "/view").body();
                server.close();
                start(game);
                assertThat(get(1, "/view").body()).isEqualTo(before);
            }
        }

        String record = get(SPECTATOR, "/record").body();
        assertThat(acknowledged).hasSizeGreaterThan(5);
        assertThat(promised.matches(Records.read(record))).isTrue();
        assertThat(record).contains("result ").doesNotContain(tokens);
    }

    private void playOneStep() throws IOException {
        List<Map.Entry<Integer, String>> offers = new ArrayList<>();
        JsonNode view = null;
        for (int seat = SPECTATOR; seat < tokens.size(); seat++) {
            view = JSON.readTree(get(seat, "/view").body());
            assertShowsNoSecret(seat, view + get(seat, "/events?since=-1").body());
            for (JsonNode move : view.get("legalMoves")) {
                if (!move.get("kind").asText().equals("withdraw")) {
                    offers.add(Map.entry(seat, move.get("text").asText()));
                }
            }
        }
        int step = view.get("step").asInt();
        int mover = view.get("seatToMove").asInt();
        assertThat(move((mover + 1) % tokens.size(), "stop", step).body()).contains("\"code\":\"not-your-turn\"");
        assertThat(move(mover, "play 99Z\n0 stop", step).statusCode()).isEqualTo(400);

        // Three clients speak at once, for any seats that have a move. Just one may land.
        List<Map.Entry<Integer, String>> sent = Stream.generate(() -> offers.get(random.nextInt(offers.size())))
                .limit(3)
                .toList();
        List<CompletableFuture<HttpResponse<String>>> pending = sent.stream()
                .map(offer -> send(offer.getKey(), "/move?step=" + step, offer.getValue()))
                .toList();
        List<HttpResponse<String>> replies =
                pending.stream().map(CompletableFuture::join).toList();
        List<Integer> statuses = replies.stream().map(HttpResponse::statusCode).toList();
        assertThat(statuses).containsExactlyInAnyOrder(200, 409, 409);
        Map.Entry<Integer, String> landed = sent.get(statuses.indexOf(200));
        assertShowsNoSecret(landed.getKey(), replies.get(statuses.indexOf(200)).body());
        acknowledged.add(landed.getKey() + " " + landed.getValue());

        assertThat(move(landed.getKey(), landed.getValue(), step).body()).contains("\"code\":\"stale-step\"");
    }

    private void assertShowsNoSecret(int viewer, String sent) throws IOException {
        Round<?> round = stored();
        List<Card> secret = new ArrayList<>(
                round instanceof GoStopRound goStop
                        ? goStop.stock().toList()
                        : ((PpongRound) round).stock().toList());
        for (int seat = 0; seat < tokens.size(); seat++) {
            if (seat != viewer && round instanceof GoStopRound goStop) {
                secret.addAll(goStop.hand(seat).minus(goStop.shown(seat)).toList());
            } else if (seat != viewer) {
                secret.addAll(((PpongRound) round).hand(seat));
            }
        }
        assertThat(CARD.matcher(sent).results().map(code -> Card.parse(code.group())))
                .isNotEmpty()
                .noneMatch(secret::contains);
    }

    @Test
    void aStrangerCanOnlyWatch() throws IOException {
        start("ppong");

        assertThat(tokens).hasSize(4).doesNotHaveDuplicates();
        assertThat(get(4, "/view").statusCode()).isEqualTo(401);
        assertThat(get(4, "/view").headers().firstValue("WWW-Authenticate")).contains("Bearer");
        assertThat(move(SPECTATOR, "draw", 0).statusCode()).isEqualTo(401);
        assertThat(move(0, "draw" + " ".repeat(300), 0).statusCode()).isEqualTo(400);
        assertThat(get(0, "/events?since=7").statusCode()).isEqualTo(400);
        assertThat(get(0, "/events").body()).contains("?since=NUMBER");
        assertThat(get(0, "/round.hwatu").statusCode()).isEqualTo(404);
        assertThat(stored().moveCount()).isZero();
    }

    @Test
    void aMoveThatCannotBeStoredDoesNotCount() throws IOException {
        start("ppong");
        Files.delete(folder.resolve("round.hwatu"));
        Files.createDirectories(folder.resolve("round.hwatu/in-the-way"));

        assertThat(move(0, "draw", 0).statusCode()).isEqualTo(503);
        assertThat(JSON.readTree(get(0, "/view").body()).get("moveCount").asInt())
                .isZero();
    }

    @Test
    void clientsThatStallInMidRequestHoldUpNobodyAndAreCutOff() throws IOException {
        start("matgo");
        List<Socket> stalled = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port());
            String body = "Authorization: Bearer " + tokens.get(0) + "\r\nContent-Length: 7\r\n\r\npl";
            socket.getOutputStream()
                    .write(("POST /move?step=0 HTTP/1.1\r\n" + (i % 2 == 0 ? body : "Host: loc")).getBytes(UTF_8));
            stalled.add(socket);
        }

        assertThat(get(0, "/view").statusCode()).isEqualTo(200);
        // The answer came while they still stalled, so one of them can go on.
        stalled.get(0).getOutputStream().write("ay 13".getBytes(UTF_8));
        assertThat(new String(stalled.get(0).getInputStream().readNBytes(12), UTF_8))
                .isEqualTo("HTTP/1.1 400");
        stalled.get(1).setSoTimeout(120_000);
        assertThat(stalled.get(1).getInputStream().read()).isEqualTo(-1);
        for (Socket socket : stalled) {
            socket.close();
        }
    }
}
