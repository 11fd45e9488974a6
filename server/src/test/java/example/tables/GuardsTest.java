package example.tables;

import static example.tables.Guest.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.room.Message;
import io.github.hwatu.room.MessageKind;
import io.github.hwatu.room.Room;
import io.github.hwatu.text.Records;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the server to its limits, with clients that behave badly. */
class GuardsTest {
    private static final Limits STANDARD = Limits.STANDARD;
    private static final String QUICKLY = "game=ppong&bots=3&rounds=1&claim=0&stand-in=0&answer=600000";

    @TempDir
    Path folder;

    private TableServer server;

    private int start(Limits limits) throws IOException {
        server = new TableServer(folder, "127.0.0.1", 0, limits);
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
        int port = start(STANDARD);
        Guest.Invitation table = Guest.openTable(port, QUICKLY);
        Guest flooding = new Guest(table.table(), "", Guest::watch).join(port);
        Guest wordy = new Guest(table.table(), "", Guest::watch).join(port).send("x".repeat(STANDARD.frameBytes() + 1));
        IntStream.range(0, 500).forEach(frame -> flooding.send("move 0 draw"));

        assertIsPlayedOut(table, port);
        assertThat(flooding.closed()).isNotEmpty();
        assertThat(flooding.refusals).hasSizeLessThan(100).allMatch(refusal -> refusal.contains("no-such-seat"));
        assertThat(wordy.closed()).startsWith("1009");
    }

    @Test
    void aClientThatStallsIsCutOffAndHoldsUpNobody() throws IOException {
        int port = start(new Limits(2_048, 20, STANDARD.backlog(), Duration.ofSeconds(3), 100, 10));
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
                    .contains("\"kind\":\"table-changed\"", "silent for too long");
        }
        assertThat(neverJoins.closed()).isEqualTo("1013 silent for too long");
    }

    @Test
    void soIsOneWithTooMuchWaitingForIt() throws IOException {
        int port = start(new Limits(2_048, 20, 100, STANDARD.silence(), 100, 10));

        assertThat(new Guest(Guest.openTable(port, QUICKLY).table(), "", Guest::watch)
                        .join(port)
                        .closed())
                .isEqualTo("1013 too much is waiting to be read");
    }

    @Test
    void onlyATokenGivesASeatAndOnlyToItsLatestSocket() throws IOException {
        int port = start(new Limits(2_048, 20, STANDARD.backlog(), STANDARD.silence(), 0, 10));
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
        assertThat(new Guest("none", "", Guest::watch).join(port).closed()).contains("no such table");
        assertThat(new Guest(table.table(), "", Guest::watch)
                        .connect(port)
                        .send("move 0 go")
                        .closed())
                .contains("first frame");
    }

    @Test
    void aRequestForATableThatCannotBeSaysWhy() throws IOException {
        int port = start(new Limits(2_048, 20, STANDARD.backlog(), STANDARD.silence(), 100, 1));
        Map.of(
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

    @Test
    void aMoveThatCannotBeStoredIsNotMadeAndNobodyHearsOfIt() throws IOException {
        int port = start(STANDARD);
        Guest.Invitation table = Guest.openTable(port, QUICKLY);
        Guest player = new Guest(table.table(), table.tokens().get(0), Guest::watch).join(port);
        await("the cards are dealt", () -> player.has(message -> message.kind() == MessageKind.DEALT));
        Path journal = folder.resolve(table.table()).resolve("journal");
        Files.delete(journal);

        player.send("move 0 draw");
        await("the move is refused", () -> !player.refusals.isEmpty());
        assertThat(player.refusals.get(0)).contains("not-stored");
        assertThat(player.latest().orElseThrow().kind()).isEqualTo(MessageKind.DEALT);

        player.send("move 0 draw");
        await("the move is taken", () -> player.has(message -> message.kind() == MessageKind.MOVED));
        assertThat(Room.restore(Files.readString(journal)).round().orElseThrow().history())
                .hasToString("[0 draw]");
        assertThat(player.messages).map(Message::kind).endsWith(MessageKind.TABLE_CHANGED, MessageKind.MOVED);
    }

    @Test
    void aRecordThatACrashKeptFromTheArchiveIsStoredAfterTheRestart() throws IOException {
        Guest.Invitation table = Guest.openTable(start(STANDARD), QUICKLY);
        assertIsPlayedOut(table, server.port());
        server.close();
        Path record = folder.resolve(table.table()).resolve("round-1.hwatu");
        Files.deleteIfExists(record);
        start(STANDARD);

        assertThat(Records.read(Files.readString(record)).round().isOver()).isTrue();
    }

    @Test
    void aDamagedJournalClosesOnlyItsOwnTable() throws IOException {
        Guest.Invitation damaged = Guest.openTable(start(STANDARD), QUICKLY);
        Guest.Invitation whole = Guest.openTable(server.port(), QUICKLY);
        server.close();
        Path journal = folder.resolve(damaged.table()).resolve("journal");
        Files.writeString(journal, Files.readString(journal).replace("bot 2", "bot 0"));
        int port = start(STANDARD);

        assertThat(new Guest(damaged.table(), "", Guest::watch).join(port).closed())
                .contains("no such table");
        assertIsPlayedOut(whole, port);
    }

    @Test
    void aBlankLineAmongTheTokensGivesNobodyASeat() throws IOException {
        Guest.Invitation table = Guest.openTable(start(STANDARD), QUICKLY);
        Guest.Invitation lacking = Guest.openTable(server.port(), QUICKLY);
        server.close();
        Path tokens = folder.resolve(table.table()).resolve("tokens");
        Files.writeString(tokens, "\uFEFF\r\n" + Files.readString(tokens));
        Path other = folder.resolve(lacking.table()).resolve("tokens");
        Files.writeString(
                other, Files.readString(other).replace(lacking.tokens().get(0), ""));
        int port = start(STANDARD);
        Guest stranger = new Guest(table.table(), "", Guest::watch).join(port);

        assertIsPlayedOut(table, port);
        assertThat(stranger.messages)
                .isNotEmpty()
                .allMatch(message -> message.viewer().isEmpty());
        assertThat(new Guest(lacking.table(), "", Guest::watch).join(port).closed())
                .contains("no such table");
    }

    @Test
    void aPageOfAnotherSiteMakesNoTable() throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + start(STANDARD) + "/tables"))
                .header("Origin", "https://example.org")
                .POST(HttpRequest.BodyPublishers.noBody())
                .build();

        assertThat(Guest.HTTP
                        .send(request, HttpResponse.BodyHandlers.ofString())
                        .statusCode())
                .isEqualTo(403);
        assertThat(folder.toFile().list()).containsExactly("lock");
    }

    @Test
    void aPersonWhoWasTimedOutIsDealtInAgainOnceTheyAreBack() throws IOException {
        int port = start(STANDARD);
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
