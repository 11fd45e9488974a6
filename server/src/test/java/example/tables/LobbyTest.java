package example.tables;

import static example.tables.Guest.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.hwatu.room.Message;
import io.github.hwatu.room.MessageKind;
import io.github.hwatu.text.Records;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LobbyTest {
    @TempDir
    Path folder;

    private TableServer server;
    private Books books;
    private int port;

    private void start(String... limits) throws IOException {
        server = GuardsTest.server(
                folder,
                Stream.concat(
                                Stream.of(
                                        "opening=0",
                                        "claim=0",
                                        "betweenRounds=0",
                                        "timeForTexts=200",
                                        "framesASecond=1000"),
                                Stream.of(limits))
                        .toArray(String[]::new));
        books = Books.in(folder);
        port = server.port();
    }

    @AfterEach
    void stop() throws IOException {
        server.close();
    }

    private String open(String query, String token) {
        return Guest.json(port, "POST /lobby?" + query, token).get("table").asText();
    }

    private long wallet(String token) {
        return Guest.json(port, "GET /players/me", token).get("wallet").asLong();
    }

    @Test
    void theGameFollowsHowManySitAndEverybodyLeavesWithTheirPurse() throws IOException {
        start();
        List<String> tokens = Stream.of("Ann", "<b>'); --", "할머니", "Dan")
                .map(name -> Guest.newPlayer(port, name))
                .toList();
        String table = open("stake=5", tokens.get(0));
        List<Guest> guests = new ArrayList<>(List.of(new Guest(table, tokens.get(0), Guest::play).sit(port, 9_000)));
        for (String game : List.of("matgo", "gostop", "gwangpalgi")) {
            Guest newest = new Guest(table, tokens.get(guests.size()), Guest::play).sit(port, 9_000);
            guests.add(newest);
            await(
                    "a round of " + game + " ends",
                    () -> newest.ends().stream()
                            .anyMatch(end -> end.rules().game().equals(game)));
            books.assertAddsUp();
        }
        assertThat(Guest.json(port, "GET /lobby", ""))
                .singleElement()
                .asString()
                .contains("gwangpalgi", "<b>'); --", "할머니");
        await("the house has taken something", () -> books.number("SELECT sum(commission) FROM ledger") > 0);

        guests.forEach(guest -> guest.send("book"));

        for (Guest guest : guests) {
            assertThat(guest.closed()).startsWith("1008 you have left the table");
            Message last = guest.ends().get(guest.ends().size() - 1);
            assertThat(wallet(guest.token))
                    .isEqualTo(1_000 + last.purses().get(last.viewer().orElseThrow()));
            assertThat(guest.messages)
                    .filteredOn(message -> message.viewer().isEmpty())
                    .allMatch(message -> message.allowedMoves().isEmpty());
        }
        books.assertAddsUp();
        JsonNode rounds = Guest.json(port, "GET /players/me/rounds", tokens.get(3));
        assertThat(rounds)
                .anySatisfy(round -> assertThat(round.get("receipt").asText()).contains("Dan"))
                .allSatisfy(round -> assertThat(
                                Records.read(round.get("record").asText()).names())
                        .contains("Dan"));
        assertThat(Guest.json(port, "GET /players/me/rounds?before=1", tokens.get(3)))
                .isEmpty();
        assertThat(books.texts("SELECT token_hash FROM players")).doesNotContainAnyElementsOf(tokens);
    }

    @Test
    void aPlayerWhoStaysAwayIsUnseatedAndTheEmptyTableCloses() throws IOException {
        start("absence=1500");
        String token = Guest.newPlayer(port, "Ann");
        String table = open("stake=10", token);
        Guest ann = new Guest(table, token, Guest::play).sit(port, 700);
        await("she has a seat", () -> ann.has(message -> message.viewer().isPresent()));
        assertThat(wallet(token)).isEqualTo(9_300);

        ann.drop();

        await("the table closes", () -> Guest.json(port, "GET /lobby", "").isEmpty());
        assertThat(wallet(token)).isEqualTo(10_000);
        assertThat(ann.sit(port, 700).closed()).isEqualTo("1008 there is no such table");
    }

    @Test
    void anAbsenceCountsFromItsStartHoweverLongTheRoundHasLasted() throws IOException, InterruptedException {
        Duration absence = Duration.ofSeconds(3);
        start("absence=" + absence.toMillis(), "betweenRounds=2000", "answer=10000");
        AtomicBoolean haveThought = new AtomicBoolean();
        BiConsumer<Guest, Message> slowToBegin = (guest, message) -> {
            if (haveThought.get()) {
                Guest.play(guest, message);
            }
        };
        String token = Guest.newPlayer(port, "Ann");
        String table = open("stake=1", token);
        Guest ann = new Guest(table, token, slowToBegin).sit(port, 9_000);
        Guest bob = new Guest(table, Guest.newPlayer(port, "Bob"), slowToBegin).sit(port, 9_000);
        await("they are dealt in", () -> bob.has(message -> message.view().isPresent()));
        Thread.sleep(absence.toMillis());
        int wonAtTheDeal = ann.ends().size();
        haveThought.set(true);
        Stream.of(ann, bob).forEach(guest -> Guest.play(guest, guest.latest().orElseThrow()));
        await("the round ends", () -> ann.ends().size() > wonAtTheDeal);

        long wentAway = System.nanoTime();
        ann.hangUp();

        await("she is unseated", () -> books.number("SELECT count(*) FROM seats") == 1);
        assertThat(Duration.ofNanos(System.nanoTime() - wentAway)).isGreaterThanOrEqualTo(absence);
    }

    @Test
    void aBuyInIsTakenOnceOrRefusedWithItsCause() throws IOException {
        start();
        String token = Guest.newPlayer(port, "Ann");
        String table = open("stake=10", token);
        String other = open("game=ppong", token);

        assertThat(new Guest(table, token, Guest::watch).sit(port, 10_001).closed())
                .endsWith("your wallet has less than that");
        assertThat(new Guest(table, token, Guest::watch).sit(port, 99).closed())
                .endsWith("the buy-in must be 100 or more");
        assertThat(new Guest(other, token, Guest::watch).sit(port, 99).closed()).endsWith("the buy-in must be 0");
        assertThat(new Guest(table, "guess", Guest::watch).sit(port, 100).closed())
                .endsWith("no player has that token");
        assertThat(new Guest(Guest.openTable(port, "").table(), token, Guest::watch)
                        .sit(port, 100)
                        .closed())
                .endsWith("no free seat");
        for (int times = 0; times < 2; times++) {
            Guest ann = new Guest(table, token, Guest::watch).sit(port, 500);
            await("she is there", () -> !ann.presents.isEmpty());
        }
        assertThat(new Guest(other, token, Guest::watch).sit(port, 0).closed()).endsWith("you sit at another table");
        assertThat(wallet(token)).isEqualTo(9_500);
        books.assertAddsUp();
    }

    @Test
    void aSeventhPlayerFindsNoSeat() throws IOException {
        start("betweenRounds=600000");
        List<String> tokens = IntStream.range(0, 7)
                .mapToObj(i -> Guest.newPlayer(port, "P" + i))
                .toList();
        String table = open("stake=1", tokens.get(0));
        tokens.subList(0, 6).forEach(token -> new Guest(table, token, Guest::watch).sit(port, 10));
        await("six sit", () -> books.number("SELECT count(*) FROM seats") == 6);

        assertThat(new Guest(table, tokens.get(6), Guest::watch).sit(port, 10).closed())
                .endsWith("no free seat");
    }

    @Test
    void whatAStrangerCanMakeHasALimit() throws IOException {
        start("players=2", "tablesOfAPlayer=1");
        String token = Guest.newPlayer(port, Normalizer.normalize("민아", Normalizer.Form.NFD));
        open("stake=1", token);
        Map.of(
                        "POST /players?name=%EB%AF%BC%EC%95%84",
                        "409 another player has that name",
                        "POST /players?name=" + "x".repeat(21),
                        "400 a name is 1 to 20",
                        "POST /players?name=a%1B%5B2J",
                        "400 a name is 1 to 20",
                        "POST /players?name=a%E2%80%AEb",
                        "400 a name is 1 to 20",
                        "POST /players",
                        "400 a name is 1 to 20",
                        "GET /lobby?after=%00",
                        "400 U+0000",
                        "POST /lobby?answer=999999999",
                        "400 give each of these",
                        "POST /lobby?game=ppong&stake=5",
                        "400 no stakes",
                        "POST /lobby",
                        "429 1 of the open tables")
                .forEach((request, refusal) -> {
                    HttpResponse<String> reply = Guest.request(port, request, token);
                    assertThat(reply.statusCode() + " " + reply.body())
                            .startsWith(refusal.substring(0, 4))
                            .contains(refusal.substring(4));
                });
        Guest.newPlayer(port, "Bob");

        assertThat(Guest.request(port, "POST /players?name=Cy", "").statusCode())
                .isEqualTo(503);
        assertThat(Guest.request(port, "GET /players/me/rounds", "guess").statusCode())
                .isEqualTo(401);
    }

    @Test
    void soHaveItsRequestsAndItsSockets() throws IOException {
        start("requestsASecond=5", "sockets=0");

        assertThat(new Guest("any", "", Guest::watch).connect(port).closed())
                .isEqualTo("1013 this server has all the sockets that it takes");
        await(
                "a request is refused",
                () -> Guest.request(port, "GET /lobby", "").statusCode() == 429);
    }

    @Test
    void aPageOfRoundsCountsAsManyRequests() throws IOException {
        start("requestsASecond=18");
        String token = Guest.newPlayer(port, "Ann");

        assertThat(Guest.request(port, "GET /players/me", token).statusCode()).isEqualTo(200);
        assertThat(Guest.request(port, "GET /players/me/rounds", token).statusCode())
                .isEqualTo(429);
    }

    @Test
    void manyRequestsAtOncePassNoLimit() throws IOException {
        start("players=4", "tables=5");
        String token = Guest.newPlayer(port, "Ann");

        assertThat(Guest.statusesOfRequestsAtOnce(20, each -> Guest.request(port, "POST /lobby", token)))
                .isEqualTo(Map.of(201, 3L, 429, 17L));
        assertThat(Guest.statusesOfRequestsAtOnce(20, each -> Guest.post(port, "")))
                .isEqualTo(Map.of(201, 2L, 503, 18L));
        assertThat(Guest.statusesOfRequestsAtOnce(20, each -> Guest.request(port, "POST /players?name=P" + each, "")))
                .isEqualTo(Map.of(201, 3L, 503, 17L));
    }

    private int statusOfANewPlayer(String name) {
        return Guest.request(port, "POST /players?name=" + URLEncoder.encode(name, UTF_8), "")
                .statusCode();
    }

    @Test
    void noNameIsBlankOrDiffersFromAnotherByWhatCannotBeSeen() throws IOException {
        start();
        Guest.newPlayer(port, "Mina");

        for (int unseen : List.of(0x3164, 0x115F, 0x1160, 0x2800, 0xFFA0, 0x034F, 0x200B, 0xFE0F, 0x180B, 0xE0100)) {
            String text = Character.toString(unseen);
            assertThat(statusOfANewPlayer(text)).isEqualTo(400);
            assertThat(List.of(statusOfANewPlayer("Mina" + text), statusOfANewPlayer(text + "Mina")))
                    .isSubsetOf(400, 409);
        }
        assertThat(statusOfANewPlayer(Character.toString(0x0301))).isEqualTo(400);
        assertThat(statusOfANewPlayer("Mina ❤" + Character.toString(0xFE0F))).isEqualTo(201);
    }

    @Test
    void theSchemeOfALoginMayBeInSmallLettersAndARefusalNamesIt() throws IOException, InterruptedException {
        start();
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/players/me"))
                .header("Authorization", "bearer " + Guest.newPlayer(port, "Ann"))
                .build();

        assertThat(Guest.HTTP
                        .send(request, HttpResponse.BodyHandlers.ofString())
                        .body())
                .contains("Ann");
        assertThat(Guest.request(port, "GET /players/me", "guess").headers().firstValue("WWW-Authenticate"))
                .contains("Bearer");
    }

    /** A line of 3 is standard for three, so a table that went on from its own rules would lose it. */
    @Test
    void theHousesRulesHoldForTwoForThreeAndForTwoAgain() throws IOException {
        start("rule.line=3", "rule.godori-points=10", "betweenRounds=600000");
        String token = Guest.newPlayer(port, "Ann");
        String table = open("stake=1", token);
        Guest ann = new Guest(table, token, Guest::watch).sit(port, 100);
        new Guest(table, Guest.newPlayer(port, "Bob"), Guest::watch).sit(port, 100);
        Guest cy = new Guest(table, Guest.newPlayer(port, "Cy"), Guest::watch).sit(port, 100);
        await("three sit", () -> ann.has(message -> message.rules().players() == 3));
        cy.send("book");
        await("two sit", () -> ann.latest().orElseThrow().rules().players() == 2);

        assertThat(ann.messages)
                .map(message ->
                        message.rules().value("line") + " " + message.rules().value("godori-points"))
                .containsOnly("3 10");
    }

    @Test
    void aPlayerWhoHasADealCalledOffLosesTheSeatAndTheOthersPlayOn() throws IOException {
        start("betweenRounds=1500", "timeForTexts=15000");
        String token = Guest.newPlayer(port, "Ann");
        String table = open("stake=1", token);
        Guest spoiler = new Guest(table, token, (guest, message) -> {
                    if (message.kind() == MessageKind.COMMITTED
                            && message.viewer().isPresent()) {
                        guest.send("book").send("text x");
                    } else if (message.kind() == MessageKind.VOIDED) {
                        guest.send("stay");
                    }
                })
                .sit(port, 500);
        Guest bob = new Guest(table, Guest.newPlayer(port, "Bob"), Guest::play).sit(port, 500);
        new Guest(table, Guest.newPlayer(port, "Cy"), Guest::play).sit(port, 500);

        assertThat(spoiler.closed()).isEqualTo("1008 you have left the table; 500 coins are back in your wallet");
        assertThat(spoiler.messages).anyMatch(message -> message.kind() == MessageKind.VOIDED);
        assertThat(spoiler.refusals).singleElement().asString().contains("not-now");
        assertThat(spoiler.sit(port, 500).closed()).contains("sit down again later");
        await("a round ends", () -> !bob.ends().isEmpty());
        assertThat(bob.messages)
                .filteredOn(message -> message.kind() == MessageKind.VOIDED)
                .hasSize(1);
        assertThat(wallet(token)).isEqualTo(10_000);
        books.assertAddsUp();
    }

    @Test
    void aSpectatorWhoKeepsJoiningKeepsNobodyFromTheirSeat() throws IOException {
        start();
        String token = Guest.newPlayer(port, "Ann");
        String table = open("stake=1", token);
        Guest spectator = new Guest(table, "", Guest::watch).join(port);
        Guest ann = new Guest(table, token, Guest::watch).sit(port, 500);

        await("she has a seat", () -> {
            int joins = spectator.presents.size();
            spectator.join(port);
            await("it has joined", () -> spectator.presents.size() > joins);
            return ann.has(message -> message.viewer().isPresent());
        });
        assertThat(wallet(token)).isEqualTo(9_500);
    }

    @Test
    void theTerminalClientDoesItAll() throws IOException {
        start();
        String bob = Guest.newPlayer(port, "Bob");
        try (Program client = Program.client("ws://127.0.0.1:" + port)) {
            client.type("new 민아 Kim");
            client.type("open gostop 10");
            String table = client.awaitLine("10 a point, buy-in from 100", 1).substring(0, 16);
            new Guest(table, bob, Guest::play).sit(port, 2_000);
            client.type("sit " + table + " 3000");
            client.awaitLine("Your move", 1);
            client.type("book");
            for (int answered = 0; client.linesWith("back in your wallet").isEmpty(); ) {
                int asked = client.linesWith("Your move").size();
                if (asked > answered) {
                    client.type("1");
                    answered = asked;
                }
                int soFar = answered;
                await(
                        "the client asks or leaves",
                        () -> client.linesWith("Your move").size() > soFar
                                || !client.linesWith("back in your wallet").isEmpty());
            }
            client.awaitLine("Type new NAME", 2);
            client.type("rounds");
            client.type("wallet");

            assertThat(client.awaitLine("민아 Kim has", 2))
                    .isEqualTo(
                            "민아 Kim has " + books.number("SELECT wallet FROM players WHERE name <> 'Bob'") + " coins.");
            assertThat(client.printed)
                    .contains("The record is the round that you saw.")
                    .anyMatch(line -> line.startsWith("Table " + table + ", round 1"));
        }
    }
}
