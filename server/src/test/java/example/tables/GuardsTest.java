package example.tables;

import static example.tables.Guest.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hwatu.room.MessageKind;
import io.github.hwatu.room.Room;
import java.io.IOException;
import java.io.StringReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the server to its limits, with clients that behave badly. */
class GuardsTest {

    private static final String QUICKLY = "game=ppong&bots=3&rounds=1&claim=0&stand-in=0&answer=600000";

    @TempDir
    Path folder;

    private TableServer server;

    /** Each limit is given as {@code name=value}. */
    static TableServer server(Path folder, String... limits) throws IOException {
        Properties given = new Properties();
        given.load(new StringReader(String.join("\n", limits)));
        return new TableServer(folder, "127.0.0.1", 0, Map.of(), new Limits(given));
    }

    private int start(String... limits) throws IOException {
        server = server(
                folder,
                Stream.concat(Stream.of("betweenRounds=200"), Stream.of(limits)).toArray(String[]::new));
        return server.port();
    }

    @AfterEach
    void stop() throws IOException {
        server.close();
    }

    private static void assertIsPlayedOut(Guest.Invitation table, int port) {
        Guest player = new Guest(table.table(), table.tokens().get(0), Guest::play).join(port);
        await("the round ends", () -> player.has(message -> message.kind() == MessageKind.ROUND_ENDED));
    }

    @Test
    void aClientThatFloodsOrSendsTooMuchIsCutOffAndHoldsUpNobody() throws IOException {
        int port = start();
        Guest.Invitation table = Guest.openTable(port, QUICKLY);
        Guest flooding = new Guest(table.table(), "", Guest::watch).join(port);
        Guest wordy = new Guest(table.table(), "", Guest::watch).join(port).send("x".repeat(2_049));
        IntStream.range(0, 500).forEach(frame -> flooding.send("move 0 draw"));

        assertIsPlayedOut(table, port);
        assertThat(flooding.closed()).isNotEmpty();
        assertThat(flooding.refusals).hasSizeLessThan(100).allMatch(refusal -> refusal.contains("no-such-seat"));
        assertThat(wordy.closed()).startsWith("1009");
    }

    @Test
    void aClientThatStallsIsCutOffAndHoldsUpNobody() throws IOException {
        int port = start("silence=3000");
        Guest.Invitation table = Guest.openTable(port, QUICKLY);
        Guest neverJoins = new Guest(table.table(), "", Guest::watch).connect(port);
        try (Socket deaf = new Socket(InetAddress.getLoopbackAddress(), port)) {
            deaf.setSoTimeout((int) Guest.PATIENCE.toMillis());
            deaf.getOutputStream()
                    .write(("GET /tables/" + table.table()
                                    + " HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n")
                            .getBytes(UTF_8));
            assertThat(new String(deaf.getInputStream().readNBytes(12), UTF_8)).isEqualTo("HTTP/1.1 101");
            // A text frame of six bytes, masked with zeros. After it this client answers no ping.
            deaf.getOutputStream()
                    .write(new byte[] {(byte) 0x81, (byte) 0x86, 0, 0, 0, 0, 'j', 'o', 'i', 'n', ' ', '0'});

            assertIsPlayedOut(table, port);
            assertThat(new String(deaf.getInputStream().readAllBytes(), UTF_8))
                    .contains("\"kind\":\"present\"", "silent for too long");
        }
        assertThat(neverJoins.closed()).isEqualTo("1013 silent for too long");
    }

    @Test
    void soIsOneWithTooMuchWaitingForIt() throws IOException {
        int port = start("backlog=100");

        assertThat(new Guest(Guest.openTable(port, QUICKLY).table(), "", Guest::watch)
                        .join(port)
                        .closed())
                .isEqualTo("1013 too much is waiting to be read");
    }

    @Test
    void onlyATokenGivesASeatAndOnlyToItsLatestSocket() throws IOException {
        int port = start("spectators=0");
        Guest.Invitation table = Guest.openTable(port, "game=matgo&purse=100");
        Guest guessing = new Guest(table.table(), "guess", Guest::watch).join(port);
        Guest first = new Guest(table.table(), table.tokens().get(0), Guest::watch).join(port);
        await("the seat is taken", () -> first.latest().isPresent());
        new Guest(table.table(), table.tokens().get(0), Guest::watch).join(port);

        assertThat(guessing.closed()).isEqualTo("1008 no seat has that token");
        assertThat(guessing.messages).isEmpty();
        assertThat(first.closed()).isEqualTo("1008 the seat has joined from elsewhere");
        assertThat(new Guest(table.table(), "", Guest::watch).join(port).closed())
                .contains("too many spectators");
        assertThat(new Guest(table.table(), "", Guest::watch)
                        .connect(port)
                        .send("join " + "9".repeat(20))
                        .closed())
                .contains("first frame");
        assertThat(new Guest("none", "", Guest::watch).join(port).closed()).contains("no such table");
        assertThat(new Guest(table.table(), "", Guest::watch)
                        .connect(port)
                        .send("move 0 go")
                        .closed())
                .contains("first frame");
    }

    @Test
    void aRequestForATableThatCannotBeSaysWhy() throws IOException {
        int port = start("tables=1");
        Map.of(
                        "rule=pibak-limit=6%25zz",
                        "no value of the rule",
                        "rule=sets=%FF+5+1G+3G",
                        "can't be decoded",
                        "purse=0",
                        "an empty purse",
                        "game=poker",
                        "is no game",
                        "bots=2",
                        "needs a person",
                        "steak=1",
                        "nothing else",
                        "stake=-1",
                        "whole number",
                        "game=ppong&purse=5",
                        "no stakes",
                        "rule=line=0",
                        "no value of the rule")
                .forEach((query, cause) ->
                        assertThat(Guest.post(port, query).body()).contains("\"error\"", cause));

        Guest.openTable(port, "");
        assertThat(Guest.post(port, "").statusCode()).isEqualTo(503);
    }

    /** Java's own client would not send it. */
    @Test
    void aQueryWithAStrayPercentSignMakesNoTable() throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), start())) {
            socket.getOutputStream()
                    .write("POST /tables?rule=pibak-limit=6% HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
                            .getBytes(UTF_8));

            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 400")
                    .contains("can't be decoded");
        }
    }

    @Test
    void aMoveThatCannotBeStoredIsNotMadeAndNobodyHearsOfIt() throws IOException {
        int port = start();
        Books books = Books.in(folder);
        Guest.Invitation table = Guest.openTable(port, QUICKLY);
        Guest player = new Guest(table.table(), table.tokens().get(0), Guest::watch).join(port);
        await("the cards are dealt", () -> player.has(message -> message.kind() == MessageKind.DEALT));
        books.change(
                "CREATE TRIGGER full_disk BEFORE INSERT ON inputs WHEN NEW.lines LIKE '%draw%' BEGIN SELECT RAISE(FAIL, 'full'); END");

        player.send("move 0 draw");
        assertThat(player.closed()).startsWith("1013");
        assertThat(player.refusals).singleElement().asString().contains("not-stored");
        assertThat(player.latest().orElseThrow().kind()).isEqualTo(MessageKind.DEALT);

        books.change("DROP TRIGGER full_disk");
        player.join(port);
        await("it is back", () -> player.presents.size() == 2);
        player.send("move 0 draw");
        await("the move is taken", () -> player.has(message -> message.kind() == MessageKind.MOVED));
        assertThat(Room.restore(books.journal(table.table()))
                        .round()
                        .orElseThrow()
                        .history())
                .hasToString("[0 draw]");
    }

    @Test
    void aRoundWhoseLedgerCannotBeWrittenHasNotEnded() throws IOException {
        int port = start();
        Books books = Books.in(folder);
        books.change("CREATE TRIGGER full_disk BEFORE INSERT ON ledger BEGIN SELECT RAISE(FAIL, 'full'); END");
        Guest.Invitation table = Guest.openTable(port, QUICKLY);
        Guest player = new Guest(table.table(), table.tokens().get(0), Guest::play).join(port);

        assertThat(player.closed()).startsWith("1013");
        assertThat(player.ends()).isEmpty();
        assertThat(books.archive(table.table())).isEmpty();
        assertThat(Room.restore(books.journal(table.table())).record()).isEmpty();
    }

    @Test
    void noFrameAtTheWrongMomentDisturbsAnotherClient() throws IOException {
        int port = start("framesASecond=1000");
        Guest.Invitation table = Guest.openTable(port, QUICKLY);
        Guest player = new Guest(table.table(), table.tokens().get(0), (guest, message) -> {
                    Guest.play(guest, message);
                    if (message.number() % 5 == 0) {
                        List.of("text ", "text x", "stay", "book", "back", "move 999999999 ?", "sit 1 x")
                                .forEach(guest::send);
                    }
                })
                .join(port);
        Guest spectator =
                new Guest(table.table(), "", Guest::watch).connect(port).send("join 999999999999999999");
        await("it has joined", () -> spectator.latest().isPresent());
        List.of("text x", "stay", "book", "back", "move 0 draw", "leave").forEach(spectator::send);

        await("the round ends", () -> !player.ends().isEmpty());
        assertThat(spectator.closed()).isEqualTo("1008 left the table");
        assertThat(player.closedBy).isEmpty();
    }

    @Test
    void aPrivateTableThatNobodyUsesCloses() throws IOException {
        int port = start("disuse=1");
        Guest spectator = new Guest(Guest.openTable(port, QUICKLY).table(), "", Guest::watch).join(port);

        assertThat(spectator.closed()).isIn("1008 the table has closed", "1008 there is no such table");
    }

    @Test
    void aPageOfAnotherSiteMakesNoTable() throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + start() + "/tables"))
                .header("Origin", "https://example.org")
                .POST(HttpRequest.BodyPublishers.noBody())
                .build();

        assertThat(Guest.HTTP
                        .send(request, HttpResponse.BodyHandlers.ofString())
                        .statusCode())
                .isEqualTo(403);
        assertThat(Books.in(folder).number("SELECT count(*) FROM game_tables")).isZero();
    }

    @Test
    void norDoesItGetASocket() throws IOException {
        int port = start();
        URI table = URI.create("ws://127.0.0.1:" + port + "/tables/"
                + Guest.openTable(port, QUICKLY).table());

        assertThatThrownBy(() -> Guest.HTTP
                        .newWebSocketBuilder()
                        .header("Origin", "https://example.org")
                        .buildAsync(table, new WebSocket.Listener() {})
                        .join())
                .cause()
                .isInstanceOfSatisfying(
                        WebSocketHandshakeException.class,
                        refusal ->
                                assertThat(refusal.getResponse().statusCode()).isEqualTo(403));
    }

    /** Of the share with this name, one catching up uses all that there is. */
    private Guest.Invitation playedOutUnderASmall(String share) throws IOException {
        int port = start("catchUpOneIn=1", "catchUpOfAllOneIn=1", "catchUpInAdvance=0", share + "=999999999");
        Guest.Invitation table = Guest.openTable(port, QUICKLY);
        assertIsPlayedOut(table, port);
        return table;
    }

    private Guest joinedAt(long lastNumber, String table, String token) {
        Guest guest = new Guest(table, token, Guest::watch).connect(server.port());
        guest.send("join " + lastNumber + " " + token);
        await("it is answered", () -> !guest.presents.isEmpty() || !guest.closedBy.isEmpty());
        return guest;
    }

    @Test
    void spectatorsWhoHaveUsedTheirShareOfTimeGetOnlyThePresent() throws IOException {
        String table = playedOutUnderASmall("catchUpOneIn").table();
        String other = Guest.openTable(server.port(), QUICKLY).table();

        assertThat(joinedAt(999_999, table, "").messages).hasSizeGreaterThan(10);
        for (Guest later : List.of(joinedAt(999_999, table, ""), joinedAt(1, table, ""), joinedAt(1, other, ""))) {
            assertThat(later.messages).isEmpty();
            assertThat(later.presents).hasSize(1);
        }
    }

    @Test
    void aPlayerWhoHasUsedTheirsIsToldToComeBackAndNobodyElseIs() throws IOException {
        Guest.Invitation table = playedOutUnderASmall("catchUpOneIn");
        long last = joinedAt(0, table.table(), "").presents.get(0).number();

        assertThat(joinedAt(0, table.table(), table.tokens().get(0)).closedBy).isEqualTo("1013 too many joins");
        assertThat(joinedAt(last, table.table(), table.tokens().get(0)).presents)
                .as("one who lacks nothing")
                .hasSize(1);
        assertIsPlayedOut(Guest.openTable(server.port(), QUICKLY), server.port());
    }

    @Test
    void whenAllThePlayersHaveUsedTheirsOneWhoJoinsGetsThePresentAndCanPlay() throws IOException {
        playedOutUnderASmall("catchUpOfAllOneIn");
        Guest.Invitation other = Guest.openTable(server.port(), QUICKLY);
        Guest player = joinedAt(0, other.table(), other.tokens().get(0));

        await("it is dealt in", () -> player.has(message -> message.kind() == MessageKind.DEALT));
        assertThat(player.messages.get(0).number())
                .isEqualTo(player.presents.get(0).number() + 1)
                .isGreaterThan(1);
    }

    @Test
    void aPersonWhoWasTimedOutIsDealtInAgainOnceTheyAreBack() throws IOException {
        int port = start();
        Guest.Invitation table = Guest.openTable(port, "game=matgo&bots=1&opening=0&stand-in=0&answer=1");
        Guest silent = new Guest(table.table(), table.tokens().get(0), Guest::watch).join(port);
        await(
                "a round ends with the person away",
                () -> silent.has(message ->
                        message.record().isPresent() && !message.away().isEmpty()));
        int rounds = silent.latest().orElseThrow().roundNumber();

        silent.send("back");

        await("the next round begins", () -> silent.has(message -> message.roundNumber() > rounds));
    }
}
